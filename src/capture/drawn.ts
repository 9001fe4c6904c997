// The items that a widget has drawn around its view, and the wait for them.
import { WIDEST_BAR_PX } from '../page/gaps/scrollbar.ts';
import type { Changes } from './changes.ts';
import { isLoading, isShown, saysLoading, textOf } from './dom.ts';
import type { Run } from './run.ts';
import type { Scroller, Span } from './scroller.ts';

export interface DrawnItem extends Span {
  element: Element;
  text: string;
}

export interface Drawn {
  /** In reading order, with nothing undrawn between them. */
  items: DrawnItem[];
  /** No placeholder, and no room for one, is in view. */
  isComplete: boolean;
}

/** Wider than any margin between two items. */
const HOLE_PX = 120;
const LEAST_PLACEHOLDER_PX = 16;
const TALLEST_BLANK_LINE_PX = 40;

/** In code, an empty row is a line. Elsewhere it waits for its text. */
export function drawnIn(track: Element, view: Span, keepsBlankLines: boolean): Drawn {
  const boxes = childrenOf(track)
    .flatMap((element) => {
      const { top, bottom, left, width, height } = element.getBoundingClientRect();
      if (height === 0 || !isShown(element)) return [];
      const text = textOf(element);
      const isItem = text
        ? !saysLoading(text) || keepsBlankLines
        : keepsBlankLines
          ? height <= TALLEST_BLANK_LINE_PX
          : element.querySelector('img, video, iframe, input') !== null && !isLoading(element);
      const isPlaceholder = height >= LEAST_PLACEHOLDER_PX && width > WIDEST_BAR_PX;
      return isItem || isPlaceholder ? { element, top, bottom, left, text, isItem } : [];
    })
    .sort((a, b) => Math.round(a.top - b.top) || a.left - b.left)
    // A stuck heading is drawn over the items, away from its own place.
    .filter(
      ({ element, top }, at, all) =>
        top >= (all[at - 1]?.bottom ?? top) - 2 || getComputedStyle(element).position !== 'sticky',
    );

  const isInView = ({ top, bottom }: Span) => bottom > view.top + 1 && top < view.bottom - 1;
  let first = boxes.findIndex((box) => box.isItem && isInView(box));
  let last = boxes.findLastIndex((box) => box.isItem && isInView(box));
  if (first < 0) {
    // At the end of a page, or of an editor, the items may all have passed.
    const { top, bottom } = track.getBoundingClientRect();
    const edge = boxes.findLastIndex(
      (box) => box.isItem && box.bottom > Math.min(bottom, view.top) - HOLE_PX && box.top < view.top,
    );
    if (edge < 0) return { items: [], isComplete: !isInView({ top, bottom }) };
    [first, last] = [edge, edge];
  }
  const adjoins = (above: number) => {
    const [a, b] = [boxes[above], boxes[above + 1]];
    return a !== undefined && b !== undefined && a.isItem && b.isItem && b.top - a.bottom < HOLE_PX;
  };
  let isComplete = !boxes.some((box) => !box.isItem && isInView(box) && !isEndMarker(box, boxes, keepsBlankLines));
  for (let at = first; at < last; at++) isComplete &&= adjoins(at);
  while (adjoins(first - 1)) first--;
  while (adjoins(last)) last++;
  const items = boxes.slice(first, last + 1).filter(({ isItem }) => isItem);

  const own = track.getBoundingClientRect();
  const reachesTop = (items[0] as Span).top < Math.max(view.top, own.top) + HOLE_PX;
  const reachesBottom = (items.at(-1) as Span).bottom > Math.min(view.bottom, own.bottom) - HOLE_PX;
  return { items, isComplete: isComplete && reachesTop && reachesBottom };
}

/** A spinner or a margin at either end of a list is no item on its way. */
function isEndMarker(box: Span, boxes: Span[], keepsBlankLines: boolean): boolean {
  return !keepsBlankLines && (box === boxes[0] || box === boxes.at(-1)) && box.bottom - box.top < HOLE_PX / 2;
}

function childrenOf(parent: Element): Element[] {
  const children = (parent as Partial<HTMLSlotElement>).assignedElements?.() ?? Array.from(parent.children);
  return children.flatMap((child) =>
    child.getClientRects().length === 0 && child.firstElementChild && isShown(child) ? childrenOf(child) : child,
  );
}

const FIRST_CHANGE_MS = 150;
const REDRAW_MS = 500;
const LOAD_MS = 2500;
const SLOW_LOAD_MS = 6000;
/** Once room has stayed empty, the next is probably empty too. */
const SHORT_LOAD_MS = 400;

/** Returns a function that waits, after a step, until the widget has drawn what is in view. */
export function settler(track: () => Element, scroller: Scroller, changes: Changes, run: Run, keepsBlankLines = false) {
  let patience = LOAD_MS;
  const look = () => drawnIn(track(), scroller.view(), keepsBlankLines);
  let last = '';
  const sketch = () =>
    look()
      .items.map(({ top, text }) => `${top} ${text}`)
      .join();
  async function settle(hasMoved: boolean): Promise<DrawnItem[]> {
    if (hasMoved) {
      // Rows that stay where they are cover the view whether or not they have been drawn again.
      if (scroller.isScripted) await run.until(() => changes.take() && sketch() !== last, REDRAW_MS);
      else await run.until(() => changes.take(), FIRST_CHANGE_MS);
      await changes.quiet(run);
    }
    let drawn = look();
    if (drawn.isComplete) return drawn.items;
    const isAtEnd = scroller.isAtEnd(1) || scroller.isAtEnd(-1);
    const limit = () => (isLoading(track()) ? SLOW_LOAD_MS : keepsBlankLines && isAtEnd ? FIRST_CHANGE_MS : patience);
    const hasFilled = await run.until(() => {
      drawn = look();
      return drawn.isComplete;
    }, limit);
    if (!hasFilled) patience = SHORT_LOAD_MS;
    await changes.quiet(run);
    return look().items;
  }
  return async (hasMoved: boolean): Promise<DrawnItem[]> => {
    const items = await settle(hasMoved);
    if (scroller.isScripted) last = sketch();
    return items;
  };
}
