import type { FootnoteDefinition, Nodes, Root, RootContent } from 'mdast';
import { walk } from '../../document/compress/nesting.ts';

export interface Footnotes {
  /** Without the notes that `citedBy` gives. */
  tree: Root;
  /** The notes to write below these blocks. */
  citedBy(blocks: RootContent[]): FootnoteDefinition[];
}

/**
 * Takes the cited notes out of the tree, so that each chunk can have its own. A note that `isShort` rejects would
 * leave no room for its mark; it moves to just after the block that first cites it, and is split like any text.
 */
export function liftFootnotes(tree: Root, isShort: (note: FootnoteDefinition) => boolean): Footnotes {
  const notes = new Map<string, FootnoteDefinition>();
  for (const block of tree.children) {
    if (block.type === 'footnoteDefinition' && !notes.has(block.identifier)) notes.set(block.identifier, block);
  }
  if (notes.size === 0) return { tree, citedBy: () => [] };

  /** The wanted notes that the nodes cite, and those that these cite in turn. */
  function cited(nodes: Nodes[], wanted: (note: FootnoteDefinition) => boolean): FootnoteDefinition[] {
    const found = new Set<FootnoteDefinition>();
    const visit = (node: Nodes): boolean => {
      const note = node.type === 'footnoteReference' && notes.get(node.identifier);
      if (note && wanted(note)) found.add(note);
      if (node.type === 'grid' && node.caption) walk(node.caption, visit);
      return true;
    };
    walk(nodes, visit);
    for (const note of found) walk(note.children, visit);
    return [...found];
  }

  const moved = new Set<RootContent>();
  const short = new Set<FootnoteDefinition>();
  const placed = tree.children.flatMap((block) => {
    const first = block.type === 'footnoteDefinition' ? [] : cited([block], (note) => !moved.has(note));
    // Only a note that cites no other can be judged by its own length.
    const isLifted = (note: FootnoteDefinition) => isShort(note) && cited(note.children, () => true).length === 0;
    for (const note of first) {
      moved.add(note);
      if (isLifted(note)) short.add(note);
    }
    return [block, ...first.filter((note) => !short.has(note)).map((note) => ({ ...note }))];
  });
  return {
    tree: { ...tree, children: placed.filter((block) => !moved.has(block)) },
    citedBy: (blocks) => cited(blocks, (note) => short.has(note)),
  };
}
