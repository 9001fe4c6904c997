// Finds signed posts: a run of like boxes, each with a name or a date and with words of its own.
import { attribute } from '../snapshot/dom.ts';
import { contains, headingLevel, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { draftsOf, findBodies, type Leaf, partLeaves } from './body.ts';
import { type Box, boxesOf, replyTest, runsOf } from './boxes.ts';
import { findNames, readHead } from './head.ts';
import { lineOf, type Marks } from './marks.ts';
import type { Post } from './post.ts';
import { ACTIONS, AUTHOR_CLASS, dateIn, POST_CLASS, REPLY_CLASS, TIME } from './words.ts';

/** A post, with its leaves beside and within its body. */
export interface Found {
  post: Post;
  beside: Leaf[];
  within: Leaf[];
}

const SHORTEST_TITLE = 10;
const SHORTEST_SENTENCE = 40;
const LONGEST_NOTICE = 400;
const ANSWERING = /reply|quote|回复|回应|引用/i;

/** One list for each run of like posts. `taken` are the elements of a chat's turns. */
export function findPosts(page: Page, marks: Marks, taken: PageElement[]): Found[][] {
  const isReply = replyTest(marks);
  const runs = [marks.names, marks.dates, marks.scores]
    .flatMap(runsOf)
    .map((run) => ({ run, inner: Math.min(...run.slice(0, 2).map((mark) => replyDepth(mark, isReply))) }))
    .filter(({ run, inner }) => run.length > 1 || inner > 0)
    // Comments on answers come first, so that they are not taken for the answers' words.
    .sort((a, b) => b.inner - a.inner || b.run.length - a.run.length);

  const owned = new Set(taken);
  const isOwned = (element: PageElement) => owned.has(element);
  const found: Found[][] = [];
  for (const { run } of runs) {
    const free = run.filter(({ parent }) => !closest(parent, isOwned));
    if (2 * free.length <= run.length) continue;
    const posts = readRun(page, boxesOf(free, isReply), marks, isOwned);
    for (const { post } of posts) for (const element of post.elements) owned.add(element);
    if (posts.length > 0) found.push(posts);
  }
  return found;
}

/** How deep in the page the reply around a mark lies; 0 if there is none. */
function replyDepth(mark: PageNode, isReply: (element: PageElement) => boolean): number {
  let depth = 0;
  for (let outer = closest(mark.parent, isReply, 8) ?? null; outer; outer = outer.parent) depth++;
  return depth;
}

function readRun(page: Page, boxes: Box[], marks: Marks, isOwned: (element: PageElement) => boolean): Found[] {
  const all = draftsOf(page, boxes, isOwned);
  findBodies(all, marks);
  const drafts = all.filter(({ body }) => body.length > 0);
  const isSigned = ({ mark }: Box) => mark !== undefined;
  if (2 * drafts.filter(isSigned).length <= boxes.filter(isSigned).length) return [];

  const parted = drafts.map(({ leaves, body }) => partLeaves(leaves, body));
  const names = findNames(
    parted.map(({ beside }) => beside),
    marks,
  );
  const found = drafts.map(({ elements, body }, at): Found => {
    const { beside, within } = parted[at] as Omit<Found, 'post'>;
    const head = readHead(page, elements[0] as PageElement, beside, names[at], marks);
    return { post: { elements, body, depth: 0, ...head }, beside, within };
  });
  return isConversation(
    page,
    found.filter((_, at) => isSigned(drafts[at] as Box)),
    marks,
  )
    ? found
    : [];
}

/** Products, teasers, releases and quotations are signed or dated too. */
function isConversation(page: Page, found: Found[], { names }: Marks): boolean {
  const most = (test: (one: Found) => boolean) => 2 * found.filter(test).length > found.length;
  if (!most(({ within }) => within.some(isOwnWording)) || most(hasTitle)) return false;
  // With more said beside the bodies than in them, they are not the bodies.
  const said = (leaves: Leaf[]) =>
    leaves.reduce(
      (sum, leaf) =>
        sum + (isOwnWording(leaf) && !leaf.isSignature && leaf.text.length > SHORTEST_SENTENCE ? leaf.text.length : 0),
      0,
    );
  if (said(found.flatMap(({ beside }) => beside)) > 2 * said(found.flatMap(({ within }) => within)) + LONGEST_NOTICE)
    return false;
  const isCalled = (pattern: RegExp) =>
    most(({ post }) => [...post.elements, ...post.body].some((node) => !isText(node) && pattern.test(node.className)));
  if (most(({ beside }) => beside.some(({ text }) => ANSWERING.test(text) && ACTIONS.test(text)))) return true;
  const hasName = most(({ post }) => post.head.some((node) => names.has(node)));
  const hasAuthor = most(({ post }) => post.author !== '');
  if (isCalled(REPLY_CLASS)) return hasAuthor || most(({ post }) => post.score !== '');
  if (most(({ post }) => TIME.test(post.date))) return hasName || (hasAuthor && isCalled(POST_CLASS));
  // Two parts of a page with a byline each are more often two articles.
  return (
    hasName &&
    most(({ post }) => post.date !== '') &&
    (found.length > 2 || page.root.tag !== 'body' || !found.some(hasTitle))
  );
}

const isOwnWording = ({ control, isStock, node }: Leaf): boolean => !control && !isStock && node.size > 0;

/** Whether it opens with a heading or a long link of its own. */
function hasTitle({ post, beside, within }: Found): boolean {
  const start = (post.body[0] as PageNode).index;
  return [...beside.filter(({ node }) => node.index < start), ...within.slice(0, 1)].some(
    ({ node, text, control, isStock }) => {
      const line = lineOf(node);
      if (
        isStock ||
        post.head.includes(node) ||
        /^(?:re|回复) ?[:：]|^[#\d\s.]*.?$/i.test(text) ||
        text === post.author
      )
        return false;
      if (headingLevel(line) > 0) return !post.head.some((part) => contains(line, part)) && !closest(line, isCard, 6);
      const isPage = control?.tag === 'a' && !/#|^javascript:/.test(attribute(control, 'href') ?? '#');
      return (
        isPage && text.length >= SHORTEST_TITLE && /[^\w.-]/.test(text) && !dateIn(text) && !closest(line, isCard, 6)
      );
    },
  );
}

const isCard = ({ className }: PageElement): boolean => AUTHOR_CLASS.test(className.split(' ', 1)[0] as string);
