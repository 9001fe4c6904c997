// Tables that only geometry reveals: a CSS grid of cells, or a stack of flex rows.
import { type Box, boxOf, styleOf } from '../snapshot/dom.ts';
import { headingLevel, isText, type Page, type PageElement } from '../snapshot/nodes.ts';
import { childElements, find } from '../snapshot/query.ts';
import { headerRowCount } from './headers.ts';
import { layoutOf, type PlacedCell, type TableLayout } from './layout.ts';

const TOLERANCE_PX = 2;
const LONGEST_MEAN_CELL = 200;
const LONGEST_ROW = 1500;

const isRowBox = ({ display }: PageElement) => display === 'flex' || display === 'grid' || display === 'contents';
const shownChildren = (element: PageElement) => childElements(element).filter((child) => !child.hidden);

export function drawnLayout(page: Page, element: PageElement): TableLayout | undefined {
  const cells = rowCells(page, element) ?? (element.display.endsWith('grid') ? shownChildren(element) : undefined);
  if (!cells || cells.length < 6 || element.size > cells.length * LONGEST_MEAN_CELL) return undefined;
  // Text outside the cells would be lost.
  if (cells.reduce((size, cell) => size + cell.size, 0) < element.size) return undefined;
  const plain = cells.filter((cell) => !isCard(page, cell));
  if (plain.length < 0.8 * cells.length) return undefined;

  const layout = placeByBoxes(page, cells);
  if (!layout || layout.columns < 2 || layout.rows.length < 2) return undefined;
  const covered = layout.rows.flat().reduce((slots, cell) => slots + cell.rowSpan * cell.colSpan, 0);
  const isRegular =
    covered >= 0.8 * layout.columns * layout.rows.length &&
    layout.rows.filter((row) => row.length > 1).length > layout.rows.length / 2;
  // Aligned boxes are everywhere; it takes a header to make them a table.
  return isRegular && headerRowCount(page, layout) > 0 ? layout : undefined;
}

/** The cells of an element whose children are rows, perhaps in a head and a body. */
function rowCells(page: Page, element: PageElement): PageElement[] | undefined {
  if (element.children.length < 2) return undefined;
  const rows: PageElement[] = [];
  for (const child of element.children) {
    if (child.size === 0 || child.hidden) continue;
    if (isText(child)) return undefined;
    const inner = shownChildren(child);
    const isRowItself = inner.length > 1 && isRow(page, child);
    if (!isRowItself && inner.length > 0 && inner.every((row) => row.children.length > 1 && isRow(page, row))) {
      for (const row of inner) rows.push(row);
    } else if (isRowItself || isRowBox(child)) rows.push(child);
    else return undefined;
  }
  const cells = rows.map(shownChildren);
  const widest = cells.reduce((most, row) => Math.max(most, row.length), 0);
  const isEven = cells.filter((row) => row.length === widest).length > cells.length / 2;
  return rows.length > 1 && widest > 1 && isEven ? cells.flat() : undefined;
}

/** Whether the element sets its children side by side: by flex or grid, or as floats or inline blocks. */
function isRow(page: Page, element: PageElement): boolean {
  const first = element.children.find(({ size }) => size > 0);
  if (!first || isText(first) || element.size > LONGEST_ROW) return false;
  if (element.display === 'flex') return styleOf(page, element, 'flex-direction') === 'row';
  if (isRowBox(element) || first.display === 'inline-block') return true;
  return (
    first.display === 'block' &&
    (first.tag === 'div' || first.tag === 'span' || first.tag === 'li') &&
    styleOf(page, first, 'float') === 'left'
  );
}

const isCard = (page: Page, cell: PageElement): boolean =>
  cell.size > 0 &&
  (headingLevel(cell) > 0 ||
    cell.children.filter((child) => !isText(child) && child.breaksLine && child.size > 0).length > 1 ||
    find(page, cell, (part) => headingLevel(part) > 0 || part.tag === 'input' || part.tag === 'pre') !== undefined);

function placeByBoxes(page: Page, elements: PageElement[]): TableLayout | undefined {
  const drawn = elements.flatMap((element) => {
    const box = boxOf(page, element);
    return box && box.right - box.left > TOLERANCE_PX && box.bottom - box.top > TOLERANCE_PX
      ? [{ element, box }]
      : element.size > 0
        ? [undefined]
        : [];
  });
  if (!drawn.every((cell) => cell !== undefined)) return undefined;
  const boxes = drawn.map(({ box }) => box);
  const columns = trackStarts(boxes, 'left', 'right');
  const lines = trackStarts(boxes, 'top', 'bottom');

  const rows = lines.map((): PlacedCell[] => []);
  for (const { element, box } of drawn) {
    const [row, column] = [trackAt(lines, box.top + TOLERANCE_PX), trackAt(columns, box.left + TOLERANCE_PX)];
    const rowSpan = Math.max(trackAt(lines, box.bottom - TOLERANCE_PX) - row + 1, 1);
    const colSpan = Math.max(trackAt(columns, box.right - TOLERANCE_PX) - column + 1, 1);
    rows[row]?.push({ element, column, rowSpan, colSpan, header: element.role.endsWith('header') });
  }
  for (const row of rows) row.sort((a, b) => a.column - b.column);
  const overlaps = rows.some((row) =>
    row.some((cell, at) => cell.column + cell.colSpan > (row[at + 1]?.column ?? Infinity)),
  );
  return overlaps ? undefined : layoutOf(rows, 0);
}

/** A new track starts with the first box that lies wholly past some box of the current one. */
function trackStarts(boxes: Box[], from: 'left' | 'top', to: 'right' | 'bottom'): number[] {
  const starts: number[] = [];
  let end = -Infinity;
  for (const box of boxes.toSorted((a, b) => a[from] - b[from])) {
    const isNew = box[from] >= end - TOLERANCE_PX;
    if (isNew) starts.push(box[from]);
    end = isNew ? box[to] : Math.min(end, box[to]);
  }
  return starts;
}

function trackAt(starts: number[], position: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] as number) < position) low = middle;
    else high = middle - 1;
  }
  return low;
}
