// From one line of code to the element that holds the whole listing.
import { attribute, boxOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { childElements, find, findAll, nextSibling, rawText } from '../snapshot/query.ts';
import { isConsecutive, isIncreasing, leadingNumber, numbersIn } from './numbers.ts';
import { type FontTest, isAllCode, isPre, preservesSpace } from './typeface.ts';

export interface Search {
  page: Page;
  isCodeFont: FontTest;
  /** Elements that are known not to be one listing, so that their other children need not ask again. */
  mixed: Set<PageElement>;
}

/** The largest ancestor that adds only more lines of the same listing, or their numbers. */
export function grow({ page, isCodeFont, mixed }: Search, seed: PageElement): PageElement | undefined {
  let body: PageElement | undefined;
  let inner = seed;
  for (let outer = seed.parent, level = 0; outer?.parent && level < 10; inner = outer, outer = outer.parent, level++) {
    if (outer.size === inner.size) {
      // The rows of a listing's table must not be taken for a table again.
      if (outer.tag === 'table' && (body || findAll(page, outer, ({ tag }) => tag === 'tr').length === 1)) body = outer;
      continue;
    }
    if (mixed.has(outer)) break;
    mixed.add(outer);
    if (!isAllCode(page, outer, isCodeFont, inner)) break;
    const parts = childElements(outer).filter((part) => part.size > 0 && !part.hidden);
    const code = parts.filter((part) => !isMargin(page, part));
    const addsNumbers = code.length < parts.length && code.length <= 1 && isBeside(outer, parts);
    if (!addsNumbers && !areLines(page, outer, parts)) break;
    mixed.delete(outer);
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
    isConsecutive(parts.map((part) => leadingNumber(page, part))) ||
    cells.some((cell) => attribute(cell, 'data-line-number'));
  const isNamed = [first, ...cells].some(({ className }) => /line|code/i.test(className));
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
