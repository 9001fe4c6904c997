// Tables that rules mark out: a lattice of cells, or level rules of one length with columns of text between them.
import { type Box, holds, type Page, type Run } from '../page.ts';
import { alignedTable, CELL_GAP, columnsOf, isWrapped, spanOf } from './aligned.ts';
import { type Cell, isNumeric, type Table } from './cells.ts';
import { codeness } from './code.ts';
import { areColumns } from './columns.ts';
import { least, most, piecesOf, type Row, rowOf, rowsOf, split } from './lines.ts';
import { taggedTables } from './tagged.ts';
import { CAPTION } from './wording.ts';

export interface PlacedTable extends Table {
  box: Box;
}

/** In points. */
const NEAR = 2;
/** A double rule is one border. */
const NARROWEST_CELL = 4;
const MOST_CELLS = 10_000;

const flip = ({ left, right, top, bottom }: Box): Box => ({ left: top, right: bottom, top: left, bottom: right });
const isIn = (box: Box, run: Run) => holds(box, (run.left + run.right) / 2, run.baseline - run.size / 3);
const around = (boxes: Box[]): Box => ({
  left: least(boxes, ({ left }) => left),
  right: most(boxes, ({ right }) => right),
  top: least(boxes, ({ top }) => top),
  bottom: most(boxes, ({ bottom }) => bottom),
});

/** Level rules, with those that were drawn a cell at a time joined up. */
function joined(rules: Box[]): Box[] {
  const level = rules
    .filter(({ left, right, top, bottom }) => right - left > bottom - top)
    .sort((a, b) => a.top - b.top);
  return split(level, (before, rule) => rule.top - before.top > 1).flatMap((line) => {
    const found: Box[] = [];
    for (const rule of line.sort((a, b) => a.left - b.left)) {
      const last = found.at(-1);
      if (last && rule.left - last.right < NEAR + 1) last.right = Math.max(last.right, rule.right);
      else found.push({ ...rule });
    }
    return found;
  });
}

const touch = (a: Box, b: Box) =>
  a.left < b.right + NEAR && b.left < a.right + NEAR && a.top < b.bottom + NEAR && b.top < a.bottom + NEAR;

function* lattices(level: Box[], upright: Box[]): Generator<[Box[], Box[]]> {
  const [freeLevel, freeUpright] = [new Set(level), new Set(upright)];
  for (const start of freeUpright) {
    const found: [Box[], Box[]] = [[], [start]];
    const pending: [Box, 0 | 1][] = [[start, 0]];
    freeUpright.delete(start);
    for (const [rule, side] of pending) {
      const free = side === 0 ? freeLevel : freeUpright;
      for (const other of free) {
        if (!touch(rule, other)) continue;
        free.delete(other);
        found[side].push(other);
        pending.push([other, side === 0 ? 1 : 0]);
      }
    }
    if (found[0].length > 0) yield found;
  }
}

const distinct = (values: number[]): number[] =>
  split(
    values.sort((a, b) => a - b),
    (before, value) => value - before > NARROWEST_CELL,
  ).map(([first = 0]) => first);

/** Where rows that no rule parts begin, in a strip between two rules. */
function unruledRows(runs: Run[], xs: number[], isRuledByRow: boolean): number[] {
  const columnOf = (run: Run) => xs.findIndex((x) => x > (run.left + run.right) / 2);
  const lines = rowsOf(runs).map((row) => split(row.runs, (a, b) => columnOf(a) !== columnOf(b)).map(rowOf));
  const areRecords = lines.every((line) => line.length > 1 && line.some(({ text }) => isNumeric(text)));
  if (isRuledByRow && !areRecords) return [];
  const columns = xs.slice(1).map((right, index) => ({ left: (xs[index] as number) + NEAR, right: right - NEAR }));
  const rows = split(lines, (_, line, above) => !isWrapped(line, above, columns));
  if (rows.filter(([line = []]) => line.length > 1).length < 2) return [];
  return rows.slice(1).map((row) => least(row.flat(), ({ baseline, size }) => baseline - size * 0.8));
}

function latticeTable(level: Box[], upright: Box[], all: Run[]): PlacedTable | undefined {
  const box = around([...level, ...upright]);
  const xs = distinct([box.left, box.right, ...upright.map(({ left }) => left)]);
  const ruled = distinct([box.top, box.bottom, ...level.map(({ top }) => top)]);
  if (xs.length < 3 || xs.length * ruled.length > MOST_CELLS) return undefined;
  const runs = all.filter((run) => isIn(box, run));
  const strips = ruled
    .slice(1)
    .map((bottom, index) => runs.filter((run) => isIn({ ...box, top: ruled[index] as number, bottom }, run)));
  // Some tables rule only a few of their columns.
  const pieces = rowsOf(runs).map((row) => piecesOf(row, CELL_GAP).map(rowOf));
  const isDivided = (line: Row[]) => line.length > xs.length - 1;
  if (pieces.filter(isDivided).length > pieces.length * 0.6) {
    const table = alignedTable(rowsOf(runs), level);
    return table && { ...table, box };
  }
  const added = strips.flatMap((strip, index) =>
    index === 0 && strips.length > 1 ? [] : unruledRows(strip, xs, strips.length > 3),
  );
  const ys = [...ruled, ...added].sort((a, b) => a - b);
  const middle = (values: number[], index: number) => ((values[index] as number) + (values[index + 1] as number)) / 2;
  const isDrawn = (rules: Box[], at: number, along: number) =>
    rules.some(
      ({ top, left, right }) => top > at - 1 && top < at + 2 * NARROWEST_CELL && left <= along && right >= along,
    );
  const flipped = upright.map(flip);
  const endsAtColumn = (x: number, y: number) =>
    x === xs.length - 1 || isDrawn(flipped, xs[x] as number, middle(ys, y));
  const endsAtRow = (x: number, y: number) =>
    y === ys.length - 1 || added.includes(ys[y] as number) || isDrawn(level, ys[y] as number, middle(xs, x));

  const cells: Cell[] = [];
  const owners: Cell[][] = ys.map(() => []);
  for (let row = 0; row < ys.length - 1; row++) {
    for (let column = 0; column < xs.length - 1; column++) {
      if (owners[row]?.[column]) continue;
      const cell: Cell = { row, column, rowSpan: 1, colSpan: 1, runs: [] };
      while (!endsAtColumn(column + cell.colSpan, row) && !owners[row]?.[column + cell.colSpan]) cell.colSpan++;
      while (!endsAtRow(column, row + cell.rowSpan)) cell.rowSpan++;
      for (const line of owners.slice(row, row + cell.rowSpan))
        for (let x = 0; x < cell.colSpan; x++) line[column + x] = cell;
      cells.push(cell);
    }
  }
  const indexIn = (values: number[], at: number) =>
    Math.min(
      values.length - 2,
      Math.max(
        0,
        values.findLastIndex((value) => value <= at),
      ),
    );
  for (const run of runs) owners[indexIn(ys, run.baseline - run.size / 3)]?.[indexIn(xs, run.left + 1)]?.runs.push(run);
  const filled = cells.filter((cell) => cell.runs.length > 0);
  const count = (of: (cell: Cell) => number) => new Set(filled.map(of)).size;
  // The grid of a chart is mostly empty.
  const isTable = count(({ row }) => row) > 1 && count(({ column }) => column) > 1 && filled.length > cells.length / 4;
  return isTable ? { cells, box } : undefined;
}

/** The tables between level rules of one length. */
function* openTables(rules: Box[], level: Box[], all: Run[], em: number): Generator<PlacedTable> {
  const strips = rules.slice(1).map((rule, index) => {
    const box = around([rule, rules[index] as Box]);
    const runs = all.filter(
      (run) => run.baseline > box.top && run.baseline < box.bottom && run.left < box.right && run.right > box.left,
    );
    const rows = rowsOf(runs);
    const pieces = rows.map((row) => piecesOf(row, CELL_GAP).map(rowOf));
    const [, second] = columnsOf(pieces);
    const edges = [box.top, ...rows.map(({ baseline }) => baseline), box.bottom];
    const isCompact = edges.every((y, at) => y - (edges[at - 1] ?? y) < 4 * em);
    const isInside = runs.every(({ left, right }) => left > box.left - em && right < box.right + em);
    const isText =
      second &&
      rows.length > 8 &&
      areColumns(
        runs.filter(({ left }) => left < second.left),
        runs.filter(({ left }) => left >= second.left),
        em,
      );
    const isCrossed = (line: Row[]) =>
      second && line.some(({ left, right }) => left < second.left - em && right > second.left + em);
    // The rules of a page's head and foot enclose its text, where a stray line has a wide gap.
    const isSparse = rows.length > 10 && pieces.filter(({ length }) => length > 1).length < rows.length / 5;
    const isDivided =
      second !== undefined && !isText && !isSparse && pieces.filter(isCrossed).length <= rows.length / 3;
    const fits =
      isCompact && isInside && (isDivided || rows.length < 2) && !rows.some(({ text }) => CAPTION.test(text));
    return { box, rows, fits, isDivided };
  });
  const claimed = new Set(
    strips.filter(({ fits, isDivided }) => fits && isDivided).flatMap(({ rows }) => rows.flatMap(({ runs }) => runs)),
  );
  for (const group of split(strips, (before, strip) => !before.fits || !strip.fits)) {
    const used = group.slice(
      group.findIndex(({ isDivided }) => isDivided),
      group.findLastIndex(({ isDivided }) => isDivided) + 1,
    );
    if (!group[0]?.fits || used.length === 0) continue;
    const box = around(used.map((strip) => strip.box));
    const inner = used.flatMap((strip) => strip.rows);
    // The header may have no rule above it, and the last row none below.
    const columns = columnsOf(inner.map((row) => piecesOf(row, CELL_GAP).map(rowOf)));
    const outer = (top: number, bottom: number) =>
      rowsOf(
        all.filter(
          (run) => !claimed.has(run) && holds({ ...box, top, bottom }, (run.left + run.right) / 2, run.baseline),
        ),
      ).filter((row) => {
        const pieces = piecesOf(row, CELL_GAP).map(rowOf);
        return (
          pieces.length >= Math.max(2, columns.length - 1) &&
          columnsOf([columns, pieces]).length === columns.length &&
          pieces.every((piece) => spanOf(piece, columns) === 1)
        );
      });
    const rows = [...outer(box.top - 1.8 * em, box.top), ...inner, ...outer(box.bottom, box.bottom + 1.6 * em)];
    // A listing is often ruled above and below, and has columns of its own.
    const isParted = rows.length > inner.length || used.filter((strip) => strip.rows.length > 0).length > 1;
    if (!isParted || rows.every((row) => codeness(row) === 'yes' || piecesOf(row, CELL_GAP).length < 2)) continue;
    const table = alignedTable(
      rows,
      level.filter((rule) => touch(rule, box)),
    );
    if (!table) continue;
    for (const run of rows.flatMap(({ runs }) => runs)) claimed.add(run);
    yield { ...table, box };
  }
}

/** Takes their text out of the page. A lattice comes before tags, as it also shows which cells span rows. */
export function takeRuledTables(page: Page, em: number): PlacedTable[] {
  const tables: PlacedTable[] = [];
  const take = (table: PlacedTable | undefined) => {
    if (!table) return;
    const taken = new Set(table.cells.flatMap(({ runs }) => runs));
    page.runs = page.runs.filter((run) => !taken.has(run));
    tables.push(table);
  };
  const level = joined(page.rules);
  const upright = joined(page.rules.map(flip)).map(flip);
  for (const lattice of lattices(level, upright)) take(latticeTable(...lattice, page.runs));
  for (const table of taggedTables(page.runs)) {
    const boxes = table.cells.flatMap(({ runs }) =>
      runs.map(({ left, right, baseline, size }) => ({ left, right, top: baseline - size, bottom: baseline })),
    );
    take({ ...table, box: around(boxes) });
  }
  const free = level.filter((rule) => rule.right - rule.left > 5 * em && !tables.some(({ box }) => touch(box, rule)));
  const byLeft = split(
    free.sort((a, b) => a.left - b.left),
    (before, rule) => rule.left - before.left > NEAR,
  );
  for (const rules of byLeft.flatMap((group) =>
    split(
      group.sort((a, b) => a.right - b.right),
      (before, rule) => rule.right - before.right > NEAR,
    ),
  )) {
    for (const table of openTables(
      rules.sort((a, b) => a.top - b.top),
      level,
      page.runs,
      em,
    ))
      take(table);
  }
  return tables;
}
