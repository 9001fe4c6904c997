// Assembles the cells that were seen, a few columns at a time, into one grid. Pure.
import type { Block, Grid, GridRow } from '../document/tree.ts';

/** `start` and `end` are column indexes, or pixels from the left of the content. */
export interface Cell {
  start: number;
  end: number;
  rowSpan: number;
  header: boolean;
  /** Characters of text: of two sights of a cell, the fuller is kept. */
  size: number;
  blocks: Block[];
}

/** `slack` is how far two sights of one column may differ. */
export function addCells(row: Cell[], cells: Cell[], slack: number): void {
  for (const cell of cells) {
    const at = row.findIndex(({ start }) => Math.abs(start - cell.start) <= slack);
    if (at < 0) row.push(cell);
    else if (cell.size > (row[at] as Cell).size) row[at] = cell;
  }
}

export function assemble(head: Cell[][], body: Cell[][], slack: number): Grid {
  // The body decides where columns start: a header's cells may be set a little aside, or span several.
  const starts: number[] = [];
  const addStarts = (rows: Cell[][], reach: number) => {
    const all = new Set(rows.flatMap((row) => row.map(({ start }) => Math.round(start))));
    for (const start of all) if (!starts.some((known) => Math.abs(known - start) <= reach)) starts.push(start);
  };
  addStarts(body, slack);
  addStarts(
    head.map((row) => row.filter(({ size }) => size > 0)),
    4 * slack,
  );
  starts.sort((a, b) => a - b);
  const columnAt = (x: number) => starts.filter((start) => start < x - 4 * slack).length;

  const rows = [...head, ...body];
  const busyUntil: number[] = [];
  const children = rows.map((cells, y): GridRow => {
    const row: GridRow = { type: 'gridRow', children: [] };
    const lastRow = y < head.length ? head.length : rows.length;
    const placed = cells.toSorted((a, b) => a.start - b.start).map((cell) => ({ cell, column: columnAt(cell.start) }));
    placed.forEach(({ cell, column }, at) => {
      const next = placed[at + 1]?.column ?? starts.length;
      // A row that a window starts with repeats the cell that reaches into it.
      if (column >= next || (busyUntil[column] ?? 0) > y) return;
      const colSpan = Math.max(Math.min(columnAt(cell.end), next) - column, 1);
      const rowSpan = Math.min(cell.rowSpan, lastRow - y);
      for (let x = column; x < column + colSpan; x++) busyUntil[x] = y + rowSpan;
      row.children.push({
        type: 'gridCell',
        column,
        rowSpan,
        colSpan,
        header: cell.header || y < head.length,
        children: cell.blocks,
      });
    });
    return row;
  });
  return { type: 'grid', columns: starts.length, headerRows: head.length, children };
}
