// What stands above a thread's first post or below its last is the site's, not the members'.
import type { Location } from '../../locate/index.ts';
import type { Line } from '../../locate/outline.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { keptAmount } from '../rules/kept.ts';
import type { Decision } from '../verdict.ts';
import type { Thread } from './find.ts';
import { BESIDE_POSTS, SHORTEST_BODY_PROSE } from './post-parts.ts';
import { linesOf, type Post } from './posts.ts';

/** A line after the last post needs this probability to stay. */
const SURE = 0.7;

export function trimAround(
  { posts, fillsPage }: Thread,
  { lines, titleLine, claims }: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
): void {
  const [first, last] = [posts[0] as Post, posts.at(-1) as Post];
  const proseIn = (some: Line[]) => keptAmount(some, 'prose', decisions);
  // A few dated notes in front of a long text are not the page.
  if (!fillsPage && proseIn(lines.slice(last.end)) >= 2 * proseIn(posts.flatMap((post) => linesOf(post, lines))))
    return;
  // What stands above both the title and the posts is the site's notice to its members.
  const start = Math.min(titleLine?.index ?? 0, first.box.start);
  for (let index = 0; index < start; index++) if (decisions[index] === 'keep') decisions[index] = 'doubt';
  const used = new Set(
    lines.slice(0, last.end).map((line) => decisions[line.index] === 'keep' && settingOf(line, structure)),
  );
  for (let index = last.end; index < lines.length; index++) {
    const line = lines[index] as Line;
    // A paragraph beside the posts, as a moderator's closing note is, belongs to the thread.
    const isClosingNote =
      line.group === last.box.parent && line.prose >= SHORTEST_BODY_PROSE && !(line.zone & BESIDE_POSTS);
    if (line === titleLine || (isClosingNote && decisions[index] !== 'drop')) continue;
    if (isClosingNote) decisions[index] = 'doubt';
    else if ((scores[index] as number) < SURE) decisions[index] = 'drop';
    // Text that is set like no post is the site's rules or its disclaimer.
    else if (claims.discussion && line.block.kind === 'text' && !used.has(settingOf(line, structure)))
      decisions[index] = 'doubt';
  }
}
