import { pastLimit } from '../document/limits.ts';

export const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_LINES = 1_000_000;
/** Blocks, cells, links and other marks in a text or Markdown file. As many fit in a heap of 2 GB. */
const MAX_NODES = 4_000_000;
/** Lists and quotations inside one another, in a text or Markdown file. */
export const MAX_NESTING = 100;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw pastLimit('megabytes', MAX_FILE_BYTES >> 20);
}

export function checkLines(text: string): void {
  const ends = /[\n\v\f\x85\u2028\u2029]/g;
  for (let lines = 1; ends.test(text); lines++) {
    if (lines > MAX_LINES) throw pastLimit('lines', MAX_LINES);
  }
}

export function checkNodes(nodes: number): void {
  if (nodes > MAX_NODES) throw pastLimit('nodes', MAX_NODES);
}

/** Refuses a huge table before any time goes into its lines. A cell is two nodes, with its paragraph. */
export function checkCells(text: string): void {
  const ends = /\S *[\t|│]/g;
  for (let cells = 1; ends.test(text); cells++) checkNodes(2 * cells);
}

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) throw pastLimit('levels', MAX_NESTING);
}
