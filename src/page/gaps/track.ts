// Finds the element whose children are a widget's items, and measures how much of it is drawn.
import { attribute, type Box, boxOf, styleOf } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement } from '../snapshot/nodes.ts';

const INDEXES = ['aria-posinset', 'aria-rowindex', 'data-index', 'data-item-index'];
const PROSE = /^(?:p|h\d|pre|ul|ol|dl|table|blockquote|figure|span)$/;

export const heightOf = (box: Box | undefined): number => (box ? box.bottom - box.top : 0);

export const itemsOf = (track: PageElement): PageElement[] =>
  track.children.filter((child): child is PageElement => isElement(child) && child.size > 0 && !child.hidden);

/** Numbered, or put in its place by a script. */
export const isPlaced = (page: Page, item: PageElement): boolean =>
  INDEXES.some((name) => attribute(item, name) !== null) ||
  (/top|translate/.test(attribute(item, 'style') ?? '') && styleOf(page, item, 'position') === 'absolute');

/** Mostly of one tag, which is not a tag of running text. */
export function areRecords(items: PageElement[]): boolean {
  const tag = items[items.length >> 1]?.tag ?? '';
  return !PROSE.test(tag) && items.filter((item) => item.tag === tag).length >= 0.7 * items.length;
}

/** Descends through wrappers, gutters and headers to where the text is shared out among stacked children. */
export function trackIn(page: Page, host: PageElement): PageElement | undefined {
  for (let element = host; ; ) {
    const items = itemsOf(element);
    const [first, last] = [items[0], items.at(-1)];
    if (!first || !last) return undefined;
    const largest = items.reduce((a, b) => (b.size > a.size ? b : a));
    const isStacked = first !== last && boxOf(page, first)?.top !== boxOf(page, last)?.top;
    const isShared = largest.size < 0.7 * element.size && (items.length > 2 || itemsOf(largest).length < 6);
    if (isStacked && (isShared || items.every((item) => isPlaced(page, item) && item.kind === first.kind)))
      return element;
    element = largest;
  }
}

export interface Coverage {
  top: number;
  bottom: number;
  /** The height that items take up between the two. */
  drawn: number;
}

export function coverageOf(page: Page, items: PageElement[]): Coverage {
  const boxes = items.flatMap((item) => boxOf(page, item) ?? []).sort((a, b) => a.top - b.top);
  const top = boxes[0]?.top ?? 0;
  let [bottom, drawn] = [top, 0];
  for (const box of boxes) {
    // Margins between items count as drawn.
    drawn += Math.max(box.bottom - (box.top - bottom < 100 ? bottom : box.top), 0);
    bottom = Math.max(bottom, box.bottom);
  }
  return { top, bottom, drawn };
}
