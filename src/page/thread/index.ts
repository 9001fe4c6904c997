// Finds a page's threads and chats, and gives every node in them its part.
import { attribute } from '../snapshot/dom.ts';
import { contains, headingLevel, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest, textIn } from '../snapshot/query.ts';
import type { Leaf } from './body.ts';
import { findTurns, readTurn } from './chat.ts';
import { setDepths } from './depth.ts';
import { findMarks, lineOf } from './marks.ts';
import { Part, type Post, type Thread, type Threads } from './post.ts';
import { type Found, findPosts } from './posts.ts';
import { ACTIONS, EDIT_NOTE } from './words.ts';

const SHORTEST_REMARK = 24;
/** So much is never taken for chrome by its place alone. */
const SHORTEST_PROSE = 80;
const LONGEST_ROW = 80;
const WIDEST_AVATAR = 200;
const ATTACHMENT_CLASS = /attach|gallery|media|embed|poll|rating/i;

const startOf = ({ elements }: Post): number => (elements[0] as PageElement).index;

export function findThreads(page: Page): Threads {
  const marks = findMarks(page);
  const turns = findTurns(page);
  const runs = findPosts(
    page,
    marks,
    turns.flatMap(({ elements }) => elements),
  );
  const all = joinRuns(
    runs.map((run) =>
      threadOf(
        'posts',
        run.map(({ post }) => post),
      ),
    ),
  );
  for (const thread of all) setDepths(page, thread);
  if (turns.length > 0) all.push(threadOf('chat', turns));

  const parts = new Uint8Array(all.length > 0 ? page.nodes.length : 0);
  const found = [...runs.flat(), ...turns.map((turn) => readTurn(page, turn, marks))];
  // A reply comes after the post around it, and so overwrites it.
  for (const one of found.sort((a, b) => startOf(a.post) - startOf(b.post))) markParts(page, one, parts);

  const threads: Threads = { all, parts, posts: new Map(), frames: new Set() };
  for (const { element, posts } of all) {
    for (const post of posts) {
      for (const own of post.elements) threads.posts.set(own, post);
      let outer = post.elements[0]?.parent;
      for (; outer && contains(element, outer) && !threads.frames.has(outer); outer = outer.parent)
        threads.frames.add(outer);
    }
  }
  return threads;
}

function threadOf(kind: Thread['kind'], posts: Post[]): Thread {
  const last = posts.at(-1)?.elements[0] as PageElement;
  const element = closest(posts[0]?.elements[0]?.parent ?? null, (outer) => contains(outer, last)) as PageElement;
  return { kind, element, posts };
}

/** Runs that lie within one another are one thread: answers, and the comments on them. */
function joinRuns(runs: Thread[]): Thread[] {
  const threads: Thread[] = [];
  for (const run of runs.sort((a, b) => a.element.index - b.element.index)) {
    const outer = threads.at(-1);
    if (outer && contains(outer.element, run.element)) outer.posts = outer.posts.concat(run.posts);
    else threads.push(run);
  }
  for (const { posts } of threads) posts.sort((a, b) => startOf(a) - startOf(b));
  return threads;
}

function markParts(page: Page, { post, beside, within }: Found, parts: Uint8Array): void {
  const mark = (nodes: PageNode[], part: number) => {
    for (const { index, end } of nodes) parts.fill(part, index, end);
  };
  mark(post.elements, Part.chrome);
  mark(post.body, Part.body);
  const headLines = new Set(post.head.map(lineOf));
  const extraLines = new Set(beside.filter((leaf) => isExtra(leaf, post, headLines)).map(({ node }) => lineOf(node)));
  const [body] = post.body as [PageNode];
  const around = ({ node }: Leaf) =>
    holderOf(node, (outer) => !contains(outer, body) && (!outer.breaksLine || headingLevel(outer) > 0));
  mark(beside.filter(({ node }) => extraLines.has(lineOf(node))).map(around), Part.extra);
  for (const { node, text, control, isSignature } of within) {
    const line = lineOf(node);
    const isRow =
      control !== undefined && ACTIONS.test(text) && line.size <= LONGEST_ROW && ACTIONS.test(textIn(page, line));
    const isNote = line.size === node.size && EDIT_NOTE.test(text);
    if (isSignature || isRow || isNote)
      mark(
        [holderOf(node, ({ size }) => size === node.size)].filter((own) => !isText(own) && !contains(own, body)),
        Part.chrome,
      );
  }
  mark(
    post.head.map((node) => holderOf(node, ({ size, index }) => size === node.size && parts[index] === Part.body)),
    Part.head,
  );
}

/** The node, or the outermost of the ancestors in a row that pass. */
function holderOf(node: PageNode, test: (outer: PageElement) => boolean): PageNode {
  let holder = node;
  while (holder.parent && test(holder.parent)) holder = holder.parent;
  return holder;
}

/** Whether something beside the body may be the author's, and not the site's. */
function isExtra(
  { node, text, control, isSignature, isStock }: Leaf,
  post: Post,
  headLines: Set<PageElement>,
): boolean {
  if (isSignature || ACTIONS.test(text) || control?.tag === 'button') return false;
  if (text.length >= SHORTEST_PROSE) return true;
  if (headLines.has(lineOf(node))) return false;
  // The member's card is the most that holds the name and not the body.
  const withBody = closest(node.parent, (outer) => contains(outer, post.body[0] as PageNode));
  const withHead = closest(node.parent, (outer) => post.head.some((part) => contains(outer, part)));
  if (headingLevel(lineOf(node)) > 0) return !isStock;
  if (withHead && withBody && withHead.index > withBody.index) return false;
  if (closest(node.parent, ({ className }) => ATTACHMENT_CLASS.test(className), 3)) return true;
  if (!isText(node)) return node.tag !== 'img' || Number(attribute(node, 'width')) > WIDEST_AVATAR;
  return !isStock && (text.length >= SHORTEST_REMARK || !(control || /\d/.test(text)));
}
