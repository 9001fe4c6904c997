// Runs on one baseline, with their superscripts and subscripts, make a line.
import type { Block } from '../../../document/tree.ts';
import type { Run } from '../page.ts';
import { isSpace } from '../runs.ts';

/** One column of one page. The lines in it share this object. */
export interface Column {
  page: number;
  left: number;
  right: number;
}

export interface Row {
  /** From left to right. */
  runs: Run[];
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

export interface Line extends Row {
  column: Column;
  /** A table or a note that stands here in place of text. */
  block?: Block;
}

export const sum = <Item>(items: Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);
export const least = <Item>(items: Item[], of: (item: Item) => number): number =>
  items.reduce((found, item) => Math.min(found, of(item)), Infinity);
export const most = <Item>(items: Item[], of: (item: Item) => number): number => -least(items, (item) => -of(item));

/** The key with the greatest weight. */
export function commonest<Item>(
  items: Item[],
  keyOf: (item: Item) => number,
  weightOf: (item: Item) => number = () => 1,
) {
  const weights = new Map<number, number>();
  for (const item of items) weights.set(keyOf(item), (weights.get(keyOf(item)) ?? 0) + weightOf(item));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Neighbours in a list, parted wherever `parts` says. */
export function split<Item>(items: Item[], parts: (before: Item, item: Item, group: Item[]) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && !parts(group.at(-1) as Item, item, group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

export const lengthOf = ({ text }: { text: string }): number => text.length;
export const indentOf = (line: Line): number => line.left - line.column.left;
export const sizeOf = (runs: Run[]): number => commonest(runs, ({ size }) => Math.round(size * 10) / 10, lengthOf) ?? 0;
export const isBold = (runs: Run[]): boolean =>
  runs.some(({ font }) => font.bold) &&
  runs.every(({ font, text }) => font.bold || font.monospace || !/[a-z]{2}/i.test(text));

/** What texts are compared by, when their punctuation, spaces and case may differ. */
export const gistOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

export function isSpaced(before: Run, run: Run): boolean {
  const gap = (run.left - before.right) / Math.max(before.size, run.size);
  return run.spaced ? gap > 0.05 : isSpace(gap, before.text.slice(-1), run.text.charAt(0));
}

export function rowOf(runs: Run[]): Row {
  const only = runs.length === 1 ? runs[0] : undefined;
  // Code is often set smaller than the sentence around it.
  const prose = runs.filter(({ font, text }) => !font.monospace && /\p{L}{2}/u.test(text));
  const size = only?.size ?? sizeOf(prose.length > 0 ? prose : runs);
  return {
    runs,
    text:
      only?.text ??
      runs.map((run, index) => (index > 0 && isSpaced(runs[index - 1] as Run, run) ? ' ' : '') + run.text).join(''),
    left: runs[0]?.left ?? 0,
    right: most(runs, ({ right }) => right),
    baseline:
      only?.baseline ??
      commonest(
        runs,
        ({ baseline }) => baseline,
        (run) => run.text.length * run.size ** 2,
      ) ??
      0,
    size,
  };
}

/** Bold is sometimes made by drawing a text twice. */
const isOverprint = (run: Run, before: Run | undefined): boolean =>
  before?.text === run.text &&
  run.left - before.left < run.size / 10 &&
  Math.abs(run.baseline - before.baseline) < run.size / 10;

/** From top to bottom. */
export function rowsOf(runs: Run[]): Row[] {
  const levels = split(
    runs.toSorted((a, b) => a.baseline - b.baseline),
    (before, run, [first = before]) => run.baseline - first.baseline > Math.min(first.size, run.size) / 5,
  ).map((level) => ({
    runs: level,
    baseline: (level[0] as Run).baseline,
    size: most(level, ({ size }) => size),
    weight: most(level, ({ size }) => Math.round(size)) * 1e4 + sum(level, lengthOf),
    isTaken: false,
  }));
  for (const index of [...levels.keys()].sort((a, b) => (levels[b]?.weight ?? 0) - (levels[a]?.weight ?? 0))) {
    const host = levels[index];
    if (!host || host.isTaken) continue;
    for (const script of levels.slice(Math.max(0, index - 4), index + 5)) {
      const rise = (host.baseline - script.baseline) / host.size;
      if (script.isTaken || script.weight >= host.weight || rise > 0.55 || rise < -0.4) continue;
      host.runs = host.runs.concat(script.runs);
      script.isTaken = true;
    }
  }
  return levels
    .filter(({ isTaken }) => !isTaken)
    .map((level) =>
      rowOf(level.runs.sort((a, b) => a.left - b.left).filter((run, index, all) => !isOverprint(run, all[index - 1]))),
    );
}

/** The parts of a row that gaps of at least so many ems keep apart. */
export const piecesOf = (row: Row, gap: number): Run[][] =>
  split(row.runs, (before, run) => run.left - before.right >= gap * row.size);
