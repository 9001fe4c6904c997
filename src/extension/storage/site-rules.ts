// The shape of a site's rules, in storage and in an exported file.

/** Version 1 had no `parts`, and no ports in its sites' names. It reads as version 2. */
export const RULES_VERSION = 2;

export const KINDS = ['root', 'keep', 'drop'] as const;
export type RuleKind = (typeof KINDS)[number];

/** Finds an element again. */
export interface Locator {
  selector: string;
  /** The selector counts siblings. */
  positional: boolean;
  tag: string;
  /** Stands for the element's text. */
  digest: string;
}

/** A rule on a part that has no telling name. */
export interface PartRule extends Locator {
  kind: RuleKind;
  /** Its first words, for the options page. */
  label: string;
  /** Where it was chosen. */
  page: string;
  /** It also holds for the same text on the site's other pages. */
  isSiteWide: boolean;
}

/** `root`, `keep` and `drop` are CSS selectors, which hold for all of the site. */
export interface SiteRules {
  root?: string | undefined;
  keep: string[];
  drop: string[];
  parts: PartRule[];
}

export interface RuleProblem {
  code: 'notJson' | 'notRules' | 'newer' | 'badSite' | 'damaged' | 'badSelector';
  /** The file or site at fault. */
  name: string;
  selector?: string;
}

export const NO_RULES: SiteRules = { keep: [], drop: [], parts: [] };

export const isEmpty = ({ root, keep, drop, parts }: SiteRules) =>
  !root && keep.length + drop.length + parts.length === 0;

export const idOf = ({ page, selector, digest }: PartRule) => `${page} ${selector} ${digest}`;

/** The name that rules are stored under: the host without `www.` but with any port, or `file` for local files. */
export function siteOf(address: string): string | undefined {
  const url = URL.parse(address.includes('://') ? address : `https://${address.trim()}`);
  if (url?.protocol === 'file:') return 'file';
  // Chrome escapes a space in a host, where the standard rejects it.
  return url?.hostname && !url.hostname.includes('%') ? url.host.replace(/^www\./, '') : undefined;
}

/** The sites whose rules hold at an address, widest first. A name without a port covers every port. */
export function sitesOver(address: string): string[] {
  const site = siteOf(address);
  if (!site) return [];
  const host = site.replace(/:\d+$/, '');
  if (host !== site) return [host, site];
  // An app on this machine's default port is still one among others.
  return /^(?:localhost|[\d.]+|\[.*\])$/.test(host) ? [host, `${host}:80`] : [host];
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isStrings = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

const isPart = (value: unknown): value is PartRule =>
  isRecord(value) &&
  KINDS.some((kind) => kind === value.kind) &&
  isStrings([value.label, value.page, value.selector, value.tag, value.digest]);

export function parseRules(value: unknown): SiteRules | undefined {
  if (!isRecord(value)) return undefined;
  const { root, keep = [], drop = [], parts = [] } = value;
  const hasSelectors = (root === undefined || typeof root === 'string') && isStrings(keep) && isStrings(drop);
  return hasSelectors && Array.isArray(parts) && parts.every(isPart) ? { root, keep, drop, parts } : undefined;
}

/** Where the two disagree about a selector or a part, the newer rule wins. */
export function mergeRules(older: SiteRules, newer: SiteRules): SiteRules {
  const merge = (same: 'keep' | 'drop', opposite: 'keep' | 'drop') => [
    ...new Set([...older[same].filter((selector) => !newer[opposite].includes(selector)), ...newer[same]]),
  ];
  const parts = new Map([...older.parts, ...newer.parts].map((part) => [idOf(part), part]));
  return {
    root: newer.root ?? older.root,
    keep: merge('keep', 'drop'),
    drop: merge('drop', 'keep'),
    parts: [...parts.values()],
  };
}

export function withoutRules(rules: SiteRules, { root, keep, drop, parts }: SiteRules): SiteRules {
  const ids = parts.map(idOf);
  return {
    root: rules.root === root ? undefined : rules.root,
    keep: rules.keep.filter((selector) => !keep.includes(selector)),
    drop: rules.drop.filter((selector) => !drop.includes(selector)),
    parts: rules.parts.filter((part) => !ids.includes(idOf(part))),
  };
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
      parts: rules.parts,
    };
    if (!isEmpty(sound)) sites.set(site, mergeRules(sites.get(site) ?? NO_RULES, sound));
    return brokenSelectors(name, rules);
  });
  return { sites, problems };
}
