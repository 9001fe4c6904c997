import type { Repeat } from '../../rag/duplicates/index.ts';
import { t } from '../i18n.ts';
import { useGradual } from '../ui/controls.tsx';

function describe(repeat: Repeat): string {
  return repeat.unit === 'block' ? t('repeat_template') : t(`repeat_${repeat.unit}_${repeat.kind}`, repeat.of);
}

export function RepeatReport({ repeats }: { repeats: Repeat[] }) {
  const [limit, more] = useGradual(repeats.length, 200);
  if (repeats.length === 0) return null;
  const total = (unit: Repeat['unit']) => repeats.filter((repeat) => repeat.unit === unit).length;
  return (
    <details class="repeats card">
      <summary class="padded">{t('repeatsSummary', total('page'), total('chunk'), total('block'))}</summary>
      <div class="scrolling">
        <ul class="list">
          {repeats.slice(0, limit).map((repeat, index) => (
            <li key={index}>
              <p class="clipped">{repeat.excerpt}</p>
              <p class="muted small clipped">{repeat.source}</p>
              <p class="caveat small clipped">{describe(repeat)}</p>
            </li>
          ))}
        </ul>
        {more}
      </div>
    </details>
  );
}
