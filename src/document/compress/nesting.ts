import type { Nodes, RootContent } from 'mdast';
import { paragraph } from '../build.ts';
import type { Block } from '../tree.ts';

/** Each level indents every line below it, so without a limit the output would grow with the square of the depth. */
export const DEEPEST_BLOCK = 20;
/** A table written as a list takes this many levels. */
export const GRID_DEPTH = 3;
export const DEEPEST_INLINE = 32;

/** Visits the nodes in reading order, without recursion. `enter` says whether to go on to a node's children. */
export function walk(nodes: readonly Nodes[], enter: (node: Nodes) => boolean): void {
  const pending = nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (enter(node) && 'children' in node) for (const child of node.children.toReversed()) pending.push(child);
  }
}

export const CONTAINERS = new Set<Nodes['type']>([
  'blockquote',
  'list',
  'listItem',
  'footnoteDefinition',
  'grid',
  'gridRow',
  'gridCell',
]);

/** The paragraphs, code and other leaves of the blocks, in order, without the containers around them. */
export function leafBlocks(blocks: RootContent[]): Block[] {
  const leaves: Block[] = [];
  walk(blocks, (node) => {
    if (node.type === 'grid' && node.caption) leaves.push(paragraph(node.caption));
    if (CONTAINERS.has(node.type)) return true;
    leaves.push(node as Block);
    return false;
  });
  return leaves;
}
