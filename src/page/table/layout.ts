// A table's cells in their slots, however the page drew them.
import { pastLimit } from '../../document/limits.ts';
import type { PageElement } from '../snapshot/nodes.ts';

const MAX_TABLE_SLOTS = 2_000_000;

export interface PlacedCell {
  element: PageElement;
  column: number;
  rowSpan: number;
  colSpan: number;
  header: boolean;
}

export interface TableLayout {
  /** Each row holds the cells that start in it, in column order. */
  rows: PlacedCell[][];
  columns: number;
  /** Rows that the markup declares as the header. */
  headRows: number;
  caption?: PageElement | undefined;
  /** How many rows the table says it has, in the page or not. */
  declaredRows?: number | undefined;
}

/** Closes up the columns in which no cell starts, which the browser gives no width: `colspan="1000"` is common. */
export function layoutOf(rows: PlacedCell[][], headRows: number, caption?: PageElement): TableLayout {
  const isStart: boolean[] = [];
  for (const row of rows) for (const cell of row) isStart[cell.column] = true;
  const startsBefore = [0];
  for (let column = 0; column < isStart.length; column++) {
    startsBefore.push((startsBefore[column] as number) + (isStart[column] ? 1 : 0));
  }
  const columns = startsBefore.at(-1) as number;
  if (columns * rows.length > MAX_TABLE_SLOTS) throw pastLimit('cells', MAX_TABLE_SLOTS);
  for (const row of rows) {
    for (const cell of row) {
      const end = startsBefore[cell.column + cell.colSpan] ?? columns;
      cell.column = startsBefore[cell.column] as number;
      cell.colSpan = end - cell.column;
    }
  }
  return { rows, columns, headRows, caption, declaredRows: undefined };
}

/** Gives each cell of a row group the first free slot of its row, as the HTML standard does. */
export function flowCells(group: PlacedCell[][]): void {
  const busyUntil: number[] = [];
  group.forEach((row, y) => {
    let column = 0;
    for (const cell of row) {
      while ((busyUntil[column] ?? 0) > y) column++;
      // A cell that states its column may skip ahead.
      cell.column = Math.max(column, cell.column);
      cell.rowSpan = Math.min(cell.rowSpan || Infinity, group.length - y);
      column = cell.column + cell.colSpan;
      if (cell.rowSpan === 1) continue;
      for (let x = cell.column; x < column; x++) busyUntil[x] = Math.max(busyUntil[x] ?? 0, y + cell.rowSpan);
    }
  });
}

/** A span attribute's value within the standard's bounds. */
export function spanOf(value: string | null, least: number, most: number): number {
  const span = value === null ? 1 : Number.parseInt(value, 10);
  return span >= least ? Math.min(span, most) : 1;
}
