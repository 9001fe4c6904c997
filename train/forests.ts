// Learns the trees with LightGBM, and packs them into the bytes that the engine reads.

import { WIDTH } from '../src/page/score/features/index.ts';
import { TOP } from '../src/page/score/features/scale.ts';
import { LEAF_STEP, LEAF_ZERO, LEAVES, NODE, TREE } from '../src/page/score/forest.ts';
import { fitModels, thin } from './python.ts';
import type { Sample } from './sample.ts';

type TreeNode =
  { leaf_value: number } | { split_feature: number; threshold: number; left_child: TreeNode; right_child: TreeNode };

/** Lines of one page are much alike, so the trees need strong brakes: random thresholds, few features, large leaves. */
const PARAMETERS = {
  num_leaves: LEAVES,
  max_bin: 63,
  extra_trees: true,
  feature_fraction: 0.25,
  min_data_in_leaf: 100,
  lambda_l2: 60,
  num_threads: 1,
};
const LIGHTEST = 0.005;

const twoBytes = (value: number): number[] => [value >> 7, value & 127];

function bytesOf(node: TreeNode): number[] {
  if ('leaf_value' in node) return [...twoBytes(Math.round(node.leaf_value / LEAF_STEP) + LEAF_ZERO), 0, 0];
  const left = bytesOf(node.left_child);
  const split = [...twoBytes(node.split_feature), Math.floor(node.threshold), 1 + left.length / NODE];
  return [...split, ...left, ...bytesOf(node.right_child)];
}

function pack(trees: TreeNode[]): DataView {
  const forest = new Uint8Array(trees.length * TREE);
  for (const [index, tree] of trees.entries()) forest.set(bytesOf(tree), index * TREE);
  return new DataView(forest.buffer);
}

export interface Fitted {
  forest: DataView;
  /** Rows in base64, and what LightGBM itself predicts for them. */
  examples: { row: string; logOdds: number }[];
}

/** Takes each tree's learning rate. Returns a forest for each fold, and then one learned from every page. */
export function learnForests(samples: Sample[], rates: number[]): Fitted[] {
  const all = samples.flatMap(({ targets, weights, fold, evidence }) =>
    targets.map((target, line) => {
      const row = evidence.rows.subarray(line * WIDTH, (line + 1) * WIDTH);
      return { target, weight: weights[line] as number, fold, row };
    }),
  );
  const examples = thin(all, LIGHTEST);
  const rows = new Uint8Array(examples.length * WIDTH);
  for (const [index, { row }] of examples.entries()) rows.set(row, index * WIDTH);
  const job = { kind: 'trees', width: WIDTH, parameters: PARAMETERS, rates };
  const fitted = fitModels<Omit<Fitted, 'forest'> & { trees: TreeNode[] }>(job, examples, {
    rows: rows.map((value) => Math.min(value, TOP)),
  });
  return fitted.map(({ trees, examples }) => ({ forest: pack(trees), examples }));
}
