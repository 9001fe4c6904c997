// From a page and the user's edits to the text that the panel shows and copies.
import type { Root } from 'mdast';
import { compress } from '../../document/compress/index.ts';
import { resolveOutput } from '../../document/options.ts';
import { serialize, serializeBlocks } from '../../document/serialize/index.ts';
import { outline, type Section, withoutSections } from '../../rag/outline.ts';
import type { Review } from '../content/review.ts';
import { Failure } from '../failure.ts';
import { offscreen } from '../offscreen/client.ts';
import { outputOf, type Settings } from '../storage/settings.ts';
import { withoutRules } from '../storage/site-rules.ts';
import { clipPage, requestFor, withTree } from '../tab/clip-page.ts';
import type { Page } from '../tab/connect.ts';
import type { Edits } from './edits.ts';

/** Stands for whatever was typed that is no budget. */
export const INVALID_BUDGET = 0;

export interface OutlineEntry extends Pick<Section, 'title' | 'depth'> {
  /** Unlike a position, this survives a block being restored above it. */
  key: string;
  markdown: string;
  isUnderLeftOut: boolean;
}

export interface Composed extends Review {
  sections: OutlineEntry[];
}

async function review(page: Page, settings: Settings, edits: Edits): Promise<Review> {
  const output = outputOf(settings);
  // Every link keeps its URL for now, because the section that has its first use may be left out.
  if (resolveOutput(output).links === 'first') output.links = 'all';
  if (page.textFile)
    return { ...(await withTree(page, await clipPage(page, output))), reading: 0, doubtful: [], lost: [] };
  const request = await requestFor(page, output, edits.wholePage);
  const rules = edits.choices.flatMap(({ overrules }) => overrules ?? []).reduce(withoutRules, request.rules);
  return page.content.reviewPage({ ...request, rules, choices: edits.choices });
}

function keyedSections(tree: Root): (Section & { key: string })[] {
  const uses = new Map<string, number>();
  return outline(tree).map((section) => {
    const use = (uses.get(section.title) ?? 0) + 1;
    uses.set(section.title, use);
    return { ...section, key: `${use} ${section.title}` };
  });
}

export async function compose(tab: Page, settings: Settings, edits: Edits, budget?: number): Promise<Composed> {
  if (budget === INVALID_BUDGET) throw new Failure('badBudget');
  const page = await review(tab, settings, edits);
  const { metadata } = page;
  const output = resolveOutput(outputOf(settings));
  const leftOut = new Set(edits.leftOut);

  const sections: OutlineEntry[] = [];
  for (const { key, title, depth, parent, blocks } of keyedSections(compress(page, output))) {
    const above = parent === undefined ? undefined : sections[parent];
    const isUnderLeftOut = above !== undefined && (above.isUnderLeftOut || leftOut.has(above.key));
    sections.push({ key, title, depth, isUnderLeftOut, markdown: serializeBlocks(blocks, output) });
  }
  const leftOutIds = keyedSections(page.tree).flatMap(({ id, key }) => (leftOut.has(key) ? id : []));
  const document = { metadata, tree: compress({ metadata, tree: withoutSections(page.tree, leftOutIds) }, output) };
  const written = budget
    ? await offscreen.fit({ document, output, tokenizer: settings.tokenizer, budget })
    : { tree: document.tree, markdown: serialize(document, output) };
  return { ...page, ...written, sections };
}
