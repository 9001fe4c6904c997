import { cutBlocks, type PageBlock } from './blocks.ts';
import { type Constructs, markConstructs } from './constructs.ts';
import { markFormulas } from './math/find.ts';
import { markHidden, snapshot } from './snapshot/index.ts';
import type { Page } from './snapshot/nodes.ts';
import { needsNoscript } from './snapshot/unrendered.ts';
import type { ReadOptions } from './snapshot/walk.ts';
import { type Warning, warning } from './warnings.ts';

export interface PageReading {
  page: Page;
  constructs: Constructs;
  blocks: PageBlock[];
}

/** Everything that comes before scoring. The trainer starts here too. */
export function readPage(source: Document | Element, options: ReadOptions, warnings: Warning[]): PageReading {
  const read = (readsNoscript: boolean) => {
    const page = snapshot(source, { ...options, readsNoscript }, warnings);
    // Formulas come first, because they keep their source in hidden parts.
    markFormulas(page);
    markHidden(page, warnings);
    return page;
  };
  const earlier = warnings.length;
  let page = read(false);
  if (needsNoscript(page)) {
    // The second reading warns again of whatever still holds.
    warnings.length = earlier;
    page = read(true);
    if (!warnings.some(({ code }) => code === 'unrendered')) warnings.push(warning('unrendered'));
  }
  const constructs = markConstructs(page);
  return { page, constructs, blocks: cutBlocks(page) };
}
