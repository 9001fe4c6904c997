// Tables that declare their parts with ARIA roles. Data grids split each row over pinned and scrolling panes.
import { attribute, boxOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { find, findAll } from '../snapshot/query.ts';
import { flowCells, layoutOf, type PlacedCell, spanOf, type TableLayout } from './layout.ts';

const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
export const isCell = ({ role, tag }: PageElement) => CELL_ROLES.has(role) || tag === 'td' || tag === 'th';
export const isRow = ({ role, tag }: PageElement) => role === 'row' || tag === 'tr';
const numberIn = (element: PageElement, name: string) => Number.parseInt(attribute(element, name) ?? '', 10);

export function ariaLayout(page: Page, table: PageElement): TableLayout {
  // A windowed list may give the box around its rows a row's role too.
  const holdsCells = (row: PageElement) => find(page, row, (part) => isCell(part) || isRow(part))?.role !== 'row';
  const drawn = findAll(page, table, (element) => isRow(element) && holdsCells(element));
  const lines = groupRows(
    page,
    drawn.filter((row) => !row.hidden && !(row.size === 0 && row.parent?.tag === 'thead')),
  );
  const rows = lines.map((parts) => {
    const cells = parts.flatMap((part) => cellsIn(page, part));
    if (cells.every(({ column }) => column >= 0)) return withoutTwins(cells.sort((a, b) => a.column - b.column));
    return parts.length > 1 ? cells.sort((a, b) => leftOf(page, a.element) - leftOf(page, b.element)) : cells;
  });
  flowCells(rows);
  const isHeader = ({ element }: PlacedCell) =>
    element.role === 'columnheader' || element.parent?.parent?.tag === 'thead' || element.size === 0;
  const firstBodyRow = rows.findIndex(
    (row) => !row.every(isHeader) || (row.length > 0 && !row.some(({ header }) => header)),
  );
  return layoutOf(rows, Math.max(firstBodyRow, 0));
}

/** Joins the parts of each row, by its stated index or else by where it is drawn. */
function groupRows(page: Page, parts: PageElement[]): PageElement[][] {
  const indexes = parts.map((part) => numberIn(part, 'aria-rowindex'));
  const isHead = (part: PageElement) => find(page, part, isCell)?.role === 'columnheader';
  // A row that passes under the header is no part of it.
  const tops = () => parts.map((part) => Math.round(boxOf(page, part)?.top ?? Number.NaN) + (isHead(part) ? 0.5 : 0));
  const isSplit = new Set(parts.map((part) => part.parent)).size > 2;
  const keys = indexes.every(Number.isFinite) ? indexes : isSplit ? tops() : [];
  if (keys.length === 0 || !keys.every(Number.isFinite)) return parts.map((part) => [part]);

  const rows = new Map<number, PageElement[]>();
  parts.forEach((part, at) => {
    const key = keys[at] as number;
    rows.set(key, [...(rows.get(key) ?? []), part]);
  });
  // A scrolled body passes under its header, so drawn position does not order rows.
  if (keys === indexes) return [...rows].sort(([a], [b]) => a - b).map(([, row]) => row);
  const lines = [...rows.values()];
  const headAt = lines.findLastIndex(([part]) => !isHead(part as PageElement)) + 1;
  // A header that is drawn over the body may come after it in the markup.
  return [...lines.slice(headAt), ...lines.slice(0, headAt)];
}

const leftOf = (page: Page, element: PageElement): number => boxOf(page, element)?.left ?? 0;

/** A row whose cells follow one another may state only where they start. */
function cellsIn(page: Page, row: PageElement): PlacedCell[] {
  let next = numberIn(row, 'aria-colindex');
  return findAll(page, row, isCell)
    .filter((cell) => cell.display !== 'none')
    .map((element) => {
      const cell = cellOf(element, numberIn(element, 'aria-colindex') || next);
      if (cell.column >= 0) next = cell.column + cell.colSpan + 1;
      return cell;
    });
}

function cellOf(element: PageElement, index: number): PlacedCell {
  const span = (name: string) => attribute(element, `aria-${name}`) ?? attribute(element, name);
  return {
    element,
    column: index >= 1 && index <= 20_000 ? index - 1 : -1,
    rowSpan: spanOf(span('rowspan'), 0, 65534),
    colSpan: spanOf(span('colspan'), 1, 1000),
    header: element.role.endsWith('header') || element.tag === 'th',
  };
}

/** A pinned cell may be drawn again in the scrolling pane. */
function withoutTwins(cells: PlacedCell[]): PlacedCell[] {
  const kept: PlacedCell[] = [];
  for (const cell of cells) {
    const last = kept.at(-1);
    if (last?.column !== cell.column) kept.push(cell);
    else if (last.element.size === 0) kept[kept.length - 1] = cell;
    else if (last.element.size !== cell.element.size && cell.element.size > 0) kept.push(cell);
  }
  return kept;
}
