// Finds code blocks, whatever drew them: `pre`, tables of lines, editors, or monospace boxes.
import { attribute, boxOf, styleOf } from '../snapshot/dom.ts';
import { contains, isElement, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { childElements, closest, find, findAll, nextSibling, rawText } from '../snapshot/query.ts';
import { type Frame, frameOf } from './frame.ts';
import { isIncreasing, numbersIn } from './numbers.ts';

export interface Listing extends Frame {
  /** Holds the lines, and any gutter. */
  body: PageElement;
  isEditor: boolean;
}

const EDITOR = /(?:^|\s)(?:cm-editor|CodeMirror|monaco-editor|ace_editor)(?:\s|$)/;
/** For saved pages, which have lost the stylesheet that made these monospace. */
const LINE_CLASS =
  /(?:^|\s)(?:blob-code|crayon-line|code-line|codeline|line-content|hljs-ln-code|token-line|ec-line|react-file-line)(?:\s|$)/;
const LIST_BOX_CLASS = /(?:^|\s)(?:blockcode|dp-highlighter)(?:\s|$)/;
const MONOSPACE = /mono|courier|consolas|menlo|monaco|\bcode\b/i;
const CODE_LIKE = /[{}=;<>$#]|\w\(|^[ \u00a0]{2,}\S| --?\w/;
const TABLE_PART = /^t(?:body|r|d)$/;
const LINE_TAGS = new Set(['div', 'td', 'li', 'p', 'section', 'span', 'code']);

export const isPre = ({ tag }: PageElement): boolean => tag === 'pre' || tag === 'xmp' || tag === 'listing';

/** Keyed by each listing's outermost element. */
export function findListings(page: Page): Map<PageElement, Listing> {
  const listings = new Map<PageElement, Listing>();
  const frames: PageElement[] = [];
  const isCodeFont = codeFontTest(page);
  const editors = new Set(page.kinds.filter(({ className }) => className !== '' && EDITOR.test(className)));
  let skipUntil = 0;

  for (const element of page.elements) {
    if (element.index < skipUntil) continue;
    if (element.hidden || element.construct || element.size === 0 || element.tag === 'nav') {
      skipUntil = element.end;
      continue;
    }
    const isEditor = element.role === 'code' ? element.breaksLine : editors.has(element.kind);
    let body = isEditor ? element : bodyFrom(page, element, isCodeFont);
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

type FontTest = (element: PageElement) => boolean;

function codeFontTest(page: Page): FontTest {
  const isMonospace = (element: PageElement) => MONOSPACE.test(styleOf(page, element, 'font-family'));
  let pageIsMonospace: boolean | undefined;
  return (element) => {
    if (closest(element, (outer) => isPre(outer) || outer.tag === 'code' || LINE_CLASS.test(outer.className), 3))
      return true;
    const list = closest(element, ({ tag }) => tag === 'ol', 3);
    if (list && closest(list, ({ className }) => LIST_BOX_CLASS.test(className), 2)) return true;
    if (!page.hasLayout) return closest(element, isMonospace, 4) !== undefined;
    if (!isMonospace(element)) return false;
    pageIsMonospace ??= isMonospace(page.elements.find(({ tag, size }) => tag === 'p' && size > 80) ?? page.root);
    return !pageIsMonospace;
  };
}

function bodyFrom(page: Page, element: PageElement, isCodeFont: FontTest): PageElement | undefined {
  if (isPre(element)) return isWrappedProse(page, element) ? undefined : (grow(page, element, isCodeFont) ?? element);
  if (element.tag === 'code' && isBlockCode(page, element)) return grow(page, element, isCodeFont) ?? element;
  if (!element.breaksLine || !LINE_TAGS.has(element.tag) || !isCodeLine(page, element, isCodeFont)) return undefined;
  const isListing = element.tag !== 'td' && element.tag !== 'li' && hasLines(page, element);
  return grow(page, element, isCodeFont) ?? (isListing ? element : undefined);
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
    styleOf(page, pre, 'white-space') !== 'pre' &&
    !MONOSPACE.test(styleOf(page, pre, 'font-family')) &&
    !/[{};=]\s*$/m.test(rawText(page, pre))
  );
}

const preservesSpace = (page: Page, element: PageElement) =>
  /^(?:pre|break)/.test(styleOf(page, element, 'white-space'));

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

/** A line of text, with no block inside, that reads like code and is set like code. */
function isCodeLine(page: Page, line: PageElement, isCodeFont: FontTest): boolean {
  let first: PageElement | undefined;
  let readsLikeCode = false;
  for (let index = line.index + 1; index < line.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (isElement(node)) {
      if (node.breaksLine || node.construct) return false;
    } else if (node.size > 0 && !node.hidden) {
      first ??= node.parent as PageElement;
      readsLikeCode ||= CODE_LIKE.test(node.text);
    }
  }
  readsLikeCode ||= line.className.includes('-') && LINE_CLASS.test(line.className);
  return readsLikeCode && first !== undefined && isCodeFont(first) && isAllCode(page, line, isCodeFont);
}

function isAllCode(page: Page, scope: PageElement, isCodeFont: FontTest, known?: PageElement): boolean {
  for (let index = scope.index; index < scope.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (node === known || node.hidden || node.tag === 'button') index = node.end - 1;
    else if (!isText(node)) {
      if (node.construct || /^(?:h\d|dt)$/.test(node.tag)) return false;
    } else if (node.size > 0 && !/^[\s\d+.:|-]+$/.test(node.text) && !isCodeFont(node.parent as PageElement))
      return false;
  }
  return true;
}

/** The largest ancestor that adds only more lines of the same listing, or their numbers. */
function grow(page: Page, seed: PageElement, isCodeFont: FontTest): PageElement | undefined {
  let body: PageElement | undefined;
  let inner = seed;
  for (let outer = seed.parent, level = 0; outer?.parent && level < 10; inner = outer, outer = outer.parent, level++) {
    if (outer.size === inner.size) {
      // The rows of a listing's table must not be taken for a table again.
      if (outer.tag === 'table' && (body || findAll(page, outer, ({ tag }) => tag === 'tr').length === 1)) body = outer;
      continue;
    }
    if (!isAllCode(page, outer, isCodeFont, inner)) break;
    const parts = childElements(outer).filter((part) => part.size > 0 && !part.hidden);
    const code = parts.filter((part) => !isMargin(page, part));
    const addsNumbers = code.length < parts.length && code.length <= 1 && isBeside(outer, parts);
    if (!addsNumbers && !areLines(page, outer, parts)) break;
    body = outer;
  }
  return body;
}

/** Two `pre` in a row are a program and its output, which may be only numbers. */
const isBeside = (outer: PageElement, parts: PageElement[]): boolean =>
  !parts.every(isPre) ||
  outer.display.endsWith('flex') ||
  outer.display.endsWith('grid') ||
  parts.some(({ className }) => /num|gutter/i.test(className));

function areLines(page: Page, outer: PageElement, parts: PageElement[]): boolean {
  const [first, second] = parts;
  if (!first || !second || outer.tag === 'tr' || parts.some((part) => part.tag !== first.tag)) return false;
  const isSingleLine = (part: PageElement) => !find(page, part, ({ tag }) => tag === 'br') || part.tag === 'div';
  const pres = parts.map((part) => (isPre(part) ? part : find(page, part, isPre)));
  if (!parts.every(isSingleLine) || pres.some((pre) => pre && rawText(page, pre).trim().includes('\n'))) return false;

  const cells = first.tag === 'tr' ? childElements(first) : [];
  const isNumbered =
    parts.filter((part) => /^\s*\d/.test(rawText(page, part))).length > 0.7 * parts.length ||
    cells.some((cell) => attribute(cell, 'data-line-number'));
  const isNamed = /line|code/i.test(`${first.className} ${cells.at(-1)?.className}`);
  if (first.tag === 'tr') return (isNumbered || isNamed) && parts.every((row) => codeCells(page, row) <= 1);
  if (first.tag === 'li') {
    // A numbered list of commands marks each as `code`; a listing's lines only inherit the font.
    const marksEach = find(page, outer, (part) => part.tag === 'code' || isPre(part)) !== undefined;
    return outer.tag === 'ol' && (isNamed || !marksEach || preservesSpace(page, first));
  }
  if (!pres.some(Boolean))
    return first.tag !== 'p' || preservesSpace(page, first) || !find(page, first, ({ tag }) => tag === 'code');
  // One-line listings in a row are lines of one only if nothing shows a gap.
  const [above, below] = pres.slice(0, 2).map((pre) => pre && boxOf(page, pre));
  return isNumbered || (above !== undefined && below !== undefined && Math.abs(below.top - above.bottom) < 1);
}

const codeCells = (page: Page, row: PageElement): number =>
  childElements(row).filter((cell) => cell.size > 0 && !isMargin(page, cell)).length;

/** Line numbers, or a diff's sign. A diff's margin holds a line's old and new number. */
function isMargin(page: Page, part: PageElement): boolean {
  const numbers = numbersIn(page, part);
  if (!numbers) return part.size === 1 && /[+-]/.test(rawText(page, part));
  // The last cell of a row is its code, even when that is only a number.
  const isLastCell = part.tag === 'td' && nextSibling(page, part) === undefined;
  return !isLastCell && (numbers.length <= 2 || isIncreasing(numbers));
}
