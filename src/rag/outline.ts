import type { Heading, Root, RootContent } from 'mdast';
import { plainText } from '../document/text.ts';

export interface Section {
  /** Its position in the outline. */
  id: number;
  /** 1 to 6; 0 for the text before the first heading. */
  depth: number;
  title: string;
  heading?: Heading;
  /** The id of the section that this one is part of. */
  parent?: number;
  /** Its heading and its own blocks, without those of its subsections. */
  blocks: RootContent[];
}

/** The sections in reading order. Every top-level block is in exactly one. */
export function outline(tree: Root): Section[] {
  const sections: Section[] = [];
  let open: Section[] = [];
  for (const block of tree.children) {
    const current = sections.at(-1);
    if (block.type === 'heading') {
      open = open.filter(({ depth }) => depth < block.depth);
      const parent = open.at(-1);
      const section: Section = {
        id: sections.length,
        depth: block.depth,
        title: plainText(block),
        heading: block,
        ...(parent && { parent: parent.id }),
        blocks: [block],
      };
      open.push(section);
      sections.push(section);
    } else if (current) current.blocks.push(block);
    else sections.push({ id: 0, depth: 0, title: '', blocks: [block] });
  }
  return sections;
}

/** A copy of the tree without these sections and their subsections. */
export function withoutSections(tree: Root, ids: Iterable<number>): Root {
  const gone = new Set(ids);
  const sections = outline(tree);
  for (const { id, parent } of sections) if (parent !== undefined && gone.has(parent)) gone.add(id);
  return { ...tree, children: sections.flatMap(({ id, blocks }) => (gone.has(id) ? [] : blocks)) };
}
