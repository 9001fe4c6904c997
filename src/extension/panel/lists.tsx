import { NO_ID } from '../../page/ledger.ts';
import type { EncodingName } from '../../tokens/encodings.ts';
import type { Removal } from '../clip.ts';
import type { Review } from '../content/review.ts';
import { counted, describeRemoval, t } from '../i18n.ts';
import { Button, useGradual } from '../ui/controls.tsx';
import { Excerpt } from '../ui/excerpt.tsx';
import { useTokens } from '../ui/use-tokens.ts';
import type { OutlineEntry } from './compose.ts';
import type { BlockChoice } from './edits.ts';

export interface BlockActions {
  highlight(id?: number): unknown;
  choose(block: BlockChoice): unknown;
}

/** Pointing at an element, or moving the keyboard's focus into it, shows its block on the page. */
export function highlighting(actions: BlockActions | undefined, id: number) {
  const [show, hide] = [() => actions?.highlight(id), () => actions?.highlight()];
  return { onPointerEnter: show, onPointerLeave: hide, onFocusIn: show, onFocusOut: hide };
}

function Cost({ tokens }: { tokens: number | undefined }) {
  return <span class="muted small number">{tokens === undefined ? '…' : counted('tokens', tokens)}</span>;
}

interface OutlineProps {
  sections: OutlineEntry[];
  tokenizer: EncodingName;
  leftOut: string[];
  onChange(leftOut: string[]): void;
}

export function Outline({ sections, tokenizer, leftOut, onChange }: OutlineProps) {
  const { value: tokens = [] } = useTokens(
    sections.map(({ markdown }) => markdown),
    tokenizer,
    sections,
  );
  const [limit, more] = useGradual(sections.length, 500);
  const toggle = (key: string) =>
    onChange(leftOut.includes(key) ? leftOut.filter((each) => each !== key) : [...leftOut, key]);
  return (
    <>
      <ul class="list">
        {sections.slice(0, limit).map(({ key, title, depth, isUnderLeftOut }, index) => (
          <li key={key}>
            <label class="section row" style={{ marginLeft: `${Math.max(depth - 2, 0) * 16}px` }}>
              <input
                type="checkbox"
                checked={!isUnderLeftOut && !leftOut.includes(key)}
                disabled={isUnderLeftOut}
                onChange={() => toggle(key)}
              />
              <span class="grow clipped">{title || t('opening')}</span>
              <Cost tokens={tokens[index]} />
            </label>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

interface RegionsProps {
  tokenizer: EncodingName;
  actions: BlockActions | undefined;
}

function RegionList({
  regions,
  kind,
  tokenizer,
  actions,
}: RegionsProps & { regions: Removal[]; kind: 'keep' | 'drop' }) {
  const { value: tokens = [] } = useTokens(
    regions.map(({ text }) => text),
    tokenizer,
    regions,
  );
  const [limit, more] = useGradual(regions.length, 200);
  if (regions.length === 0) return null;
  return (
    <section>
      <h2 class="group muted small">{t(kind === 'keep' ? 'removedHeading' : 'doubtfulHeading')}</h2>
      <ul class="regions list">
        {regions.slice(0, limit).map((region, index) => (
          <li
            key={`${region.id} ${region.reason}`}
            class="row"
            {...highlighting(region.id === NO_ID ? undefined : actions, region.id)}
          >
            <div class="grow">
              <p>
                <strong>{describeRemoval(region)}</strong> <Cost tokens={tokens[index]} />
              </p>
              <div class="muted small">
                <Excerpt text={region.text} />
              </div>
            </div>
            {actions && region.id !== NO_ID && (
              <Button
                look="link"
                onClick={() =>
                  actions.choose({ kind, id: region.id, label: region.excerpt, wasRuledOut: region.reason === 'rule' })
                }
              >
                {t(kind === 'keep' ? 'restore' : 'drop')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

export function Regions({ review: { removed, doubtful }, ...shared }: RegionsProps & { review: Review }) {
  if (removed.length + doubtful.length === 0) return <p class="placeholder">{t('nothingRemoved')}</p>;
  return (
    <>
      <RegionList regions={doubtful} kind="drop" {...shared} />
      <RegionList regions={removed} kind="keep" {...shared} />
    </>
  );
}
