import type { Nodes } from 'mdast';
import type { Block } from '../tree.ts';

const OWN_DIVISION = new Set<Nodes['type']>(['thematicBreak', 'heading', 'footnoteDefinition']);

/** A rule at either end, or before another rule, a heading or the footnotes, divides nothing. */
export function withoutIdleRules(blocks: Block[]): Block[] {
  const first = blocks.findIndex((block) => block.type !== 'thematicBreak');
  return blocks.filter((block, index) => {
    if (block.type !== 'thematicBreak') return true;
    const next = blocks[index + 1]?.type;
    return index > first && next !== undefined && !OWN_DIVISION.has(next);
  });
}
