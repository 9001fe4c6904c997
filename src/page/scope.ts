// Turns the choice of blocks into the nodes to write.
import type { Analysis } from './analysis.ts';
import type { PageBlock } from './blocks.ts';
import type { Choice } from './choose.ts';
import type { Scope } from './label/context.ts';
import { Place } from './places.ts';
import { contains, isText, type PageElement, type PageNode } from './snapshot/nodes.ts';

export function includeWithAncestors(node: PageNode, included: Uint8Array): void {
  included[node.index] = 1;
  for (let outer = node.parent; outer && !included[outer.index]; outer = outer.parent) included[outer.index] = 1;
}

/** The nodes of the blocks in the wanted places, less and plus the parts that the user named. */
export function scopeOf(analysis: Analysis, { places, keptParts, drops, restored }: Choice, wanted: number[]): Scope {
  const { page, titleBlock } = analysis;
  const { nodes } = page;
  const isWanted = places.map((place) => Number(wanted.includes(place)));
  const included = new Uint8Array(nodes.length);
  // The title is written from the metadata. A formula in it cannot be, so that heading stays too.
  const title = titleBlock && nodes.slice(titleBlock.first.index, titleBlock.element.end);
  const skipped = title?.every((node) => isText(node) || !node.construct) ? titleBlock?.index : -1;
  for (let index = nodes.length - 1; index > 0; index--) {
    const node = nodes[index] as PageNode;
    if (!included[index] && (node.block < 0 || !isWanted[node.block] || node.block === skipped)) continue;
    included[index] = 1;
    included[(node.parent as PageElement).index] = 1;
  }
  includeWordless(analysis, isWanted, included);

  const cutBlocks = new Set<number>();
  for (const part of wanted.includes(Place.main) ? keptParts : []) {
    if (!included[part.index]) cutBlocks.add(part.block);
    for (const node of nodes.slice(part.index, part.end)) if (node.hidden === part.hidden) included[node.index] = 1;
    includeWithAncestors(part, included);
  }
  const dropped = drops.flatMap(({ node }) => node ?? []);
  for (const { index, end, block } of dropped) {
    included.fill(0, index, end);
    cutBlocks.add(block);
  }
  return { included, cutBlocks, dropped: new Set(dropped), restored };
}

/** A field, a rating or a video has no words to be scored by, so it goes with the text around it. */
function includeWordless({ page, blocks }: Analysis, isWanted: Uint8Array, included: Uint8Array): void {
  const shown = blocks.filter(({ kind }) => kind !== 'hidden');
  const isKept = (block: PageBlock | undefined) => block !== undefined && isWanted[block.index] === 1;
  const isBeside = (block: PageBlock | undefined, node: PageNode) =>
    block !== undefined && isKept(block) && contains(block.element.parent ?? page.root, node);
  let next = 0;
  for (const element of page.elements) {
    if (element.size > 0 || element.block >= 0 || element.hidden || included[element.index]) continue;
    const parent = element.parent;
    if (!parent || !included[parent.index]) continue;
    while ((shown[next]?.first.index ?? Infinity) < element.index) next++;
    const [before, after] = [shown[next - 1], shown[next]];
    // It holds images that were scored, and dropped.
    if (after && after.first.index < element.end) continue;
    if ((isKept(before ?? after) && isKept(after ?? before)) || isBeside(before, element) || isBeside(after, element))
      included[element.index] = 1;
  }
}
