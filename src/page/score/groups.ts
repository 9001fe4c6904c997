// Gathers the blocks that are not simply kept into regions that a person would name.
import type { PageBlock } from '../blocks.ts';
import type { Verdict } from './verdict.ts';

/** Each group has one decision and one reason, and no kept block stands inside it. Groups are in reading order. */
export function groupBlocks(blocks: PageBlock[], verdicts: Verdict[]): PageBlock[][] {
  const groups: PageBlock[][] = [];
  const open = new Map<string, PageBlock[]>();
  for (const block of blocks) {
    const { decision, reason } = verdicts[block.index] as Verdict;
    if (decision === 'keep') {
      open.clear();
      continue;
    }
    const key = `${decision} ${reason}`;
    let group = open.get(key);
    if (!group) {
      // Hidden text does not interrupt the region around it; any other region does.
      if (reason !== 'hidden') open.clear();
      group = [];
      open.set(key, group);
      groups.push(group);
    }
    group.push(block);
  }
  return groups;
}
