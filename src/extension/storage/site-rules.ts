// The shape of a site's rules, in storage and in an exported file.

export const RULES_VERSION = 1;

/** CSS selectors. */
export interface SiteRules {
  root?: string | undefined;
  keep: string[];
  drop: string[];
}

export interface RuleProblem {
  code: 'notJson' | 'notRules' | 'newer' | 'badSite' | 'damaged' | 'badSelector';
  /** The file or site at fault. */
  name: string;
  selector?: string;
}

export const NO_RULES: SiteRules = { keep: [], drop: [] };

export const isEmpty = ({ root, keep, drop }: SiteRules) => !root && keep.length + drop.length === 0;

/** The name that rules are stored under: the host without `www.`, or `file` for local files. */
export function siteOf(address: string): string | undefined {
  const url = URL.parse(address.includes('://') ? address : `https://${address.trim()}`);
  if (url?.protocol === 'file:') return 'file';
  // Chrome escapes a space in a host, where the standard rejects it.
  return url?.hostname && !url.hostname.includes('%') ? url.hostname.replace(/^www\./, '') : undefined;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isStrings = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

export function parseRules(value: unknown): SiteRules | undefined {
  if (!isRecord(value)) return undefined;
  const { root, keep = [], drop = [] } = value;
  const isValid = (root === undefined || typeof root === 'string') && isStrings(keep) && isStrings(drop);
  return isValid ? { root, keep, drop } : undefined;
}

/** Where the two disagree about a selector, the newer rule wins. */
export function mergeRules(older: SiteRules, newer: SiteRules): SiteRules {
  const merge = (same: 'keep' | 'drop', opposite: 'keep' | 'drop') => [
    ...new Set([...older[same].filter((selector) => !newer[opposite].includes(selector)), ...newer[same]]),
  ];
  return { root: newer.root ?? older.root, keep: merge('keep', 'drop'), drop: merge('drop', 'keep') };
}

export function withoutDrops(rules: SiteRules, selectors: string[]): SiteRules {
  return { ...rules, drop: rules.drop.filter((selector) => !selectors.includes(selector)) };
}

function isSelector(selector: string): boolean {
  try {
    document.createDocumentFragment().querySelector(selector);
    return true;
  } catch {
    return false;
  }
}

export function brokenSelectors(name: string, { root, keep, drop }: SiteRules): RuleProblem[] {
  return [...(root ? [root] : []), ...keep, ...drop]
    .filter((selector) => !isSelector(selector))
    .map((selector) => ({ code: 'badSelector', name, selector }));
}

export function writeRulesFile(sites: Map<string, SiteRules>): string {
  return `${JSON.stringify({ version: RULES_VERSION, sites: Object.fromEntries(sites) }, null, 2)}\n`;
}

/** Takes every sound rule from an exported file, and names each one that is not. */
export function readRulesFile(fileName: string, text: string) {
  const sites = new Map<string, SiteRules>();
  const refuse = (code: RuleProblem['code']) => ({ sites, problems: [{ code, name: fileName }] as RuleProblem[] });
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return refuse('notJson');
  }
  if (!isRecord(file) || typeof file.version !== 'number') return refuse('notRules');
  if (file.version > RULES_VERSION) return refuse('newer');
  if (!isRecord(file.sites)) return refuse('notRules');

  const problems = Object.entries(file.sites).flatMap(([name, value]): RuleProblem[] => {
    const site = siteOf(name);
    const rules = parseRules(value);
    if (!site || !rules) return [{ code: site ? 'damaged' : 'badSite', name }];
    const sound = {
      root: rules.root && isSelector(rules.root) ? rules.root : undefined,
      keep: rules.keep.filter(isSelector),
      drop: rules.drop.filter(isSelector),
    };
    if (!isEmpty(sound)) sites.set(site, mergeRules(sites.get(site) ?? NO_RULES, sound));
    return brokenSelectors(name, rules);
  });
  return { sites, problems };
}
