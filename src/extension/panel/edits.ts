import type { Choices } from '../content/conversion.ts';
import type { Mark } from '../content/marks.ts';
import { Failure } from '../failure.ts';
import { t } from '../i18n.ts';
import { addRules, loadRules } from '../storage/rules.ts';
import { siteOf } from '../storage/site-rules.ts';
import type { Page } from '../tab/connect.ts';

export interface Choice extends Mark {
  kind: 'keep' | 'drop' | 'root';
  /** The site's drop rules that this choice sets aside. */
  overrules?: string[];
}

/** What the user changed on one page. */
export interface Edits {
  choices: Choice[];
  /** Keys of the sections that are unticked. */
  leftOut: string[];
  wholePage: boolean;
}

/** A region or a block of the preview, and what to do with it. */
export interface BlockChoice {
  kind: 'keep' | 'drop';
  id: number;
  label: string;
  /** It was the user, not the scorer, who dropped it. */
  wasRuledOut?: boolean;
}

export const NO_EDITS: Edits = { choices: [], leftOut: [], wholePage: false };

export const withRoot = (choices: Choice[], mark: Mark): Choice[] => [
  ...choices.filter(({ kind }) => kind !== 'root'),
  { ...mark, kind: 'root' },
];

export function marksOf(choices: Choice[]): Choices {
  const keys = (wanted: Choice['kind']) => choices.filter(({ kind }) => kind === wanted).map(({ key }) => key);
  return { keep: keys('keep'), drop: keys('drop'), root: keys('root')[0] };
}

/** Marks a block in the page, and returns the change that this makes to the choices. */
export async function chooseBlock({ content, url }: Page, earlier: Choice[], block: BlockChoice) {
  const { kind, id, label, wasRuledOut } = block;
  const choice = { ...(await content.markBlock({ id, kind })), kind, label };
  if (!wasRuledOut) return (choices: Choice[]) => [...choices, choice];

  // A drop beats a keep, so restoring such a part means undoing whatever dropped it.
  const drops = { keys: marksOf(earlier).drop, selectors: (await loadRules(siteOf(url))).drop };
  const { keys, selectors } = await content.dropsOver({ key: choice.key, drops });
  const added = keys.length > 0 && selectors.length === 0 ? [] : [{ ...choice, overrules: selectors }];
  return (choices: Choice[]) => [...choices.filter(({ key }) => !keys.includes(key)), ...added];
}

/** Stores a choice as a rule for the page's site. Returns the words that say so. */
export async function rememberChoice({ content, url }: Page, { key, kind, overrules }: Choice): Promise<string> {
  const site = siteOf(url);
  const { selectors, positional } = await content.selectorsOf(key);
  if (!site || selectors.length === 0) throw new Failure('noElement');
  await addRules(site, { [kind]: kind === 'root' ? selectors[0] : selectors }, overrules);
  return t(positional ? 'rememberedByPosition' : 'remembered', site);
}
