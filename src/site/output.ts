// What an export writes besides its pages.
import type { List, Nodes, PhrasingContent, RootContent } from 'mdast';
import { paragraph, text } from '../document/build.ts';
import { resolveOutput } from '../document/options.ts';
import { serializeBlocks } from '../document/serialize/index.ts';
import { plainText } from '../document/text.ts';
import { cleanUrl } from '../document/url.ts';
import type { Entry } from './contents.ts';
import { stepsOf } from './paths.ts';
import type { SiteDocument } from './read.ts';

const heading = (depth: 1 | 2, words: string): RootContent => ({ type: 'heading', depth, children: [text(words)] });
const listOf = (lines: PhrasingContent[][]): List => ({
  type: 'list',
  children: lines.map((line) => ({ type: 'listItem', children: [paragraph(line)] })),
});
/** Written from a tree, so that a title can never turn into markup. */
const written = (blocks: RootContent[]) => `${serializeBlocks(blocks, resolveOutput())}\n`;

export const titleOf = ({ title, url }: Entry): string => title || cleanUrl(url);

/** As llmstxt.org has it: a title, a summary, and lists of links under headings. `pages` are in order. */
export function llmsTxt(pages: Entry[], scope: string | undefined, linkTo: (page: Entry) => string): string {
  const front = scope ? pages.find(({ url }) => stepsOf(url, scope).join() === 'index') : undefined;
  const sections = new Map<string, PhrasingContent[][]>();
  for (const page of pages) {
    const [folder = '', name] = stepsOf(page.url, scope);
    const section = name === undefined ? 'Pages' : folder;
    const notes = [page.summary, `(${page.tokens} tokens)`].filter(Boolean).join(' ');
    const line: PhrasingContent[] = [
      { type: 'link', url: linkTo(page), children: [text(titleOf(page))] },
      text(`: ${notes}`),
    ];
    if (!sections.get(section)?.push(line)) sections.set(section, [line]);
  }
  const tokens = pages.reduce((sum, page) => sum + (page.tokens ?? 0), 0);
  return written([
    heading(1, front?.title || scope || 'Pages'),
    ...(front?.summary ? [{ type: 'blockquote' as const, children: [paragraph([text(front.summary)])] }] : []),
    paragraph([text(`${pages.length} pages${scope ? ` of ${scope}` : ''}, ${tokens} tokens in all.`)]),
    ...Array.from(sections).flatMap(([name, lines]) => [heading(2, name), listOf(lines)]),
  ]);
}

/** Whether a reader of the export should be told that the page is not in it. */
export const isMissing = ({ state, problem }: Entry): boolean =>
  state === 'waiting' || state === 'failed' || (state === 'omitted' && problem?.code !== 'duplicate');

export function missingList(title: string, entries: Entry[], reasonOf: (entry: Entry) => string): string {
  const lines = entries.filter(isMissing).map((entry) => [text(`${cleanUrl(entry.url)} · ${reasonOf(entry)}`)]);
  return lines.length > 0 ? written([heading(1, title), listOf(lines)]) : '';
}

function renameFootnotes(node: Nodes, prefix: string): void {
  if (node.type === 'footnoteReference' || node.type === 'footnoteDefinition') {
    node.identifier = prefix + node.identifier;
    node.label &&= prefix + node.label;
  }
  if ('children' in node) for (const child of node.children) renameFootnotes(child, prefix);
}

/** The pages of a thread as one document. A page that is missing is noted in its place. */
export async function joinThread(
  entries: Entry[],
  load: (id: number) => Promise<SiteDocument>,
  reasonOf: (entry: Entry) => string,
): Promise<SiteDocument | undefined> {
  let first: SiteDocument | undefined;
  let opening: string[] = [];
  const blocks: RootContent[] = [];
  for (const [index, entry] of entries.entries()) {
    if (isMissing(entry)) blocks.push(paragraph([text(`(${cleanUrl(entry.url)} · ${reasonOf(entry)})`)]));
    if (entry.state !== 'done') continue;
    const page = await load(entry.id);
    const { children } = page.tree;
    // Many forums repeat the question at the top of each page. The heading of the first reply may be alike by chance.
    let repeated = 0;
    while (repeated < children.length && plainText(children[repeated] as RootContent) === opening[repeated]) repeated++;
    while (children[repeated - 1]?.type === 'heading') repeated--;
    if (first) {
      renameFootnotes(page.tree, `${index + 1}-`);
      first.warnings.push(...page.warnings);
    } else [first, opening] = [page, children.map(plainText)];
    for (const block of children.slice(repeated)) blocks.push(block);
  }
  return first && { ...first, tree: { type: 'root', children: blocks } };
}
