import type { Metadata } from '../document/tree.ts';
import { holderOf, type PageBlock } from './blocks.ts';
import type { Sources } from './label/context.ts';
import type { Verdict } from './score/verdict.ts';
import { contains, isElement, type PageElement, type PageNode } from './snapshot/nodes.ts';
import { textIn } from './snapshot/query.ts';
import type { Selected } from './snapshot/selection.ts';
import type { Warning } from './warnings.ts';

/** A page, read and scored. Every mode and every override is rendered from it. */
export interface Analysis extends Sources {
  blocks: PageBlock[];
  verdicts: Verdict[];
  /** The blocks that are not simply kept, by region. */
  groups: PageBlock[][];
  titleBlock: PageBlock | undefined;
  metadata: Metadata;
  selection: Selected | undefined;
  warnings: Warning[];
}

// Ids number the nodes, then the groups, then every span of blocks from a first to a last.
export const groupId = ({ page }: Analysis, group: number): number => page.nodes.length + group;
export const spanId = (analysis: Analysis, first: PageBlock, last: PageBlock): number =>
  groupId(analysis, analysis.groups.length) + first.index * analysis.blocks.length + last.index;

export function blocksOf(analysis: Analysis, id: number): PageBlock[] {
  const node = analysis.page.nodes[id];
  if (node) return blocksIn(analysis, node);
  const { blocks, groups } = analysis;
  const span = id - groupId(analysis, groups.length);
  if (span < 0) return groups[id - groupId(analysis, 0)] ?? [];
  return blocks
    .slice(Math.floor(span / blocks.length), (span % blocks.length) + 1)
    .filter(({ kind }) => kind !== 'hidden');
}

export function blocksIn({ page, blocks }: Analysis, scope: PageNode): PageBlock[] {
  const found = new Set<PageBlock>();
  for (let index = scope.index; index < scope.end; index++) {
    const block = blocks[(page.nodes[index] as PageNode).block];
    if (block) found.add(block);
  }
  return [...found];
}

/** The live elements behind a region or a block of the tree, to highlight them. */
export function elementsOf(analysis: Analysis, id: number): Element[] {
  const node = analysis.page.nodes[id];
  if (node && isElement(node) && node.breaksLine) return [node.dom];
  const blocks = blocksOf(analysis, id);
  const own = new Set(blocks);
  // An element holds only the region if it does not reach the visible blocks on either side of it.
  const isOutside = (block: PageBlock) => !own.has(block) && (block.kind !== 'hidden' || blocks[0]?.kind === 'hidden');
  const elements: PageElement[] = [];
  for (const block of blocks) {
    const last = elements.at(-1);
    if (last && contains(last, block.first)) continue;
    const before = analysis.blocks.findLast((other) => other.index < block.index && isOutside(other));
    const after = analysis.blocks.find((other) => other.index > block.index && isOutside(other));
    const reaches = (outer: PageElement) => [before, after].some((other) => other && contains(outer, other.first));
    let outer = holderOf(analysis.page, block);
    while (outer.parent?.parent && !reaches(outer.parent)) outer = outer.parent;
    elements.push(outer);
  }
  return elements.map(({ dom }) => dom);
}

export function textOf(analysis: Analysis, id: number): string {
  const node = analysis.page.nodes[id];
  if (node && isElement(node) && node.breaksLine) return textIn(analysis.page, node);
  return blocksOf(analysis, id)
    .map(({ text }) => text)
    .join('\n');
}
