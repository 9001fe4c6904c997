// Which lines belong to which post.
import { isText, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { blockParts, Part, type Thread, type Threads } from '../thread/post.ts';
import type { Line } from './outline.ts';

export interface ThreadLines {
  kind: Thread['kind'];
  posts: number;
  lines: Line[];
  /** In the bodies of its posts. */
  words: number;
}

/** Gives each line in a post its `part`, its `post` and its `thread`. */
export function placeInThreads(page: Page, threads: Threads, lines: Line[]): ThreadLines[] {
  const last = lines.at(-1);
  if (!last || threads.all.length === 0) return [];
  const parts = blockParts(page, threads, last.block.index + 1);
  const found = threads.all.map(({ kind, posts }): ThreadLines => ({ kind, posts: posts.length, lines: [], words: 0 }));
  const places = new Map(
    threads.all.flatMap(({ posts }, at) => posts.map((post, number) => [post, { thread: found[at], number }])),
  );
  for (const line of lines) {
    const { index, first } = line.block;
    const element = parts[index]
      ? closest(isText(first) ? first.parent : first, (outer) => threads.posts.has(outer))
      : undefined;
    const post = threads.posts.get(element as PageElement);
    const place = post && places.get(post);
    if (!place?.thread) continue;
    line.part = parts[index] as number;
    line.post = place.number;
    line.thread = place.thread;
    place.thread.lines.push(line);
    if (line.part === Part.body) place.thread.words += line.words;
  }
  return found;
}
