// From cells of positioned text to the grid, however the table was drawn.
import type { Block, Grid, GridRow } from '../../../document/tree.ts';
import type { Run } from '../page.ts';
import { isBold, type Row } from './lines.ts';

export interface Cell {
  row: number;
  column: number;
  rowSpan: number;
  colSpan: number;
  runs: Run[];
}

export interface Table {
  cells: Cell[];
  /** Where a rule shows it. */
  headerRows?: number | undefined;
}

export const isNumeric = (text: string): boolean => /\d/.test(text) && !/\p{L}{3}|\p{sc=Han}{2}/u.test(text);

/** The width of the first word, which would have stood on the line before had there been room. */
export function firstWordOf({ runs, text, left, right, size }: Row): number {
  if (/^[\u2e80-\u9fff\uff00-\uffef]/.test(text)) return 2 * size;
  const word = /^[^\s\u2e80-\u9fff]+/.exec(text)?.[0].length ?? 1;
  const first = runs[0] as Run;
  return word <= first.text.length
    ? ((first.right - first.left) * word) / first.text.length
    : ((right - left) * word) / text.length;
}

function headerRowsOf({ cells, headerRows }: Table, rows: number): number {
  if (headerRows !== undefined) return headerRows;
  const filled = cells.filter(({ runs }) => runs.length > 0);
  const inRow = (row: number) => filled.filter((cell) => cell.row === row);
  const isBoldRow = (row: number) => inRow(row).every(({ runs }) => isBold(runs));
  const top = inRow(0);
  // Bold names down the side, and none along the top, make a list of properties.
  const namesRows = filled.every(({ column, runs }) => (column === 0) === isBold(runs));
  if (
    namesRows ||
    (!isBoldRow(0) && top.some(({ runs }) => runs.every(({ text }) => isNumeric(text))) && top[0]?.column === 0)
  )
    return 0;
  if (!isBoldRow(0) && [top, inRow(1)].every(([first]) => first?.runs[0]?.font.monospace)) return 0;
  const isGrouped = top.length > 1 && top.some(({ colSpan }) => colSpan > 1);
  return Math.min(rows - 1, Math.max(isGrouped ? 2 : 1, ...top.map(({ rowSpan }) => rowSpan)));
}

/** Rules often mark out rows that hold no text of their own. */
function withoutEmptyRows({ cells, headerRows }: Table): Table {
  const used = [...new Set(cells.filter(({ runs }) => runs.length > 0).map(({ row }) => row))].sort((a, b) => a - b);
  const placeOf = (row: number) => used.findLastIndex((each) => each < row) + 1;
  const moved = cells.map((cell) => ({
    ...cell,
    row: placeOf(cell.row),
    rowSpan: placeOf(cell.row + cell.rowSpan) - placeOf(cell.row),
  }));
  return { cells: moved.filter(({ rowSpan }) => rowSpan > 0), headerRows };
}

export function gridOf(drawn: Table, page: number, contentOf: (runs: Run[]) => Block[]): Grid {
  const table = withoutEmptyRows(drawn);
  const rows: GridRow[] = [];
  let columns = 0;
  for (const { row, rowSpan, column, colSpan } of table.cells) {
    while (rows.length < row + rowSpan) rows.push({ type: 'gridRow', children: [], data: { pages: [page, page] } });
    columns = Math.max(columns, column + colSpan);
  }
  const headerRows = headerRowsOf(table, rows.length);
  for (const { row, runs, ...place } of table.cells.toSorted((a, b) => a.column - b.column)) {
    rows[row]?.children.push({ type: 'gridCell', ...place, header: row < headerRows, children: contentOf(runs) });
  }
  return { type: 'grid', columns, headerRows, children: rows };
}
