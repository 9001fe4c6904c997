// Finds signed posts: a run of like boxes, each with a name, a date or a score, and with words of its own.
import type { Page, PageElement, PageNode } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { findBodies } from './body.ts';
import { type Box, boxesOf, replyTest, runsOf } from './boxes.ts';
import { isConversation } from './genre.ts';
import { findNames, readHead } from './head.ts';
import { leavesOf, markRepeats, partLeaves, type Reading } from './leaves.ts';
import type { Marks } from './marks.ts';

const TALLEST_REPLY = 8;
/** Each may cost a reading of the whole page. */
const MOST_RUNS = 12;

/** One list for each run of like posts. `turns` are those of a chat, which hold no posts. */
export function findPosts(page: Page, marks: Marks, turns: Reading[]): Reading[][] {
  const isReply = replyTest(marks);
  const runs = [marks.names, marks.dates, marks.scores]
    .flatMap(runsOf)
    .map((run) => ({ run, depth: usualDepth(run, isReply) }))
    .filter(({ run, depth }) => run.length > 1 || depth > 0)
    .sort((a, b) => b.run.length - a.run.length)
    .slice(0, MOST_RUNS)
    // Comments on answers come first, so that they are not taken for the answers' words.
    .sort((a, b) => b.depth - a.depth);

  const taken = new Set(turns.flatMap(({ post }) => post.elements));
  const found: Reading[][] = [];
  for (const { run } of runs) {
    const free = run.filter(({ parent }) => !closest(parent, (outer) => taken.has(outer)));
    if (2 * free.length <= run.length) continue;
    const boxes = boxesOf(free, isReply);
    const posts = readBoxes(page, boxes, marks, taken);
    const marked = new Set(boxes.flatMap(({ elements, mark }) => (mark ? [elements] : [])));
    const signed = posts.filter(({ post }) => marked.has(post.elements));
    if (2 * signed.length <= marked.size || !isConversation(signed, marks)) continue;
    for (const element of posts.flatMap(({ post }) => post.elements)) taken.add(element);
    found.push(posts);
  }
  return found;
}

/** That of most of the first few, since one post may lack its date. */
function usualDepth(run: PageNode[], isReply: (element: PageElement) => boolean): number {
  const depths = run.slice(0, 3).map((mark) => replyDepth(mark, isReply));
  return depths.sort((a, b) => a - b)[(depths.length - 1) >> 1] as number;
}

/** How deep in the page the reply around a mark lies; 0 if there is none. */
function replyDepth(mark: PageNode, isReply: (element: PageElement) => boolean): number {
  let depth = 0;
  for (let outer = closest(mark.parent, isReply, TALLEST_REPLY) ?? null; outer; outer = outer.parent) depth++;
  return depth;
}

/** The posts in those boxes that have a body. `taken` are the elements of posts already found. */
export function readBoxes(page: Page, boxes: Box[], marks: Marks, taken: Set<PageElement>): Reading[] {
  const own = new Set(boxes.flatMap(({ elements }) => elements));
  const isForeign = (element: PageElement) => own.has(element) || taken.has(element);
  const drafts = boxes.map(({ elements, mark }) => ({
    elements,
    leaves: elements.flatMap((element) => leavesOf(page, element, isForeign)),
    head: mark ? [mark] : [],
    body: [],
  }));
  markRepeats(drafts.map(({ leaves }) => leaves));
  findBodies(drafts, marks);
  const parted = drafts.flatMap(({ elements, leaves, body }) =>
    body.length > 0 ? { elements, body, ...partLeaves(leaves, body) } : [],
  );
  const names = findNames(parted, marks);
  return parted.map(({ elements, body, beside, within }, at) => {
    const head = readHead(page, elements[0] as PageElement, beside, names[at], marks);
    return { post: { elements, body, depth: 0, ...head }, beside, within };
  });
}
