// Finds a chat by its geometry alone: rows one below the other, of which some are bubbles on the right.
import { type Box, boxOf, styleOf } from '../snapshot/dom.ts';
import { headingLevel, type Page, type PageElement } from '../snapshot/nodes.ts';
import { childElements, find } from '../snapshot/query.ts';

export type Side = 'right' | 'left';

/** Geometry is dear, so only lists with this share of the page's text are measured, and at first only a few rows. */
const LEAST_SHARE = 0.2;
const FIRST_ROWS = 5;
/** The share of the width by which a box must be off centre. */
const LEAN = 0.08;
const WIDEST_AVATAR = 100;
const LONGEST_DIVIDER = 32;

const rowsOf = (list: PageElement): PageElement[] =>
  childElements(list).filter(({ size, hidden }) => size > 0 && !hidden);

export function findSides(page: Page): Map<PageElement, Side> {
  const lists = page.hasLayout ? [page.root] : [];
  for (const list of lists) {
    const rows = rowsOf(list);
    for (const row of rows) if (row.size > LEAST_SHARE * page.root.size && !row.construct) lists.push(row);
    const tag = rows[0]?.tag ?? '';
    if (rows.length < 2 || !/^(?:div|li|article|section)$/.test(tag) || rows.some((row) => row.tag !== tag)) continue;
    const frame = boxOf(page, list);
    if (!frame || !rows.slice(0, FIRST_ROWS).some((row) => sideOf(page, row, frame) === 'right')) continue;

    const sides = rows.map((row) => sideOf(page, row, frame));
    const count = (side: Side) => sides.filter((other) => other === side).length;
    const isChat = count('left') > 0 && (count('right') > 1 || (sides[0] === 'right' && rows.length < 4));
    const boxes = rows.map((row) => boxOf(page, row));
    const isStacked = boxes.every((box, at) => !box || box.top >= (boxes[at - 1]?.bottom ?? -Infinity) - 1);
    if (isChat && isStacked) return new Map(rows.flatMap((row, at) => (sides[at] ? [[row, sides[at]] as const] : [])));
  }
  return new Map();
}

/** Undefined for what is no message, such as a day's name between them. */
function sideOf(page: Page, row: PageElement, list: Box): Side | undefined {
  let [frame, isRight] = [list, false];
  for (let inner: PageElement | undefined = row; inner; inner = mainPartOf(inner)) {
    const box = boxOf(page, inner);
    if (!box) continue;
    const lean = (box.left - frame.left - (frame.right - box.right)) / (frame.right - frame.left);
    if (!isRight && lean < -LEAN) return 'left';
    isRight ||= lean > LEAN;
    if (isRight && isFilled(page, inner)) return isFeature(page, row, inner) ? undefined : 'right';
    frame = box;
  }
  const isCentred =
    2 * (frame.right - frame.left) < list.right - list.left || styleOf(page, row, 'text-align') === 'center';
  return row.size <= LONGEST_DIVIDER && isCentred ? undefined : 'left';
}

/** The child with most of the words, buttons aside. */
function mainPartOf(element: PageElement): PageElement | undefined {
  const isControl = (part: PageElement): boolean =>
    part.tag === 'a' || part.tag === 'button' || (part.size <= LONGEST_DIVIDER && rowsOf(part).some(isControl));
  const parts = rowsOf(element).filter((part) => !isControl(part));
  const largest = parts.reduce<PageElement | undefined>(
    (most, part) => (part.size > (most?.size ?? 0) ? part : most),
    undefined,
  );
  return largest?.display !== 'inline' && largest?.tag !== 'p' ? largest : undefined;
}

const isFilled = (page: Page, element: PageElement): boolean =>
  !/^rgba.* 0\)$/.test(styleOf(page, element, 'background-color')) &&
  /[1-9]/.test(styleOf(page, element, 'border-radius'));

/** Cards that zigzag down a page have headings, or pictures opposite them. */
function isFeature(page: Page, row: PageElement, bubble: PageElement): boolean {
  const isOpposite = (part: PageElement) => {
    const [box, own] = part.tag === 'img' ? [boxOf(page, part), boxOf(page, bubble)] : [];
    return box !== undefined && own !== undefined && box.right <= own.left && box.right - box.left > WIDEST_AVATAR;
  };
  return find(page, row, (part) => !part.hidden && (headingLevel(part) > 0 || isOpposite(part))) !== undefined;
}
