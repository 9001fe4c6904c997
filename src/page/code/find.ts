// Finds code blocks, whatever drew them: `pre`, tables of lines, editors, or monospace boxes.
import { styleOf } from '../snapshot/dom.ts';
import { contains, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest, find, rawText } from '../snapshot/query.ts';
import { type Frame, frameOf } from './frame.ts';
import { grow, type Search } from './grow.ts';
import { codeFontTest, isCodeLine, isMonospace, isPre, preservesSpace } from './typeface.ts';

export interface Listing extends Frame {
  /** Holds the lines, and any gutter. */
  body: PageElement;
  isEditor: boolean;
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
  let skipUntil = 0;

  for (const element of page.elements) {
    if (element.index < skipUntil) continue;
    if (element.hidden || element.construct || element.size === 0 || element.tag === 'nav') {
      skipUntil = element.end;
      continue;
    }
    const isEditor = element.role === 'code' ? element.breaksLine : editors.has(element.kind);
    let body = isEditor ? element : bodyFrom(search, element);
    if (!body) continue;
    let frame = frameOf(page, body);
    // A row cannot stand without its table: the table holds data, and only this cell is code.
    if (TABLE_PART.test(frame.root.tag)) {
      if (!isPre(element) && element.tag !== 'code') continue;
      body = element;
      frame = frameOf(page, body);
    }
    // A listing that grew over earlier ones, such as its own gutter's `pre`, replaces them.
    for (let last = frames.at(-1); last && contains(frame.root, last); last = frames.at(-1)) {
      listings.delete(last);
      frames.pop();
    }
    frames.push(frame.root);
    listings.set(frame.root, { ...frame, body, isEditor });
    skipUntil = frame.root.end;
  }
  return listings;
}

function bodyFrom(search: Search, element: PageElement): PageElement | undefined {
  const { page, isCodeFont } = search;
  if (isPre(element)) return isWrappedProse(page, element) ? undefined : (grow(search, element) ?? element);
  if (element.tag === 'code' && isBlockCode(page, element)) return grow(search, element) ?? element;
  if (!element.breaksLine || !LINE_TAGS.has(element.tag) || !isCodeLine(page, element, isCodeFont)) return undefined;
  const isListing = element.tag !== 'td' && element.tag !== 'li' && hasLines(page, element);
  return grow(search, element) ?? (isListing ? element : undefined);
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
