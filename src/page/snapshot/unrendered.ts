// Pages whose scripts have not run, as in a saved file or a crawl, hide their content or keep it in `noscript`.
import { inlineStyle, styleOf, unshadowed } from './dom.ts';
import { isDrawn } from './glance.ts';
import type { Page, PageElement } from './nodes.ts';
import { closest, find, findAll } from './query.ts';

const NEARLY_BLANK = 100;
const SUBSTANTIAL = 500;

const isMain = ({ tag, role }: PageElement) => tag === 'main' || role === 'main';
const isTitle = ({ tag }: PageElement) => tag === 'h1';
const isChrome = ({ tag, hidden }: PageElement) => !hidden && /^(?:a|button|label|nav|header|footer)$/.test(tag);

/** The characters that show in an element, apart from its links, controls and menus. */
const plainSize = (page: Page, scope: PageElement): number =>
  findAll(page, scope, isChrome).reduce((rest, { size }) => rest - size, scope.size);

/** Sites keep the whole body invisible until a script has chosen what to show. Its title or main part waits with it. */
export function isBodyWaiting(page: Page): boolean {
  if (!page.hasLayout || page.isPart || styleOf(page, page.root, 'visibility') === 'visible') return false;
  const filled = page.elements.filter(({ size }) => size > 0);
  const telling = filled.filter((element) => isTitle(element) || isMain(element));
  return !(telling.length > 0 ? telling : filled).some(isDrawn);
}

/** The hidden element that is evidently the page itself. */
export function unrevealedPart(page: Page): PageElement | undefined {
  let largest: PageElement | undefined;
  for (const element of page.elements) {
    if (element.hidden && element.size > (largest?.size ?? SUBSTANTIAL)) largest = element;
  }
  const part = largest;
  if (!part || /dialog|modal|popup|cookie|consent/i.test(`${part.tag} ${part.role} ${part.className}`))
    return undefined;
  const shown = page.root.size;
  const holdsTheOnly = (test: (element: PageElement) => boolean) =>
    (test(part) || find(page, part, test) !== undefined) &&
    !page.elements.some((element) => !element.hidden && element.size > 0 && test(element));
  // The site's menus and footer show whether or not its scripts have run.
  const frame = closest(part, (element) => isMain(element) && !element.hidden) ?? page.root;
  const titles = page.elements.filter(isTitle);
  // Where even the title waits to be shown, a menu's worth of text does not make a page.
  const isAllThereIs =
    part.size > 10 * frame.size &&
    titles.every(({ hidden }) => hidden) &&
    (titles.length > 0 ? plainSize(page, frame) : frame.size) < NEARLY_BLANK;
  // Unlike other hidden text, this leaves a hole in the page, far larger than the little that shows.
  const holdsItsPlace =
    shown < SUBSTANTIAL &&
    part.size > 2 * shown &&
    inlineStyle(part, 'visibility') === 'hidden' &&
    !/absolute|fixed/.test(styleOf(page, part, 'position'));
  return isAllThereIs || holdsItsPlace || holdsTheOnly(isMain) || (part.size > shown && holdsTheOnly(isTitle))
    ? part
    : undefined;
}

/** React streams content in hidden at the end of the page, and a script moves it to the template that holds its place. */
export function streamedPart(template: Element): Element | null {
  const key = /^[BP]:([\da-f]+)$/.exec(template.getAttribute('id') ?? '')?.[1];
  return key ? unshadowed(template.ownerDocument).getElementById(`S:${key}`) : null;
}

export function needsNoscript(page: Page): boolean {
  const isFallback = ({ tag, dom }: PageElement) =>
    tag === 'noscript' && (dom.textContent?.length ?? 0) > 2 * SUBSTANTIAL;
  return !page.isPart && page.root.size < 2 * NEARLY_BLANK && page.elements.some(isFallback);
}

/** Where scripts are on, `noscript` holds its markup as text. It is parsed in a document that loads and runs nothing. */
export function noscriptContent(noscript: Element): Node | null {
  if (noscript.firstElementChild) return noscript.firstChild;
  const { body } = noscript.ownerDocument.implementation.createHTMLDocument('');
  body.innerHTML = noscript.textContent ?? '';
  return body.firstChild;
}
