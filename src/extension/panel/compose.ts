// From a page and the user's edits to the text that the panel shows and copies.
import type { Root } from 'mdast';
import { compress } from '../../document/compress/index.ts';
import { type OutputOptions, resolveOutput } from '../../document/options.ts';
import { serialize, serializeBlocks } from '../../document/serialize/index.ts';
import { outline, type Section, withoutSections } from '../../rag/outline.ts';
import type { TreeClip } from '../clip.ts';
import type { PageRequest } from '../content/conversion.ts';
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

/** What the panel's text is made from. */
export interface Sources {
  page: Page;
  settings: Settings;
  edits: Edits;
  budget: number | undefined;
  /** What was last collected of the page, and read of its frames. */
  additions: Pick<PageRequest, 'isCollected' | 'frames'> | undefined;
}

export async function requestOf({ page, settings, edits }: Sources): Promise<PageRequest> {
  const request = await requestFor(page, reviewOutput(settings), edits.wholePage);
  const rules = edits.choices.flatMap(({ overrules }) => overrules ?? []).reduce(withoutRules, request.rules);
  return { ...request, rules };
}

/** Every link keeps its URL for now, because the section that has its first use may be left out. */
function reviewOutput(settings: Settings): OutputOptions {
  const output = outputOf(settings);
  return resolveOutput(output).links === 'first' ? { ...output, links: 'all' } : output;
}

const files = new WeakMap<Page, { key: string; clip: Promise<TreeClip> }>();

/** A file does not change as a page may, and a PDF is too slow to read again at each edit. */
function readFile(page: Page, output: OutputOptions): Promise<TreeClip> {
  const key = JSON.stringify(output);
  const known = files.get(page);
  if (known?.key === key) return known.clip;
  const clip = clipPage(page, output).then((read) => withTree(page, read));
  files.set(page, { key, clip });
  clip.catch(() => files.delete(page));
  return clip;
}

async function review(sources: Sources): Promise<Review> {
  const { page, settings, edits, additions } = sources;
  if (!page.textFile && !page.isPdf)
    return page.content.reviewPage({ ...(await requestOf(sources)), ...additions, choices: edits.choices });
  const clip = await readFile(page, reviewOutput(settings));
  return { ...clip, reading: 0, doubtful: [], lost: [], isUnfinished: false, frames: [] };
}

function keyedSections(tree: Root): (Section & { key: string })[] {
  const uses = new Map<string, number>();
  return outline(tree).map((section) => {
    const use = (uses.get(section.title) ?? 0) + 1;
    uses.set(section.title, use);
    return { ...section, key: `${use} ${section.title}` };
  });
}

export async function compose(sources: Sources): Promise<Composed> {
  const { settings, edits, budget } = sources;
  if (budget === INVALID_BUDGET) throw new Failure('badBudget');
  const page = await review(sources);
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
