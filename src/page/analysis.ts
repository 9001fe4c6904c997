import type { Metadata } from '../document/tree.ts';
import type { PageBlock } from './blocks.ts';
import type { Sources } from './label/context.ts';
import type { Verdict } from './score/verdict.ts';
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
