// Gathers the blocks that are not simply kept into regions that a person would name.
import type { PageBlock } from '../blocks.ts';
import type { PageNode } from '../snapshot/nodes.ts';
import type { Verdict } from './verdict.ts';

/** A part of the page with this many blocks is a region by itself; smaller ones join the next of their kind. */
const FEWEST_BLOCKS = 3;

/** Each group has one decision and one reason, and no kept block stands inside it. Groups are in reading order. */
export function groupBlocks(blocks: PageBlock[], verdicts: Verdict[]): PageBlock[][] {
  const groups: PageBlock[][] = [];
  const kept = blocks.filter(({ index }) => (verdicts[index] as Verdict).decision === 'keep');
  let passed = 0;
  let shown: PageBlock[] | undefined;
  let hidden: PageBlock[] | undefined;
  let latest: Verdict | undefined;
  let partEnd = 0;
  let partBlocks = 0;
  const open = (): PageBlock[] => groups[groups.push([]) - 1] as PageBlock[];

  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as PageBlock;
    const verdict = verdicts[index] as Verdict;
    if (verdict.decision === 'keep') {
      passed++;
      shown = hidden = undefined;
    } else if (verdict.reason === 'hidden') {
      // Hidden text does not interrupt the region around it.
      hidden ??= open();
      hidden.push(block);
    } else {
      if (block.first.index >= partEnd) {
        if (partBlocks >= FEWEST_BLOCKS) shown = undefined;
        partEnd = endOfPart(block, kept[passed - 1], kept[passed]);
        partBlocks = 0;
      }
      if (verdict.decision !== latest?.decision || verdict.reason !== latest.reason) shown = undefined;
      shown ??= open();
      shown.push(block);
      latest = verdict;
      partBlocks++;
    }
  }
  return groups;
}

/** Where the largest element ends that holds the block and neither of the kept blocks beside it. */
function endOfPart(block: PageBlock, before: PageBlock | undefined, after: PageBlock | undefined): number {
  const from = before ? before.first.index : 0;
  const to = after ? after.first.index : Infinity;
  let part: PageNode = block.first;
  while (part.parent && part.parent.index > from && part.parent.end <= to) part = part.parent;
  return part.end;
}
