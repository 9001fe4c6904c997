// Learns a pass of trees with LightGBM, and packs it into the bytes that the engine reads.
import { LEAF, LEAF_STEP, LEAF_ZERO, NODE, type PackedForest } from '../src/page/score/forest.ts';
import { WIDTH } from '../src/page/score/model.ts';
import { fitModels, thin } from './python.ts';
import type { Sample } from './sample.ts';

type TreeNode =
  { leaf_value: number } | { split_feature: number; threshold: number; left_child: TreeNode; right_child: TreeNode };

export interface TreeSettings {
  num_iterations: number;
  num_leaves: number;
  learning_rate: number;
}

const SHARED_SETTINGS = {
  max_bin: 63,
  extra_trees: true,
  feature_fraction: 0.3,
  min_data_in_leaf: 200,
  lambda_l2: 200,
  num_threads: 1,
};

function bytesOf(node: TreeNode): number[] {
  if ('leaf_value' in node) {
    const value = Math.round(node.leaf_value / LEAF_STEP) + LEAF_ZERO;
    return [LEAF, value >> 8, value & 255];
  }
  const left = bytesOf(node.left_child);
  return [
    node.split_feature,
    Math.floor(node.threshold),
    1 + left.length / NODE,
    ...left,
    ...bytesOf(node.right_child),
  ];
}

function pack(trees: TreeNode[], leaves: number): PackedForest {
  const treeSize = 2 * leaves - 1;
  const nodes = Buffer.alloc(trees.length * treeSize * NODE);
  for (const [index, tree] of trees.entries()) nodes.set(bytesOf(tree), index * treeSize * NODE);
  return { nodes: nodes.toString('base64'), treeSize };
}

/** Returns a forest for each fold, and then one learned from every page. */
export function learnForests(
  samples: Sample[],
  settings: TreeSettings,
  lightest: number,
  takes: (sample: Sample, line: number) => boolean,
): PackedForest[] {
  const all = samples.flatMap((sample) =>
    sample.targets.flatMap((target, line) => {
      const row = sample.evidence.rows.subarray(line * WIDTH, (line + 1) * WIDTH);
      return takes(sample, line) ? { target, weight: sample.weights[line] as number, fold: sample.fold, row } : [];
    }),
  );
  const examples = thin(all, lightest);
  const rows = new Uint8Array(examples.length * WIDTH);
  for (const [index, { row }] of examples.entries()) rows.set(row, index * WIDTH);
  const job = { kind: 'trees', width: WIDTH, parameters: { ...SHARED_SETTINGS, ...settings } };
  return fitModels<TreeNode[]>(job, examples, { rows }).map((trees) => pack(trees, settings.num_leaves));
}
