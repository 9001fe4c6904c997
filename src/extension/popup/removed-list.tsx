import type { Removal } from '../clip.ts';
import { describeRemoval, t } from '../i18n.ts';
import { Button, useGradual } from '../ui/controls.tsx';
import { Excerpt } from '../ui/excerpt.tsx';
import { copyText } from '../ui/export-bar.tsx';
import type { Announce } from '../ui/use-announcer.ts';

function asJson(removed: Removal[]): string {
  const described = removed.map((removal) => ({ ...removal, description: describeRemoval(removal) }));
  return JSON.stringify(described, null, 2);
}

export function RemovedList({ removed, announce }: { removed: Removal[]; announce: Announce }) {
  const [limit, more] = useGradual(removed.length, 200);
  if (removed.length === 0) return <p class="placeholder">{t('nothingRemoved')}</p>;
  return (
    <>
      <ul class="list small">
        <li class="row toolbar">
          <span class="grow muted">{t('scoreHint')}</span>
          <Button look="link" onClick={() => announce(() => copyText(asJson(removed), t('copiedJson')))}>
            {t('copyJson')}
          </Button>
        </li>
        {removed.slice(0, limit).map((removal) => (
          <li key={removal.id}>
            <div class="row">
              <strong class="grow">{describeRemoval(removal)}</strong>
              {/* A text file's removals go by rules, and have no tag or score. */}
              {removal.tag && (
                <>
                  <code class="muted">{`<${removal.tag}>`}</code>
                  <span class="badge number">{t('score', removal.score.toFixed(2))}</span>
                </>
              )}
            </div>
            <Excerpt text={removal.text} />
            <code class="path muted">{removal.path}</code>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
