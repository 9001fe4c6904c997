import type { Nodes, RootContent } from 'mdast';
import type { Block, GridCell } from '../tree.ts';

/** Each level indents every line below it, so without a limit the output would grow with the square of the depth. */
export const DEEPEST_BLOCK = 20;
/** A table written as a list takes this many levels. */
export const GRID_DEPTH = 3;
export const DEEPEST_INLINE = 32;

/** Visits the nodes in reading order, without recursion. `enter` says whether to go on to a node's children. */
export function walk(nodes: readonly Nodes[], enter: (node: Nodes) => boolean): void {
  const pending = nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!enter(node) || !('children' in node)) continue;
    for (let index = node.children.length - 1; index >= 0; index--) pending.push(node.children[index] as Nodes);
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

/** The blocks in order, without the lists and quotes around them. Tables stay whole. */
function unwrapped(blocks: RootContent[]): Block[] {
  const found: Block[] = [];
  walk(blocks, (node) => {
    if (node.type !== 'grid' && CONTAINERS.has(node.type)) return true;
    found.push(node as Block);
    return false;
  });
  return found;
}

/** The same content on one level. A table keeps its rows and columns, and the tables in its cells come after it. */
export function flatten(blocks: RootContent[]): Block[] {
  const flat: Block[] = [];
  const pending = unwrapped(blocks).reverse();
  for (let block = pending.pop(); block; block = pending.pop()) {
    if (block.type !== 'grid') {
      flat.push(block);
      continue;
    }
    const inner: Block[] = [];
    const withoutTables = (cell: GridCell): GridCell => {
      const children: Block[] = [];
      for (const child of unwrapped(cell.children)) (child.type === 'grid' ? inner : children).push(child);
      return { ...cell, children };
    };
    flat.push({
      ...block,
      children: block.children.map((row) => ({ ...row, children: row.children.map(withoutTables) })),
    });
    for (const table of inner.reverse()) pending.push(table);
  }
  return flat;
}
