// Gradient-boosted trees over rows of bytes.

/**
 * Trees lie one after another in preorder, three bytes a node. A split is its feature, its threshold and the number of
 * nodes to its right child; a leaf is `LEAF` and its value in two bytes.
 */
export const NODE = 3;
export const LEAF = 255;
export const LEAF_STEP = 1 / 2048;
export const LEAF_ZERO = 0x8000;

export interface PackedForest {
  /** Base64. */
  nodes: string;
  /** Every tree has this many nodes' room. */
  treeSize: number;
}

/** Returns the log-odds of the row that starts at `start`. */
export type Forest = (rows: Uint8ClampedArray, start: number) => number;

export function unpackForest(packed: PackedForest): Forest {
  const bytes = atob(packed.nodes);
  const nodes = new Uint8Array(bytes.length);
  for (let index = 0; index < bytes.length; index++) nodes[index] = bytes.charCodeAt(index);
  return (rows, start) => sumTrees(nodes, packed.treeSize * NODE, rows, start);
}

function sumTrees(nodes: Uint8Array, stride: number, rows: Uint8ClampedArray, start: number): number {
  let sum = 0;
  for (let tree = 0; tree < nodes.length; tree += stride) {
    let at = tree;
    for (let feature = nodes[at] as number; feature !== LEAF; feature = nodes[at] as number) {
      at += (rows[start + feature] as number) <= (nodes[at + 1] as number) ? NODE : NODE * (nodes[at + 2] as number);
    }
    sum += ((nodes[at + 1] as number) << 8) + (nodes[at + 2] as number) - LEAF_ZERO;
  }
  return sum * LEAF_STEP;
}
