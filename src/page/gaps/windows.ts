// Widgets that draw only the items near the view. A script keeps room for the rest, so the room is in a `style` attribute.
import { isMonospace } from '../code/typeface.ts';
import { groupBy } from '../group-by.ts';
import { attribute, boxOf, select, styleOf } from '../snapshot/dom.ts';
import { contains, type Page, type PageElement } from '../snapshot/nodes.ts';
import { childElements, closest, find } from '../snapshot/query.ts';
import { warning } from '../warnings.ts';
import type { Area, ScrollGap } from './gap.ts';
import { thumbOf } from './scrollbar.ts';
import { areRecords, coverageOf, heightOf, isPlaced, itemsOf, trackIn } from './track.ts';

const LEAST_BLANK_PX = 300;
const TALLEST_CELL_PX = 64;
const ROOM =
  /(?:^|[\s;])(?:(?:min-)?height|padding[\w-]*|margin[\w-]*|--[\w-]+):[^;]*?(?:[3-9]\d\d|\d{4}|e\+\d+)[\d.]*px/;

export function findWindows(area: Area): ScrollGap[] {
  const { page } = area;
  const gaps: ScrollGap[] = [];
  for (const sizer of select(page, '[style*="px"]')) {
    const style = attribute(sizer, 'style') ?? '';
    const mayBeThumb = sizer.size === 0 && style.includes('height') && /top|translate/.test(style);
    if ((!mayBeThumb && !ROOM.test(style)) || gaps.some(({ element }) => contains(element, sizer))) continue;
    const gap = windowAt(area, sizer, mayBeThumb);
    if (gap && !gaps.some(({ element }) => contains(element, gap.track))) gaps.push(gap);
  }
  return gaps;
}

function windowAt(area: Area, sizer: PageElement, mayBeThumb: boolean): ScrollGap | undefined {
  const { page } = area;
  const host = closest(sizer, ({ size }) => size > 0, 4);
  if (!host || host.hidden || host === page.root) return undefined;
  const thumb = mayBeThumb && page.hasLayout ? thumbOf(sizer.dom) : undefined;
  const room = boxOf(page, sizer);
  if (!room || (!thumb && heightOf(room) < LEAST_BLANK_PX && !/margin/.test(attribute(sizer, 'style') ?? '')))
    return undefined;
  const atom = closest(host, ({ construct }) => construct === 'code' || construct === 'table');
  const isEditor = atom && area.constructs.listings.get(atom)?.isEditor;
  const track = !isEditor && area.holds(atom ?? host) ? trackIn(page, host) : undefined;
  if (!track) return undefined;

  const items = itemsOf(track);
  // A terminal's blank lines are drawn too.
  const drawn = coverageOf(page, thumb ? track.children.filter((child) => child.text === null) : items);
  const [above, below] = thumb
    ? [thumb.offset, thumb.barHeight - thumb.offset - thumb.height].map((px) => (px * thumb.barHeight) / thumb.height)
    : blankAround(page, sizer, drawn);
  if (above === undefined || below === undefined) return undefined;
  const isWindow = thumb
    ? above + below + thumb.barHeight > drawn.drawn + 40 && drawn.drawn < 1.2 * thumb.barHeight + 200
    : above + below > LEAST_BLANK_PX && above + below + drawn.drawn > viewHeight(page, sizer) + LEAST_BLANK_PX / 2;
  const [first] = items as [PageElement];
  if (!isWindow || !areRecords(items) || !(thumb || keepsRoom(page, sizer, track, items))) return undefined;

  const grid =
    tableOf(area, track) ?? (!atom && !isMonospace(page, first) && areCells(page, items) ? track : undefined);
  const isCode = !grid && (atom?.construct === 'code' || (isMonospace(page, first) && isOneLineEach(page, items)));
  const total = Number(attribute(find(page, track, hasSetSize) ?? track, 'aria-setsize'));
  const isCounted = total > items.length;
  return {
    kind: grid ? 'grid' : isCode ? 'code' : 'list',
    element: grid ?? atom ?? (isCode ? (closest(track, (outer) => contains(outer, sizer)) ?? track) : track),
    track,
    isWindowed: true,
    before: above > 10 && !isCounted ? [warning('earlier-content')] : [],
    after: isCounted ? [warning('partial-list', items.length, total)] : below > 10 ? [warning('later-content')] : [],
  };
}

const hasSetSize = (element: PageElement) => attribute(element, 'aria-setsize') !== null;

/** The height through which the sizer is seen. */
function viewHeight(page: Page, sizer: PageElement): number {
  const clips = (outer: PageElement) => outer !== page.root && styleOf(page, outer, 'overflow-y') !== 'visible';
  const frame = closest(sizer.parent, clips, 5);
  return Math.min(frame ? heightOf(boxOf(page, frame)) : Infinity, innerHeight);
}

function blankAround(page: Page, sizer: PageElement, drawn: ReturnType<typeof coverageOf>): number[] {
  // A spacer is only one side of the room.
  const boxes = (sizer.size === 0 ? (sizer.parent?.children ?? []) : [sizer]).flatMap((node) =>
    node.text === null ? (boxOf(page, node) ?? []) : [],
  );
  const margin = (side: string) => Number.parseFloat(styleOf(page, sizer, `margin-${side}`)) || 0;
  const top = Math.min(...boxes.map((box) => box.top)) - margin('top');
  const bottom = Math.max(...boxes.map((box) => box.bottom)) + margin('bottom');
  const between = drawn.bottom - drawn.top - drawn.drawn;
  return [Math.max(drawn.top - top, 0), Math.max(bottom - drawn.bottom, 0) + between];
}

/** Scripts also stretch columns to one height and pin sections, but neither numbers its children or scrolls in a box. */
function keepsRoom(page: Page, sizer: PageElement, track: PageElement, items: PageElement[]): boolean {
  const [first, last] = [items[0], items.at(-1)] as [PageElement, PageElement];
  if (isPlaced(page, last) || find(page, last, hasSetSize)) return true;
  // An empty scroller that lies behind the rows, or beside them, stands for all of them.
  if (sizer.parent?.size === 0 && /auto|scroll/.test(styleOf(page, sizer.parent, 'overflow-y'))) return true;
  if (items.length < 3 || first.tag !== last.tag || styleOf(page, track, 'position') === 'sticky') return false;
  const isSpaced =
    (sizer.size === 0 &&
      sizer.parent === track &&
      sizer.children.length <= 1 &&
      !/^(?:img|iframe|canvas|video|svg|ins)$/.test(sizer.tag)) ||
    (sizer === track && /padding|margin/.test(attribute(sizer, 'style') ?? ''));
  const height = heightOf(boxOf(page, sizer));
  const isScrolled = closest(
    track,
    (outer) =>
      /auto|scroll|hidden/.test(styleOf(page, outer, 'overflow-y')) &&
      heightOf(boxOf(page, outer)) < Math.max(height, heightOf(boxOf(page, track))),
    5,
  );
  const isShifted = (outer: PageElement) => /translate/.test(attribute(outer, 'style') ?? '');
  if (isScrolled && isScrolled !== page.root)
    return (
      isSpaced || !/min-height/.test(attribute(sizer, 'style') ?? '') || closest(track, isShifted, 1) !== undefined
    );
  return isSpaced && height > 2 * innerHeight;
}

/** The table whose rows the track holds. */
function tableOf({ constructs }: Area, track: PageElement): PageElement | undefined {
  for (const element of constructs.tables.keys()) if (contains(element, track)) return element;
  return undefined;
}

/** Short texts in columns, each an item itself or a child of one. */
function areCells(page: Page, items: PageElement[]): boolean {
  const leftsOf = (cells: PageElement[]) => cells.map((cell) => Math.round(boxOf(page, cell)?.left ?? 0));
  const lines = [...groupBy(items, (item) => boxOf(page, item)?.top).values()];
  const rows = lines.map((line) => (line.length > 1 ? line : childElements(line[0] as PageElement)));
  const columns = leftsOf(rows[0] ?? []);
  const isRow = (cells: PageElement[]) =>
    String(leftsOf(cells)) === String(columns) && cells.every((cell) => heightOf(boxOf(page, cell)) <= TALLEST_CELL_PX);
  return (
    rows.length > 2 &&
    new Set(columns).size === columns.length &&
    (rows[0] ?? []).filter(({ size }) => size > 0).length > 2 &&
    rows.every(isRow)
  );
}

function isOneLineEach(page: Page, items: PageElement[]): boolean {
  const size = Number.parseFloat(styleOf(page, items[0] as PageElement, 'font-size'));
  return items.filter((item) => heightOf(boxOf(page, item)) < 2.2 * size).length > 0.6 * items.length;
}
