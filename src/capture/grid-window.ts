// Reads the rows and columns that a grid has drawn now.

import { plainText } from '../document/text.ts';
import type { Block, Grid } from '../document/tree.ts';
import { type Content, contentOf } from '../page/captured.ts';
import { declaredSize, type TableSize } from '../page/gaps/declared.ts';
import { groupBy } from '../page/group-by.ts';
import { attribute } from '../page/snapshot/dom.ts';
import type { PageElement } from '../page/snapshot/nodes.ts';
import { closest, textIn } from '../page/snapshot/query.ts';
import { ancestorsOf, textOf } from './dom.ts';
import { closing, type Part, type ReadSetting, readPart } from './read.ts';
import type { Span } from './scroller.ts';

export interface DrawnCell {
  /** From `aria-colindex`. */
  index: number | undefined;
  /** Among the columns that are drawn. */
  column: number;
  /** On the screen. */
  left: number;
  right: number;
  colSpan: number;
  rowSpan: number;
  header: boolean;
  text: string;
  blocks: Block[];
}

export interface DrawnRow extends Span {
  /** From `aria-rowindex`. */
  index: number | undefined;
  isHead: boolean;
  isFoot: boolean;
  cells: DrawnCell[];
}

export interface GridWindow {
  rows: DrawnRow[];
  declared: TableSize;
  /** All that the widget's element gives, with `grid` among it. */
  content: Content;
  grid?: Grid | undefined;
}

const numberIn = (element: PageElement | undefined, name: string) =>
  (element && Number(attribute(element, name))) || undefined;

export function readWindow(root: Element, track: Element, setting: ReadSetting): GridWindow {
  const part = readPart(root, setting, closing(root, track));
  const [table, layout] = [...part.constructs.tables][0] ?? [];
  const content = table ? part.write(root) : contentOf([]);
  const grid = content.blocks.find((block): block is Grid => block.type === 'grid');
  if (!table || !layout || grid?.children.length !== layout.rows.length)
    return { rows: looseRows(part, track), declared: { rows: 0, columns: 0 }, content: contentOf([]) };

  const rows = layout.rows.flatMap((placed, y): DrawnRow[] => {
    const written = grid.children[y]?.children ?? [];
    const boxes = placed.map(({ element }) => element.dom.getBoundingClientRect());
    const own = boxes.find((box, x) => box.height > 0 && placed[x]?.rowSpan === 1) ?? boxes[0];
    if (!own) return [];
    const cells = placed.map(({ element, colSpan, rowSpan, header, column }, x) => ({
      index: numberIn(element, 'aria-colindex'),
      column,
      left: boxes[x]?.left ?? 0,
      right: boxes[x]?.right ?? 0,
      colSpan: numberIn(element, 'aria-colspan') ?? numberIn(element, 'colspan') ?? colSpan,
      rowSpan,
      header,
      text: textIn(part.page, element),
      blocks: written.find((cell) => cell.column === column)?.children ?? [],
    }));
    const row = closest(placed[0]?.element ?? null, (outer) => attribute(outer, 'aria-rowindex') !== null, 4);
    // A first row of short words is a header only if it is the first of all.
    const isHead = y < layout.headRows || (y < grid.headerRows && !track.contains(placed[0]?.element.dom ?? null));
    return [
      {
        top: own.top,
        bottom: own.bottom,
        index: numberIn(row, 'aria-rowindex'),
        isHead,
        isFoot: grid.children[y]?.footer === true,
        cells,
      },
    ];
  });
  const declared = declaredSize(table, layout);
  if (rows.some(({ isHead }) => isHead)) return { rows, declared, content, grid };

  // Column headers that stand in no row were written beside the table.
  const headers = part.page.elements.filter(({ role, hidden }) => role === 'columnheader' && !hidden);
  const cells = headers.map((header, x) => ({
    ...looseCell(part, header.dom, x),
    index: numberIn(header, 'aria-colindex'),
  }));
  const blocks = content.blocks.filter(
    (block) => block === grid || !cells.some(({ text }) => text === plainText(block)),
  );
  const head = cells.length > 0 ? [{ top: 0, bottom: 0, index: undefined, isHead: true, isFoot: false, cells }] : [];
  return { rows: [...head, ...rows], declared, content: { ...content, blocks }, grid };
}

function looseCell(part: Part, element: Element, column: number): DrawnCell {
  const { left, right } = element.getBoundingClientRect();
  return {
    index: undefined,
    column,
    left,
    right,
    colSpan: 1,
    rowSpan: 1,
    header: false,
    text: textOf(element),
    blocks: part.write(element).blocks,
  };
}

/** A grid with no roles, whose children are rows, or cells that a script has put in rows. */
function looseRows(part: Part, track: Element): DrawnRow[] {
  const boxes = Array.from(track.children, (element) => ({ element, box: element.getBoundingClientRect() }));
  const lines = groupBy(
    boxes.filter(({ box }) => box.height > 0),
    ({ box }) => box.top,
  );
  return Array.from(lines, ([top, line]) => {
    const cells = line
      .sort((a, b) => a.box.left - b.box.left)
      .flatMap(({ element }) => (line.length === 1 ? Array.from(element.children) : element));
    return {
      top,
      bottom: line[0]?.box.bottom ?? top,
      index: undefined,
      isHead: false,
      isFoot: false,
      cells: cells.map((cell, x) => looseCell(part, cell, x)),
    };
  });
}

const ALIGNED_PX = 12;

/** A line just above the scroller, whose parts stand over the columns. */
export function headerAbove(frame: Element, row: DrawnRow | undefined, setting: ReadSetting) {
  const element = ancestorsOf(frame)
    .slice(0, 3)
    .find((outer) => outer.previousElementSibling)?.previousElementSibling;
  if (!element || !row) return undefined;
  const standsOver = (line: Element) =>
    line.children.length === row.cells.length &&
    row.cells.every(
      ({ left }, at) => Math.abs((line.children[at]?.getBoundingClientRect().left ?? 0) - left) < ALIGNED_PX,
    );
  const line = [element, ...element.querySelectorAll('*')].find(
    (each) => standsOver(each) && textOf(each) === textOf(element),
  );
  const part = line && readPart(element, setting, closing());
  return part && { element, cells: Array.from(line.children, (cell, x) => looseCell(part, cell, x)) };
}
