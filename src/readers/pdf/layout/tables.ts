// Finds, among the lines of a column, the tables that have no rules around them.
import type { Box } from '../page.ts';
import { alignedTable, CELL_GAP, columnsOf, type Span, spanOf } from './aligned.ts';
import { isNumeric, type Table } from './cells.ts';
import { codeness } from './code.ts';
import { isBold, type Line, piecesOf, type Row, rowOf } from './lines.ts';
import { markerOf } from './markers.ts';
import { LEADER } from './wording.ts';

const MOST_COLUMNS = 100;

function cellsOf(line: Line): Row[] {
  if (line.block || LEADER.test(line.text)) return [];
  const marker = markerOf(line);
  const cells = piecesOf(line, CELL_GAP).map(rowOf);
  if (cells.length > MOST_COLUMNS) return [];
  return marker && cells.length === 2 && cells[0]?.text === marker.text ? [] : cells;
}

/** How far the lines from `start` keep to the same columns. */
function endOfTable(lines: Line[], cells: Row[][], start: number): number {
  let columns = columnsOf([cells[start] as Row[]]);
  let end = start + 1;
  for (let index = start + 1; index < lines.length; index++) {
    const [line, above, row] = [lines[index] as Line, lines[index - 1] as Line, cells[index] as Row[]];
    const gap = (line.baseline - above.baseline) / line.size;
    const isUnderHeader = index === start + 1 && row.length > columns.length;
    if (row.length === 0 || gap > 3.2 || Math.abs(line.size - above.size) > line.size / 4) break;
    if (!isUnderHeader && row.some((cell) => spanOf(cell, columns) > 1)) break;
    if (row.length === 1 && index > end + 5) break;
    columns = columnsOf([columns, row]);
    const isWrapped = index === end && gap < 1.6 && line.left > (columns[0] as Span).right;
    if (row.length > 1 || isWrapped) end = index + 1;
  }
  return end;
}

function isTable(lines: Line[], cells: Row[][]): boolean {
  const divided = cells.filter(({ length }) => length > 1);
  const columns = columnsOf(cells);
  if (
    divided.length < (columns.length > 2 ? 2 : 3) ||
    lines.filter((line, index) => (cells[index] as Row[]).length > 1 && codeness(line) !== 'no').length >=
      divided.length * 0.9
  )
    return false;
  // Justified text has wide spaces, but they seldom line up.
  const filled = divided.filter((row) => row.length >= columns.length / 2).length;
  const isClear = columns.every(
    (column, index) => column.left - (columns[index - 1]?.right ?? -Infinity) > (lines[0] as Line).size * 0.6,
  );
  const labels = cells.filter(([first, second]) => !second && (first as Row).left < (columns[0] as Span).right);
  if (!isClear || filled < divided.length * 0.7 || labels.length > divided.length / 2) return false;
  const hasHeader = (cells[0] as Row[]).every(({ runs }) => isBold(runs)) && !isBold((lines.at(-1) as Line).runs);
  if (hasHeader) return true;
  if (lines.some(({ runs }) => runs[0]?.tag?.role === 'LI')) return false;
  // Terms with paragraphs beside them, numbered headings and numbered formulas read better as they are.
  const isProse = lines.some(
    ({ column, right, size }, index) =>
      column.right - right < size && !isNumeric(cells[index]?.at(-1)?.text ?? '') && cells[index + 1]?.length === 1,
  );
  const isNumbered =
    divided.every((row) => /^\d+(?:\.\d+)+\.?$/.test(row[0]?.text ?? '')) ||
    divided.some((row) => /^\(\d+\w?\)$/.test(row.at(-1)?.text ?? ''));
  return columns.length > 2
    ? divided.length > 2 || divided.flat().some(({ text }) => isNumeric(text))
    : !isProse && !isNumbered && !divided.every(([term]) => term?.runs[0]?.font.monospace);
}

/** The lines, with each table as one line that `lineFor` makes. */
export function withAlignedTables(lines: Line[], rules: Box[], lineFor: (table: Table, first: Line) => Line): Line[] {
  const cells = lines.map(cellsOf);
  const result: Line[] = [];
  for (let start = 0; start < lines.length; start++) {
    const first = lines[start] as Line;
    const end = (cells[start] as Row[]).length > 1 ? endOfTable(lines, cells, start) : start;
    const rows = lines.slice(start, end);
    const inside = ({ left, right, top, bottom }: Box) =>
      bottom - top < right - left &&
      top > first.baseline &&
      top < (rows.at(-1) as Line).baseline &&
      left < first.right &&
      right > first.left;
    const table = rows.length > 1 && isTable(rows, cells.slice(start, end)) && alignedTable(rows, rules.filter(inside));
    result.push(table ? lineFor(table, first) : first);
    if (table) start = end - 1;
  }
  return result;
}
