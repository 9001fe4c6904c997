import type { Mark } from '../content/marks.ts';
import type { BlockAddress, MarkChoice } from '../content/review.ts';
import { Failure } from '../failure.ts';
import { t } from '../i18n.ts';
import { addRules, editRules, rulesFor } from '../storage/rules.ts';
import { isEmpty, NO_RULES, type SiteRules, sitesOver, withoutRules } from '../storage/site-rules.ts';
import type { Page } from '../tab/connect.ts';

export interface Choice extends Mark, MarkChoice {
  /** The site's drop rules that this choice sets aside. */
  overrules?: SiteRules;
  /** It is a rule now, and stays listed only because the whole page ignores rules. */
  isRemembered?: boolean;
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

/** Marks a block in the page, and returns the change that this makes to the choices. */
export async function chooseBlock({ content, url }: Page, earlier: Choice[], block: BlockChoice & BlockAddress) {
  const { kind, reading, id, label, wasRuledOut } = block;
  const choice = { ...(await content.markBlock({ reading, id })), kind, label };
  if (!wasRuledOut) return (choices: Choice[]) => [...choices, choice];

  // A drop beats a keep, so restoring such a part means undoing whatever dropped it.
  const dropped = earlier.flatMap((each) => (each.kind === 'drop' ? each.key : []));
  const { keys, overrules } = await content.dropsOver({ key: choice.key, dropped, rules: await rulesFor(url) });
  const added = keys.length > 0 && isEmpty(overrules) ? [] : [{ ...choice, overrules }];
  return (choices: Choice[]) => [...choices.filter(({ key }) => !keys.includes(key)), ...added];
}

/** Stores a choice as a rule for the page's site. Returns the words that say how far it reaches. */
export async function rememberChoice({ content, url }: Page, choice: Choice): Promise<string> {
  const site = sitesOver(url).at(-1);
  if (!site) throw new Failure('noElement');
  const { rules, page } = await content.rulesOfChoice(choice);
  for (const each of sitesOver(url)) {
    await editRules(each, (stored) => {
      const replaced = stored.parts.filter((part) => part.kind === 'root' && part.page === page);
      return withoutRules(
        stored,
        choice.kind === 'root' ? { ...NO_RULES, parts: replaced } : (choice.overrules ?? NO_RULES),
      );
    });
  }
  await addRules(site, rules);
  if (rules.parts.length === 0) return t('remembered', site);
  return rules.parts.some(({ isSiteWide }) => isSiteWide) ? t('rememberedText', site) : t('rememberedPage');
}
