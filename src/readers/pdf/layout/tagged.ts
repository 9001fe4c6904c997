// Tables that the file's tags declare. They give rows and cells; the columns still come from where the cells stand.
import type { Run, Tag } from '../page.ts';
import { columnsOf, placeIn } from './aligned.ts';
import type { Table } from './cells.ts';
import { least, most } from './lines.ts';

function groupsOf(runs: Run[], tagOf: (run: Run) => Tag | undefined): Run[][] {
  const groups = new Map<Tag | undefined, Run[]>();
  for (const run of runs) groups.get(tagOf(run))?.push(run) ?? groups.set(tagOf(run), [run]);
  groups.delete(undefined);
  return [...groups.values()];
}

const spanAround = (runs: Run[]) => ({
  runs,
  left: least(runs, ({ left }) => left),
  right: most(runs, ({ right }) => right),
});

export function taggedTables(all: Run[]): Table[] {
  return groupsOf(all, ({ tag }) => tag?.row?.table).flatMap((runs) => {
    const rows = groupsOf(runs, ({ tag }) => tag?.row).map((row) => groupsOf(row, ({ tag }) => tag).map(spanAround));
    const columns = columnsOf(rows);
    const isFull = rows.every(({ length }) => length === rows[0]?.length);
    const cells = rows.flatMap((row, y) =>
      row.map((cell, x) => ({
        row: y,
        rowSpan: 1,
        runs: cell.runs,
        ...(isFull ? { column: x, colSpan: 1 } : placeIn(columns, cell)),
      })),
    );
    const clashes = cells.some(
      (cell, at) =>
        cell.column < 0 ||
        (cells[at + 1]?.row === cell.row && (cells[at + 1]?.column ?? 0) < cell.column + cell.colSpan),
    );
    return rows.length > 1 && columns.length > 1 && !clashes ? { cells } : [];
  });
}
