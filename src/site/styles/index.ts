// Finds a page's stylesheets, and applies them.
import { resolve } from '../address.ts';
import { baseOf } from '../links.ts';
import { Recent } from '../recent.ts';
import { applyStyles } from './cascade.ts';
import { matchesMedia } from './media.ts';
import { parseSheet, type Sheet } from './sheet.ts';

/** The text of stylesheets by their address; null for one that could not be had. */
export type SheetTexts = Record<string, string | null>;

const REMEMBERED_SHEETS = 100;
const MOST_SHEETS = 100;
/** These hide nothing. */
const HARMLESS = /font|icon|highlight|prism/i;
/** Stands in for a framework that is served from another origin. A class for a wider window shows the element again. */
const COMMON_CLASSES = parseSheet(
  `:is(.hidden, .d-none, .is-hidden, .hide):not([class*="sm:"], [class*="md:"], [class*="lg:"], [class*="xl:"],
    [class*="d-sm-"], [class*="d-md-"], [class*="d-lg-"], [class*="d-xl-"]) { display: none }
  .invisible { visibility: hidden }
  .sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text { position: absolute; clip: rect(0, 0, 0, 0) }`,
  '',
);

/** A site's pages share their stylesheets, so each is parsed once. */
const parsed = new Recent<Sheet>(REMEMBERED_SHEETS);

const remembered = (key: string, css: string | null | undefined, url: string) =>
  parsed.get(key, () => (typeof css === 'string' ? parseSheet(css, url) : undefined));

/** Applies nothing while it `needs` sheets that `texts` lacks. `missing` are those that it had to do without. */
export function styleDocument(
  document: Document,
  url: string,
  texts: SheetTexts,
): { needs: string[]; missing: string[] } {
  const base = baseOf(document, url);
  const sheets: Sheet[] = [];
  const needs: string[] = [];
  const missing: string[] = [];
  const seen = new Set<string>();

  function add(sheet: Sheet): void {
    for (const target of sheet.imports) load(target);
    sheets.push(sheet);
  }
  function load(target: string | undefined): void {
    if (!target || seen.has(target)) return;
    seen.add(target);
    const isOurs = new URL(target).origin === new URL(url).origin && seen.size <= MOST_SHEETS;
    const sheet = isOurs ? remembered(target, texts[target], target) : undefined;
    if (sheet) add(sheet);
    else if (isOurs && !(target in texts)) needs.push(target);
    else if (!HARMLESS.test(target)) missing.push(target);
  }

  for (const element of Array.from(document.querySelectorAll('link[href], style'))) {
    if (!matchesMedia(element.getAttribute('media') ?? '') || element.closest('noscript')) continue;
    const rel = element.getAttribute('rel')?.toLowerCase() ?? '';
    const css = element.textContent ?? '';
    if (element.localName === 'style') add(remembered(css.includes('@import') ? base + css : css, css, base) as Sheet);
    else if (/stylesheet/.test(rel) && !/alternate/.test(rel) && !element.hasAttribute('disabled'))
      load(resolve(element.getAttribute('href') ?? '', base));
  }
  // The page's first script takes this mark away.
  document.documentElement?.classList.remove('no-js');
  if (needs.length === 0)
    applyStyles(document, missing.length > 0 ? [COMMON_CLASSES, ...sheets] : sheets, missing.length === 0);
  return { needs, missing };
}
