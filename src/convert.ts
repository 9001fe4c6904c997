// The pipeline: read the page once and judge it, then render any mode from those verdicts.
import type { Root } from 'mdast';
import { compress } from './document/compress/index.ts';
import { type OutputOptions, resolveOutput } from './document/options.ts';
import { serialize } from './document/serialize/index.ts';
import type { Metadata } from './document/tree.ts';
import type { Analysis } from './page/analysis.ts';
import { choose, type Overrides } from './page/choose.ts';
import { compose } from './page/compose.ts';
import { findFootnotes } from './page/footnotes.ts';
import { capturable } from './page/gaps/gap.ts';
import { thinResult } from './page/gaps/thin.ts';
import { type InsertionOptions, planPage } from './page/insertions.ts';
import { listRegions, type Region } from './page/ledger.ts';
import { locate } from './page/locate/index.ts';
import type { TexOf } from './page/math/index.ts';
import { claimsOf } from './page/metadata/claims.ts';
import { baseUrlOf, readMetadata } from './page/metadata/index.ts';
import { shownTitle } from './page/metadata/title.ts';
import { readPage } from './page/read.ts';
import { groupBlocks } from './page/score/groups.ts';
import { score, selected } from './page/score/index.ts';
import { readHead } from './page/snapshot/head.ts';
import { selectedNodes, splitSource } from './page/snapshot/selection.ts';
import type { WalkOptions } from './page/snapshot/walk.ts';
import type { Warning } from './page/warnings.ts';

export type { Analysis } from './page/analysis.ts';
export { elementsOf, textOf } from './page/ids.ts';

export interface Options extends OutputOptions, Overrides, InsertionOptions, WalkOptions {
  /** Stands for the document's own URL, as for a saved file. */
  url?: string | undefined;
  /** The source that MathJax keeps outside the DOM for an `mjx-container`. */
  texOf?: TexOf | undefined;
}

export interface Result {
  markdown: string;
  tree: Root;
  metadata: Metadata;
  removed: Region[];
  /** Kept, though the scorer doubted them. */
  doubtful: Region[];
  warnings: Warning[];
  /** The page may hold more than it has drawn, and `capture` can try for it. */
  isUnfinished: boolean;
}

/** Synchronous, and never changes the page. A range skips noise removal. */
export function convert(source: Document | Range, options: Options = {}): Result {
  return render(analyze(source, options), options);
}

export function analyze(source: Document | Range, options: Options = {}): Analysis {
  const { document, range } = splitSource(source);
  const warnings: Warning[] = [];
  const { page, constructs, blocks } = readPage(
    document,
    { shadowRootOf: options.shadowRootOf, keepsTextNodes: range !== undefined },
    warnings,
  );
  const head = readHead(page);
  const url = options.url ?? (head.url === 'about:blank' ? '' : head.url);
  const claims = claimsOf(head, url);

  const location = locate(page, blocks, claims, constructs.threads);
  const verdicts = range ? blocks.map(selected) : score(page, blocks, location, warnings);
  const { titleBlock } = location;
  return {
    page,
    constructs,
    blocks,
    verdicts,
    groups: groupBlocks(blocks, verdicts),
    titleBlock,
    footnotes: findFootnotes(page),
    metadata: readMetadata(head, (titleBlock && shownTitle(page, titleBlock)) || claims.title, url),
    baseUrl: baseUrlOf(head, url),
    texOf: options.texOf,
    selection: range && selectedNodes(page, range),
    warnings,
  };
}

export function render(analysis: Analysis, options: Options = {}): Result {
  const settings = resolveOutput(options);
  const warnings = [...analysis.warnings];

  const choice = choose(analysis, options, settings.doubtful === 'keep', warnings);
  const { places } = choice;
  const plan = planPage(analysis, places, options);
  const { tree: labelled, title, omitted } = compose(analysis, choice, plan.insertions, warnings);
  const inserted = plan.takeReport();
  warnings.push(...inserted.warnings);
  const metadata = { ...analysis.metadata, title };
  const tree = compress({ tree: labelled, metadata }, settings, ({ data }) => {
    const node = analysis.page.nodes[data?.source ?? -1];
    if (node) omitted.push({ node, reason: 'image' });
  });
  const markdown = serialize({ tree, metadata }, settings);

  if (!analysis.selection && options.root === undefined) warnings.push(...thinResult(analysis, places));
  const { removed, doubtful } = listRegions(analysis, choice, omitted, inserted.removed);
  const isUnfinished = capturable(plan.gaps, analysis.page).length > 0;
  return { markdown, tree, metadata, removed, doubtful, warnings, isUnfinished };
}
