import { cutBlocks, type PageBlock } from './blocks.ts';
import { markConstructs } from './constructs.ts';
import { snapshot } from './snapshot/index.ts';
import type { Page } from './snapshot/nodes.ts';
import type { WalkOptions } from './snapshot/walk.ts';
import type { Warning } from './warnings.ts';

/** Everything that comes before scoring. The trainer starts here too. */
export function readPage(
  document: Document,
  options: WalkOptions,
  warnings: Warning[],
): { page: Page; blocks: PageBlock[] } {
  const page = snapshot(document, options, warnings);
  markConstructs(page);
  return { page, blocks: cutBlocks(page) };
}
