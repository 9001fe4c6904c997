// A grid made ready for writing: no empty rows or columns, a header path for each column, row spans filled down.
import { paragraph, text } from '../../build.ts';
import { plainText } from '../../text.ts';
import type { Block, Grid, GridCell, Inline } from '../../tree.ts';
import { echoOf, inlinesOf, isBlank } from './cells.ts';

/** A cell that is not empty, over the columns from `start` up to `end`. */
export interface Entry {
  start: number;
  end: number;
  header: boolean;
  blocks: Block[];
}

/** One header cell. The columns under it share the object. */
export interface Label {
  inlines: Inline[];
  text: string;
}

export interface Sheet {
  /** The caption, and header rows that are one cell across the whole table. */
  captions: Inline[][];
  /** For each column, its headers from the top down. */
  paths: Label[][];
  rows: Entry[][];
  merged: boolean;
  /** The first of the rows that sum up the table. */
  footer?: Entry[] | undefined;
}

/** A table whose spans or gaps cover more slots than this for each cell would outgrow its page if all were written. */
export const MOST_SLOTS_PER_CELL = 24;

export const spansAll = (row: Entry[], columns: number): boolean =>
  columns > 1 && row[0]?.start === 0 && row[0].end === columns;

function labelOf(blocks: Block[]): Label {
  const inlines = inlinesOf(blocks, text(' ')).map((node) => (node.type === 'break' ? text(' ') : node));
  return { inlines, text: plainText(paragraph(inlines)).trim() };
}

function extendPaths(paths: Label[][], start: number, end: number, label: Label): void {
  for (const path of paths.slice(start, end)) if (!label.text || path.at(-1)?.text !== label.text) path.push(label);
}

/** For each column of the grid, the texts of its headers from the top down. */
export function headerPaths(grid: Grid): string[][] {
  const paths = Array.from({ length: grid.columns }, (): Label[] => []);
  for (const row of grid.children.slice(0, grid.headerRows)) {
    for (const cell of row.children) {
      if (!isBlank(cell)) extendPaths(paths, cell.column, cell.column + cell.colSpan, labelOf(cell.children));
    }
  }
  return paths.map((path) => path.map((label) => label.text));
}

/** For each column edge, how many columns before it have a cell that starts in them. The others add nothing. */
function keptBefore(rows: GridCell[][], columns: number): number[] {
  const edges = new Array<number>(columns + 1).fill(0);
  for (const row of rows) for (const cell of row) edges[cell.column + 1] = 1;
  for (let edge = 1; edge <= columns; edge++) edges[edge] = (edges[edge] as number) + (edges[edge - 1] as number);
  return edges;
}

function fitsFilledDown(rows: GridCell[][]): boolean {
  let spare = 0;
  for (const row of rows) for (const cell of row) spare += MOST_SLOTS_PER_CELL - cell.rowSpan;
  return spare >= 0;
}

export function toSheet(grid: Grid): Sheet {
  const filled = grid.children.map((row) => row.children.filter((cell) => !isBlank(cell)));
  const edges = keptBefore(filled, grid.columns);
  const columns = edges.at(-1) ?? 0;
  const sheet: Sheet = {
    captions: grid.caption?.length ? [grid.caption] : [],
    paths: edges.slice(0, columns).map(() => []),
    rows: [],
    merged: false,
  };
  const fillsDown = fitsFilledDown(filled);
  let carried: { entry: Entry; until: number }[] = [];

  filled.forEach((cells, y) => {
    if (cells.length === 0) return;
    const inHeader = y < grid.headerRows;
    if (carried.length > 0) carried = carried.filter(({ until }) => until > y);
    const fromAbove = carried.map(({ entry }) => entry);
    const row = cells.map((cell): Entry => {
      const { column, colSpan, rowSpan, header, children: blocks } = cell;
      const entry = { start: edges[column] ?? 0, end: edges[column + colSpan] ?? columns, header, blocks };
      if (rowSpan > 1 && !inHeader && fillsDown) {
        carried.push({ entry: { ...entry, blocks: echoOf(blocks, rowSpan - 1, 'above') }, until: y + rowSpan });
      }
      return entry;
    });
    if (inHeader && row[0] && spansAll(row, columns)) {
      sheet.captions.push(labelOf(row[0].blocks).inlines);
      return;
    }
    sheet.merged ||= fromAbove.length > 0 || row.some(({ start, end }) => end - start > 1);
    if (inHeader) for (const { start, end, blocks } of row) extendPaths(sheet.paths, start, end, labelOf(blocks));
    else sheet.rows.push(fromAbove.length > 0 ? [...fromAbove, ...row].sort((a, b) => a.start - b.start) : row);
    if (grid.children[y]?.footer) sheet.footer ??= sheet.rows.at(-1);
  });
  return sheet;
}
