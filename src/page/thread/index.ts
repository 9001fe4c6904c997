// Finds a page's threads and chats, and gives every node in them its part.
import { contains, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { findTurns } from './chat.ts';
import { setDepths } from './depth.ts';
import type { Reading } from './leaves.ts';
import { findMarks } from './marks.ts';
import { findOpening } from './opening.ts';
import { markParts } from './parts.ts';
import { rootOf, type Thread, type Threads } from './post.ts';
import { findPosts } from './posts.ts';

const inOrder = (readings: Reading[]) => readings.sort((a, b) => rootOf(a.post).index - rootOf(b.post).index);

export function findThreads(page: Page): Threads {
  const marks = findMarks(page);
  const turns = findTurns(page, marks);
  const runs = joinRuns(findPosts(page, marks, turns));
  for (const run of runs) setDepths(page, threadOf('posts', run));
  const [first] = runs;
  const opening = first && turns.length === 0 && findOpening(page, threadOf('posts', first).posts, marks);
  if (opening) first.unshift(opening);

  const all = [...runs.map((run) => threadOf('posts', run)), ...(turns.length > 0 ? [threadOf('chat', turns)] : [])];
  const parts = new Uint8Array(all.length > 0 ? page.nodes.length : 0);
  const threads: Threads = { all, parts, posts: new Map(), frames: new Set() };
  for (const { element, posts } of all) {
    const isNewFrame = (outer: PageElement) => contains(element, outer) && !threads.frames.has(outer);
    for (const post of posts) {
      for (const own of post.elements) threads.posts.set(own, post);
      for (let outer = rootOf(post).parent; outer && isNewFrame(outer); outer = outer.parent) threads.frames.add(outer);
    }
  }
  // A reply comes after the post around it, and so overwrites it.
  for (const reading of inOrder([...runs.flat(), ...turns])) markParts(page, reading, threads);
  return threads;
}

function threadOf(kind: Thread['kind'], run: Reading[]): Thread {
  return { kind, element: around(run), posts: run.map(({ post }) => post) };
}

function around(run: Reading[]): PageElement {
  const [first, last] = [rootOf((run[0] as Reading).post), rootOf((run.at(-1) as Reading).post)];
  return closest(first.parent, (outer) => contains(outer, last)) ?? first;
}

/** Runs that lie within one another are one thread: answers, and the comments on them. */
function joinRuns(runs: Reading[][]): Reading[][] {
  const joined: Reading[][] = [];
  let outer: PageElement | undefined;
  for (const { run, element } of runs
    .map((run) => ({ run, element: around(run) }))
    .sort((a, b) => a.element.index - b.element.index)) {
    if (outer && contains(outer, element)) joined.push([...(joined.pop() ?? []), ...run]);
    else {
      outer = element;
      joined.push(run);
    }
  }
  return joined.map(inOrder);
}
