// Moves a grid sideways, a band of columns at a time, and tells where each cell belongs.
import type { Cell } from './cells.ts';
import type { DrawnCell, DrawnRow, GridWindow } from './grid-window.ts';
import type { Run } from './run.ts';
import { jump } from './view.ts';
import type { Live } from './widget.ts';

export interface Columns {
  /** How far two sights of one column may differ. */
  slack: number;
  /** Some columns are drawn only when they are scrolled to. */
  isWindowed: boolean;
  /** Some never were. */
  hasHoles: boolean;
  cellOf(cell: DrawnCell): Cell[];
  /** Each band in turn, from the first. */
  bands(): AsyncGenerator<GridWindow>;
}

const SAME_COLUMN_PX = 4;
const TRIAL_PX = 37;
const BORDER_PX = 20;
const DRAW_MS = 1500;
const SHORT_DRAW_MS = 200;

export async function columnsOf(
  { changes }: Live,
  side: Element | undefined,
  read: () => GridWindow,
  run: Run,
): Promise<Columns> {
  const first = read();
  const isIndexed = first.rows.every(({ cells }) => cells.every(({ index, text }) => index !== undefined || !text));
  const scroller = side && hidesColumns(first, side) ? side : undefined;
  let inset = 0;
  let patience = DRAW_MS;
  let pinned: { left: number; right: number; offset: number }[] = [];

  async function slideTo(left: number): Promise<void> {
    if (!scroller || scroller.scrollLeft === left) return;
    changes.take();
    jump(scroller, { left });
    await run.until(() => changes.take(), SHORT_DRAW_MS);
    await changes.quiet(run);
  }

  /** Some grids draw the new columns only once the scrolling has stopped. */
  async function readBand(): Promise<GridWindow> {
    let window = read();
    if (!scroller || fillsView(window, scroller)) return window;
    const isDrawn = () => {
      if (changes.take()) window = read();
      return fillsView(window, scroller);
    };
    if (await run.until(isDrawn, patience)) await changes.quiet(run);
    else [patience, columns.hasHoles] = [SHORT_DRAW_MS, true];
    return read();
  }

  const columns: Columns = {
    slack: isIndexed || !scroller ? 0 : SAME_COLUMN_PX,
    isWindowed: scroller !== undefined,
    hasHoles: false,
    cellOf({ index, column, left, right, colSpan, rowSpan, header, text, blocks }) {
      const about = { rowSpan, header, size: text.length, blocks };
      if (isIndexed) return index ? [{ ...about, start: index, end: index + colSpan }] : [];
      if (!scroller) return [{ ...about, start: column, end: column + colSpan }];
      // A pinned column is at the very start or end of the content, wherever the rest has got to.
      const pin = pinned.find((each) => Math.abs(each.left - left) < 1 && Math.abs(each.right - right) < 1);
      const offset = pin?.offset ?? scroller.scrollLeft;
      return [{ ...about, start: left + offset, end: right + offset }];
    },
    async *bands() {
      try {
        for (let before = -1; !scroller || scroller.scrollLeft > before; ) {
          const window = await readBand();
          yield window;
          if (!scroller || scroller.scrollLeft >= scroller.scrollWidth - scroller.clientWidth - 1) return;
          before = scroller.scrollLeft;
          // As far as brings the first column that is not drawn to the edge of the pinned ones.
          await slideTo(before + Math.max(reachIn(window, scroller) - inset - BORDER_PX, 0.3 * scroller.clientWidth));
        }
      } finally {
        // The wait after the next step down serves for this too.
        if (scroller) jump(scroller, { left: 0 });
      }
    },
  };

  await slideTo(0);
  if (scroller) {
    const before = sampleRow(read());
    await slideTo(TRIAL_PX);
    const { left: edge, width } = scroller.getBoundingClientRect();
    pinned = sampleRow(read())
      .filter(({ left, right }) => before.some((cell) => cell.left === left && cell.right === right))
      .map(({ left, right }) => ({
        left,
        right,
        offset: left < edge + width / 2 ? 0 : scroller.scrollWidth - scroller.clientWidth,
      }));
    inset = Math.max(0, ...pinned.map(({ right, offset }) => (offset === 0 ? right - edge : 0)));
    await slideTo(0);
  }
  return columns;
}

/** The cells of the fullest row, from left to right. */
function sampleRow({ rows }: GridWindow): DrawnCell[] {
  const body = rows.filter(({ isHead }) => !isHead);
  const fullest = body.reduce<DrawnRow | undefined>(
    (best, row) => (row.cells.length >= (best?.cells.length ?? 0) ? row : best),
    undefined,
  );
  return fullest?.cells.toSorted((a, b) => a.left - b.left) ?? [];
}

function hidesColumns(window: GridWindow, side: Element): boolean {
  const cells = sampleRow(window);
  const drawn = cells.reduce((sum, { left, right }) => sum + right - left, 0);
  return window.declared.columns > cells.length || drawn < side.scrollWidth - 3 * BORDER_PX;
}

/** How far to the right of the scroller's left edge cells are drawn without a break. */
function reachIn(window: GridWindow, side: Element): number {
  const edge = side.getBoundingClientRect().left;
  let reach = edge;
  for (const { left, right } of sampleRow(window)) if (left < reach + BORDER_PX) reach = Math.max(reach, right);
  return reach - edge;
}

const fillsView = (window: GridWindow, side: Element): boolean =>
  reachIn(window, side) > side.clientWidth - 3 * BORDER_PX;
