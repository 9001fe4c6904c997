// What an id in a result stands for. Ids follow from the page alone, so they hold for every rendering of it.
import { cleanRemoved } from '../document/clean.ts';
import type { Analysis } from './analysis.ts';
import { holderOf, type PageBlock } from './blocks.ts';
import { attribute } from './snapshot/dom.ts';
import { isDraft } from './snapshot/fields.ts';
import { contains, isElement, type Page, type PageElement, type PageNode } from './snapshot/nodes.ts';
import { squash, textIn } from './snapshot/query.ts';

// In turn, ids number: each node's blocks, each node exactly, each node with its like, the groups, and every span of blocks.
export const exactId = ({ page }: Analysis, node: PageNode): number => page.nodes.length + node.index;
export const alikeId = ({ page }: Analysis, node: PageNode): number => 2 * page.nodes.length + node.index;
export const groupId = ({ page }: Analysis, group: number): number => 3 * page.nodes.length + group;
export const spanId = (analysis: Analysis, first: PageBlock, last: PageBlock): number =>
  groupId(analysis, analysis.groups.length) + first.index * analysis.blocks.length + last.index;

/** The nodes of an id that stands for less than whole blocks. */
export function nodesOf({ page, verdicts }: Analysis, id: number): PageNode[] | undefined {
  const { nodes } = page;
  const node = id >= nodes.length && id < 3 * nodes.length ? nodes[id % nodes.length] : undefined;
  if (!node || id < 2 * nodes.length) return node && [node];
  const likeness = likenessOf(page, node);
  const isDropped = (each: PageNode) => verdicts[firstBlockIn(page, each)]?.decision === 'drop';
  return nodes.filter(
    (other) =>
      other.tag === node.tag &&
      other.size === node.size &&
      other.hidden === node.hidden &&
      isDropped(other) === isDropped(node) &&
      likenessOf(page, other) === likeness,
  );
}

/** Equal for buttons with the same words, and for all images. */
export const likenessOf = (page: Page, node: PageNode): string => `${node.tag} ${node.size} ${textIn(page, node)}`;

function firstBlockIn({ nodes }: Page, node: PageNode): number {
  let index = node.index;
  while (index < node.end - 1 && (nodes[index] as PageNode).block < 0) index++;
  return (nodes[index] as PageNode).block;
}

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

export const elementAt = (node: PageNode): PageElement => (isElement(node) ? node : (node.parent as PageElement));

/** The live elements behind a region or a block of the tree, to highlight them. */
export function elementsOf(analysis: Analysis, id: number): Element[] {
  const parts = nodesOf(analysis, id);
  if (parts) return parts.map((part) => elementAt(part).dom);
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
    while (outer.parent?.parent && !reaches(outer.parent) && outer.parent.block < 0) outer = outer.parent;
    elements.push(outer);
  }
  return elements.map(({ dom }) => dom);
}

const NAMES = ['alt', 'aria-label', 'title', 'placeholder'];

/** What has no words of its own goes by its name, and so does a text area: its words are the user's. */
function wordsOf(page: Page, node: PageNode): string {
  if (!isElement(node) || (node.size > 0 && node.tag !== 'textarea')) return textIn(page, node);
  return squash(NAMES.map((name) => attribute(node, name)).find(Boolean) ?? '');
}

export const textOfNodes = (page: Page, nodes: PageNode[]): string =>
  cleanRemoved([...new Set(nodes.map((node) => wordsOf(page, node)))].filter(Boolean).join('\n'));

/** A framework may mirror a draft into the page's text. */
function withoutDrafts(page: Page, { index, element, first, text, controlSize }: PageBlock): string {
  let left = text;
  for (let at = first.index; controlSize > 0 && at < element.end; at++) {
    const { block, hidden, parent, text: words } = page.nodes[at] as PageNode;
    if (block > index && !hidden) break;
    if (words && parent?.tag === 'textarea' && isDraft(page, parent)) left = left.replace(squash(words), '').trim();
  }
  return left;
}

export const textOfBlocks = (page: Page, blocks: PageBlock[]): string =>
  cleanRemoved(blocks.flatMap((block) => withoutDrafts(page, block) || []).join('\n'));

export function textOf(analysis: Analysis, id: number): string {
  const node = analysis.page.nodes[id];
  const nodes = node && isElement(node) && node.breaksLine ? [node] : nodesOf(analysis, id);
  return nodes ? textOfNodes(analysis.page, nodes) : textOfBlocks(analysis.page, blocksOf(analysis, id));
}
