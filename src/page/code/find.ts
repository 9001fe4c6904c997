// Finds code blocks, whatever drew them: `pre`, tables of lines, editors, or monospace boxes.

import { isDiagram } from '../diagram/index.ts';
import { isUndrawnDiagram } from '../diagram/source.ts';
import { styleOf } from '../snapshot/dom.ts';
import { contains, type Page, type PageElement } from '../snapshot/nodes.ts';
import { childElements, closest, find, rawText } from '../snapshot/query.ts';
import { type Diff, diffFinder } from './diff.ts';
import { type Frame, frameOf } from './frame.ts';
import { grow, type Search } from './grow.ts';
import { isNamedChange } from './signs.ts';
import { codeFontTest, isCodeLine, isMonospace, isPre, preservesSpace } from './typeface.ts';

export interface Listing extends Frame {
  /** Holds the lines, and any gutter. */
  body: PageElement;
  isEditor: boolean;
  /** Where the lines are the rows of a diff. */
  diff?: Diff;
  /** A diagram is judged whole, as code is. */
  drawing?: PageElement;
}

const EDITOR = /(?:^|\s)(?:cm-editor|CodeMirror|monaco-editor|ace_editor)(?:\s|$)/;
const TABLE_PART = /^t(?:body|r|d)$/;
const LINE_TAGS = new Set(['div', 'td', 'li', 'p', 'section', 'span', 'code']);

/** Keyed by each listing's outermost element. */
export function findListings(page: Page): Map<PageElement, Listing> {
  const listings = new Map<PageElement, Listing>();
  const frames: PageElement[] = [];
  const search: Search = { page, isCodeFont: codeFontTest(page), mixed: new Set() };
  const editors = new Set(page.kinds.filter(({ className }) => className !== '' && EDITOR.test(className)));
  const changes = new Set(page.kinds.filter(isNamedChange));
  const diffAround = diffFinder(page, search.isCodeFont);
  /** The diff whose rows are being passed. Listings are still looked for in the comments among them. */
  let diff: Diff | undefined;
  let skipUntil = 0;

  /** A listing that grew over earlier ones, such as its own gutter's `pre`, replaces them. */
  function add(listing: Listing, isReplaced: (earlier: PageElement) => boolean = () => true): void {
    for (let last = frames.at(-1); last && contains(listing.root, last); last = frames.at(-1)) {
      if (isReplaced(last)) listings.delete(last);
      frames.pop();
    }
    frames.push(listing.root);
    listings.set(listing.root, listing);
  }

  for (const element of page.elements) {
    if (element.index < skipUntil) continue;
    if (
      element.hidden ||
      element.construct ||
      element.size === 0 ||
      element.tag === 'nav' ||
      diff?.lineElements.has(element)
    ) {
      skipUntil = element.end;
      continue;
    }
    const drawing = drawingAt(page, element);
    if (drawing) {
      add({ root: element, body: element, furniture: new Set(), buttons: [], isEditor: false, drawing });
      skipUntil = element.end;
      continue;
    }
    const isEditor = element.role === 'code' ? element.breaksLine : editors.has(element.kind);
    const isCode = !isEditor && startsCode(search, element);
    const found = (isCode || (element.breaksLine && changes.has(element.kind))) && diffAround(element);
    if (found) {
      const isInLine = (part: PageElement) => closest(part, (outer) => found.lineElements.has(outer));
      add(
        { ...frameOf(page, found.root), body: found.root, isEditor: false, diff: found },
        (part) => isInLine(part) !== undefined,
      );
      diff = found;
      skipUntil = (isInLine(element) ?? element).end;
      continue;
    }
    let body = isEditor ? element : isCode ? bodyFrom(search, element) : undefined;
    if (!body) continue;
    let frame = frameOf(page, body);
    // A row cannot stand without its table: the table holds data, and only this cell is code.
    if (TABLE_PART.test(frame.root.tag)) {
      if (!isPre(element) && element.tag !== 'code') continue;
      body = element;
      frame = frameOf(page, body);
    }
    add({ ...frame, body, isEditor });
    skipUntil = frame.root.end;
  }
  return listings;
}

/** A renderer draws into the `pre` that held the source. */
function drawingAt(page: Page, element: PageElement): PageElement | undefined {
  let inner: PageElement | undefined = element;
  while (isPre(element) && inner && inner.tag !== 'svg')
    inner = childElements(inner).find(({ size }) => size === element.size);
  return inner?.tag === 'svg' && isDiagram(page, inner) ? inner : undefined;
}

function startsCode({ page, isCodeFont }: Search, element: PageElement): boolean {
  if (isPre(element)) return !isWrappedProse(page, element);
  if ((element.tag === 'code' && isBlockCode(page, element)) || isUndrawnDiagram(page, element)) return true;
  return element.breaksLine && LINE_TAGS.has(element.tag) && isCodeLine(page, element, isCodeFont);
}

function bodyFrom(search: Search, element: PageElement): PageElement | undefined {
  const { page } = search;
  if (isUndrawnDiagram(page, element)) return element;
  const standsAlone =
    isPre(element) ||
    element.tag === 'code' ||
    (element.tag !== 'td' && element.tag !== 'li' && hasLines(page, element));
  return grow(search, element) ?? (standsAlone ? element : undefined);
}

/** Some sites put prose in a `pre` only to keep its line breaks. */
function isWrappedProse(page: Page, pre: PageElement): boolean {
  if (pre.children.some(({ tag }) => tag === 'h2' || tag === 'h3')) return true;
  if (
    !page.hasLayout ||
    pre.size < 80 ||
    pre.children.some(({ tag }) => tag === 'code' || tag === 'span' || tag === 'div')
  )
    return false;
  return (
    styleOf(page, pre, 'white-space') !== 'pre' && !isMonospace(page, pre) && !/[{};=]\s*$/m.test(rawText(page, pre))
  );
}

function hasLines(page: Page, element: PageElement): boolean {
  if (find(page, element, (part) => part.tag === 'br' || (part.breaksLine && part.size < element.size))) return true;
  return rawText(page, element).trim().includes('\n') && preservesSpace(page, element);
}

function isBlockCode(page: Page, code: PageElement): boolean {
  if (closest(code.parent, ({ tag }) => /^(?:h\d|a|dt|summary)$/.test(tag), 1)) return false;
  if (code.breaksLine) return code.parent?.display !== 'grid' || code.size === code.parent.size;
  if (code.size < 2) return false;
  if (hasLines(page, code)) return true;
  return code.parent?.size === code.size && code.parent.tag === 'div' && /\blang(?:uage)?-|hljs/.test(code.className);
}
