// Gradient-boosted trees over rows of bytes.

/**
 * Trees lie one after another in preorder, each in `TREE` bytes. Every byte is below 128, so that the browser can
 * turn the stored text into bytes by itself. A split is its feature (two bytes), its threshold and the number of nodes
 * to its right child. A leaf is its value (two bytes) and two zeros.
 */
export const NODE = 4;
export const LEAVES = 24;
export const TREE = (2 * LEAVES - 1) * NODE;
export const LEAF_STEP = 1 / 1024;
export const LEAF_ZERO = 1 << 13;

/** After so many trees, a line that is plainly noise or plainly text is spared the rest. */
const EXITS = [
  { trees: 40, noise: -3.6, text: 2.4 },
  { trees: 100, noise: -3.2, text: 1.6 },
];

/** A view, so that a node is read in one piece. */
export const unpackForest = (base64: string): DataView => new DataView(new TextEncoder().encode(atob(base64)).buffer);

/** The log-odds of the row that begins at `start`. */
export function runForest(forest: DataView, rows: Uint8ClampedArray, start: number): number {
  let sum = 0;
  let from = 0;
  for (let stage = 0; stage < EXITS.length; stage++) {
    const { trees, noise, text } = EXITS[stage] as (typeof EXITS)[number];
    sum += sumTrees(forest, from, trees * TREE, rows, start);
    from = trees * TREE;
    // The trainer's draft has only the first trees.
    if (sum < noise || sum > text || from === forest.byteLength) return sum;
  }
  return sum + sumTrees(forest, from, forest.byteLength, rows, start);
}

/** The trees between two offsets in bytes. */
export function sumTrees(forest: DataView, from: number, to: number, rows: Uint8ClampedArray, start: number): number {
  let sum = 0;
  for (let at = from, tree = from; tree < to; ) {
    const node = forest.getInt32(at, true);
    const pair = ((node & 127) << 7) | ((node >> 8) & 127);
    const skip = node >> 24;
    if (skip) at += (rows[start + pair] as number) <= ((node >> 16) & 127) ? NODE : NODE * skip;
    else {
      sum += pair - LEAF_ZERO;
      at = tree += TREE;
    }
  }
  return sum * LEAF_STEP;
}
