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

export const unpackForest = (base64: string): Uint8Array => new TextEncoder().encode(atob(base64));

/** The log-odds of the row that begins at `start`. */
export function runForest(forest: Uint8Array, rows: Uint8ClampedArray, start: number): number {
  let sum = 0;
  let from = 0;
  for (let stage = 0; stage < EXITS.length; stage++) {
    const { trees, noise, text } = EXITS[stage] as (typeof EXITS)[number];
    sum += sumTrees(forest, from, trees * TREE, rows, start);
    if (sum < noise || sum > text) return sum;
    from = trees * TREE;
  }
  return sum + sumTrees(forest, from, forest.length, rows, start);
}

function sumTrees(forest: Uint8Array, from: number, to: number, rows: Uint8ClampedArray, start: number): number {
  let sum = 0;
  for (let at = from, tree = from; tree < to; ) {
    const pair = ((forest[at] as number) << 7) | (forest[at + 1] as number);
    const skip = forest[at + 3] as number;
    if (skip) at += (rows[start + pair] as number) <= (forest[at + 2] as number) ? NODE : NODE * skip;
    else {
      sum += pair - LEAF_ZERO;
      at = tree += TREE;
    }
  }
  return sum * LEAF_STEP;
}
