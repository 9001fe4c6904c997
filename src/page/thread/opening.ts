// Finds the post that opens a thread, where it is built unlike the replies.
import { attribute } from '../snapshot/dom.ts';
import { contains, headingLevel, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { childElements, closest, hasWords } from '../snapshot/query.ts';
import type { Reading } from './leaves.ts';
import { lineOf, type Marks } from './marks.ts';
import type { Post } from './post.ts';
import { readBoxes } from './posts.ts';

/** With more than this, it is an article and the thread only its comments. */
const LONGEST_OPENING = 6000;
const MOST_HEADINGS = 1;
const MOST_NAMES = 3;

/** Members' pages share the start of their address. */
function folderOf({ parent }: PageNode): string | undefined {
  const link = closest(parent, ({ tag }) => tag === 'a', 2);
  return link && /^.*[/=]|^$/.exec((attribute(link, 'href') ?? '').replace(/\/$/, ''))?.[0];
}

/** It stands above the replies, and is signed with a link to a member's page, as they are. */
export function findOpening(page: Page, replies: Post[], marks: Marks): Reading | undefined {
  const first = replies[0]?.elements[0] as PageElement;
  const folders = new Set(replies.flatMap(({ sources }) => (sources.author && folderOf(sources.author)) || []));
  const title = page.elements.find(({ tag, hidden }) => tag === 'h1' && !hidden);
  if (title && title.index > first.index) return undefined;
  const names = [...marks.names].filter((name) => name.index < first.index && folders.has(folderOf(name) ?? ''));
  // A sidebar's members come before it in the page, and those who liked it after it.
  const below = names.filter(({ index }) => index > (title?.index ?? Infinity));
  for (const mark of [...below.slice(0, 1), ...names.slice(-MOST_NAMES).reverse()]) {
    const top = closest(mark.parent, ({ parent }) => !parent || contains(parent, first)) as PageElement;
    const siblings = top.parent ? childElements(top.parent) : [];
    const elements = siblings.filter(({ index, end }) => index >= top.index && end <= first.index);
    const isByline = lineOf(mark).size * 2 > top.size || !top.breaksLine;
    const [opening] = readBoxes(page, [{ elements: isByline ? elements : [top], mark }], marks, new Set());
    if (opening?.post.sources.author === mark && isBrief(opening)) return opening;
  }
  return undefined;
}

function isBrief({ post, within }: Reading): boolean {
  const headings = new Set(within.map(({ node }) => lineOf(node)).filter((line) => headingLevel(line) > 0));
  const size = post.elements.reduce((sum, element) => sum + element.size, 0);
  return (
    headings.size <= MOST_HEADINGS &&
    size <= LONGEST_OPENING &&
    within.some(({ control, text }) => hasWords(text) && !control)
  );
}
