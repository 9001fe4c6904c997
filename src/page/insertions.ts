// What is written for an element besides its own content, or in place of it.
import type { Analysis } from './analysis.ts';
import { foreignFrames, partialListings, partialTables } from './gaps.ts';
import type { Flow } from './label/flow.ts';
import type { PageElement } from './snapshot/nodes.ts';
import type { Warning } from './warnings.ts';

/** `writeOwn` writes the element as the page has it. */
export type Insertion = (flow: Flow, writeOwn: () => void) => void;
export type Insertions = Map<PageElement, Insertion>;

export interface InsertionOptions {
  root?: string | Element | undefined;
}

export function planInsertions(
  analysis: Analysis,
  places: Uint8Array,
  options: InsertionOptions,
  warnings: Warning[],
): Insertions {
  if (analysis.selection) return new Map();
  if (options.root === undefined) warnings.push(...foreignFrames(analysis, places));
  warnings.push(...partialListings(analysis, places));
  return partialTables(analysis, places, warnings);
}
