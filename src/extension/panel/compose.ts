// From a page and the user's edits to the text that the panel shows and copies.
import type { Root } from 'mdast';
import { compress } from '../../document/compress/index.ts';
import { resolveOutput } from '../../document/options.ts';
import { serialize, serializeBlocks } from '../../document/serialize/index.ts';
import { outline, type Section, withoutSections } from '../../rag/outline.ts';
import type { Review } from '../clip.ts';
import { offscreen } from '../messages.ts';
import { outputOf, type Settings } from '../storage/settings.ts';
import { withoutDrops } from '../storage/site-rules.ts';
import { clipWithTree, requestFor } from '../tab/clip-page.ts';
import { type Edits, marksOf } from './edits.ts';
import type { Visit } from './follow.ts';

export interface OutlineEntry extends Pick<Section, 'title' | 'depth'> {
  /** Unlike a position, this survives a block being restored above it. */
  key: string;
  markdown: string;
  isUnderLeftOut: boolean;
}

export interface Composed extends Review {
  sections: OutlineEntry[];
}

async function review({ page, revision }: Visit, settings: Settings, edits: Edits): Promise<Review> {
  const output = outputOf(settings);
  // Every link keeps its URL for now, because the section that has its first use may be left out.
  if (resolveOutput(output).links === 'first') output.links = 'all';
  if (page.textFile) {
    const clip = await clipWithTree(page, output);
    return { ...clip, removed: clip.removed.map((removal) => ({ ...removal, text: removal.excerpt })), doubtful: [] };
  }
  const request = await requestFor(page, output, edits.wholePage);
  const rules = withoutDrops(
    request.rules,
    edits.choices.flatMap(({ overrules = [] }) => overrules),
  );
  return page.content.reviewPage({ ...request, rules, revision, choices: marksOf(edits.choices) });
}

function keyedSections(tree: Root): (Section & { key: string })[] {
  const uses = new Map<string, number>();
  return outline(tree).map((section) => {
    const use = (uses.get(section.title) ?? 0) + 1;
    uses.set(section.title, use);
    return { ...section, key: `${use} ${section.title}` };
  });
}

export async function compose(visit: Visit, settings: Settings, edits: Edits, budget?: number): Promise<Composed> {
  const page = await review(visit, settings, edits);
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
