// Cuts a page at its gutters, into regions in reading order.
import type { Run } from '../page.ts';
import { least, most, piecesOf, type Row, rowsOf, split, sum } from './lines.ts';

export interface Region {
  runs: Run[];
  /** Where it has a neighbour, and so is not as wide as the page's text. */
  isColumn: boolean;
}

/** In ems. */
const NARROWEST_GUTTER = 0.7;
const NARROWEST_COLUMN = 7;
const MOST_CANDIDATES = 8;
/** Such as the names of authors, which are centred and so start nowhere twice. */
const FEW_RUNS = 40;
const DEEPEST_CUT = 8;

const topOf = ({ baseline, size }: Run) => baseline - size * 0.7;
const widthOf = (runs: (Run | Row)[]) => most(runs, ({ right }) => right) - least(runs, ({ left }) => left);

/** The stretches that were drawn on one side before the file turned to the other. */
function turnsOf(left: Run[], right: Run[]): Run[][] {
  const onLeft = new Set(left);
  return split(
    [...left, ...right].sort((a, b) => a.order - b.order),
    (a, b) => onLeft.has(a) !== onLeft.has(b),
  );
}

/** Whether these are lines of running text: long, and most of them as long as the longest. */
function isProse(rows: Row[], em: number): boolean {
  const [width, right] = [widthOf(rows), most(rows, (row) => row.right)];
  const isFull = (row: Row) =>
    right - row.right < width / 6 &&
    sum(row.runs, (run) => (run.font.monospace ? 0 : run.right - run.left)) > width * 0.7;
  return width > 12 * em && rows.length >= 6 && rows.filter(isFull).length >= rows.length * 0.7;
}

/**
 * A table has gutters too. But a file draws a table row by row, and text column by column; and where it keeps no such
 * order, the sides must look like prose.
 */
export function areColumns(left: Run[], right: Run[], em: number): boolean {
  if (left.length < 2 || right.length < 2 || Math.min(widthOf(left), widthOf(right)) < NARROWEST_COLUMN * em)
    return false;
  const [leftRows, rightRows] = [rowsOf(left), rowsOf(right)];
  const overlap =
    Math.min(
      most(left, ({ baseline }) => baseline),
      most(right, ({ baseline }) => baseline),
    ) - Math.max(least(left, topOf), least(right, topOf));
  if (overlap < em * 1.5) return false;
  const turns = turnsOf(left, right);
  const rows = Math.min(leftRows.length, rightRows.length);
  if (turns.length === 2 || turns.length <= rows / 4) return true;
  const balance = widthOf(left) / widthOf(right);
  return balance > 0.8 && balance < 1.25 && isProse(leftRows, em) && isProse(rightRows, em);
}

/** The runs that lie beside each other at `x`, for each stretch of the page where nothing crosses it. */
function* sidesAt(x: number, runs: Run[], em: number): Generator<[Run[], Run[]]> {
  const crosses = ({ left, right }: Run) => left < x && right > x - NARROWEST_GUTTER * em;
  const rows = split(runs, (before, run, [first = before]) => run.baseline - first.baseline > em / 2);
  for (const band of split(rows, (before, row) => before.some(crosses) || row.some(crosses))) {
    if (band.length === 1 && band[0]?.some(crosses)) continue;
    const all = band.flat();
    const [left, right] = [all.filter((run) => run.left < x), all.filter((run) => run.left >= x)];
    // Authors may stand side by side above the columns, and so take turns of their own.
    const turns = turnsOf(left, right);
    for (const [index, turn] of turns.entries()) {
      const sides: [Run[], Run[]] = [turn, turns[index + 1] ?? []];
      const isMost = turns.length > 2 && turn.length + sides[1].length > all.length * 0.6;
      if (isMost && (turn[0] as Run).left < x && sides.every((side) => rowsOf(side).length > 4)) yield sides;
    }
    // What follows both columns, or comes before both, belongs to neither.
    const [bottom, last] = [most(right, ({ baseline }) => baseline), most(right, ({ order }) => order)];
    const [top, first] = [least(left, topOf), least(left, ({ order }) => order)];
    yield [
      left.filter((run) => topOf(run) < bottom || run.order < last),
      right.filter((run) => run.baseline > top || run.order > first),
    ];
  }
}

function cut(runs: Run[], isColumn: boolean, em: number, depth: number): Region[] {
  if (runs.length === 0) return [];
  const margin = least(runs, ({ left }) => left) + NARROWEST_COLUMN * em;
  const starts = rowsOf(runs)
    .flatMap((row) => piecesOf(row, NARROWEST_GUTTER))
    .map(([first]) => first?.left ?? 0)
    .filter((left) => left > margin)
    .sort((a, b) => a - b);
  const candidates = split(starts, (before, left, [first = before]) => left - first > 1)
    .filter(({ length }) => length > 1 || runs.length <= FEW_RUNS)
    .sort((a, b) => b.length - a.length)
    .slice(0, depth < DEEPEST_CUT ? MOST_CANDIDATES : 0);
  // An indented first line, or a list, is the commonest start in some columns.
  const gutters = new Set(candidates.flatMap(([x = 0]) => [x - 0.5, x - 0.5 - em * 0.6]));
  let best: [Run[], Run[]] = [[], []];
  for (const x of gutters) {
    for (const [left, right] of sidesAt(x, runs, em)) {
      if (left.length + right.length > best[0].length + best[1].length && areColumns(left, right, em))
        best = [left, right];
    }
  }
  const inside = new Set(best.flat());
  if (inside.size === 0) return [{ runs, isColumn }];
  const top = least(best[0], ({ baseline }) => baseline);
  const rest = runs.filter((run) => !inside.has(run));
  const isRightToLeft =
    least(best[1], ({ order }) => order) < least(best[0], ({ order }) => order) &&
    best[1].some(({ text }) => /[\u0590-\u06ff]/.test(text));
  return [
    ...cut(
      rest.filter(({ baseline }) => baseline < top),
      isColumn,
      em,
      depth + 1,
    ),
    ...(isRightToLeft ? best.toReversed() : best).flatMap((side) => cut(side, true, em, depth + 1)),
    ...cut(
      rest.filter(({ baseline }) => baseline >= top),
      isColumn,
      em,
      depth + 1,
    ),
  ];
}

export const regionsOf = (runs: Run[], em: number): Region[] =>
  cut(
    runs.toSorted((a, b) => a.baseline - b.baseline),
    false,
    em,
    0,
  );
