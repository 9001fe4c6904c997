// Tells what a member wrote from the furniture that the forum puts around every post.
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { LineShape, Structure } from '../features/structure.ts';
import { NOISE } from '../rules/kept.ts';
import { linesOf, type Post } from './posts.ts';

export const BESIDE_POSTS = (NOISE | Mark.form) & ~(Mark.comments | Mark.sidebar);
export const SHORTEST_BODY_PROSE = 6;
const LONGEST_FURNITURE = 14;

/**
 * The lines that are said too often to be anyone's own words. Replies quote what matters most, so quotations do not count;
 * and since not every forum marks them, the first copy of a long line is stock only if half the posts have it.
 */
export function stockOf(posts: Post[], lines: Line[]): Set<Line> {
  const counts = new Int32Array(lines.length);
  for (const { original, words, zone } of lines) {
    if (words > 0 && !(zone & Mark.quote)) counts[original] = (counts[original] as number) + 1;
  }
  return new Set(
    lines.filter(({ original, words, echoes }) => {
      const count = counts[original] as number;
      return count > 2 && (echoes > 0 || words <= LONGEST_FURNITURE || 2 * count >= posts.length);
    }),
  );
}

const SHORTEST_SUBJECT = 4;

/** A list of books or papers has authors too, and its titles and prices are not furniture. */
function saysSomething({ copies, echoes, level, words, wording, prices }: Line): boolean {
  const isSubject = level > 0 || (words >= SHORTEST_SUBJECT && wording.digits === 0);
  return prices > 0 || (isSubject && copies === 1 && !echoes);
}

/** Lines outside the body that several posts have in the same place, or in the same words: ranks, counters, buttons. */
export function furnitureOf(
  posts: Post[],
  stock: Set<Line>,
  lines: Line[],
  structure: Structure,
  isInBody: (line: Line) => boolean,
): Set<Line> {
  const firstPosts = new Map<number, Post>();
  const repeated = new Set<number>();
  // A line's place is its template, or its setting where a reply to the post has changed the wrappers.
  const placesOf = ({ index }: Line) => {
    const { template, setting } = structure.lines[index] as LineShape;
    return [template, -1 - setting];
  };
  const furniture = new Set<Line>();
  const short: Line[] = [];
  for (const post of posts) {
    for (const line of linesOf(post, lines)) {
      if (line.block.kind !== 'text' || saysSomething(line) || isInBody(line)) continue;
      if (stock.has(line)) furniture.add(line);
      if (line.words > LONGEST_FURNITURE) continue;
      short.push(line);
      for (const place of placesOf(line)) {
        if ((firstPosts.get(place) ?? post) !== post) repeated.add(place);
        else firstPosts.set(place, post);
      }
    }
  }
  for (const line of short) if (placesOf(line).some((place) => repeated.has(place))) furniture.add(line);
  return furniture;
}

/** Beside a post's body, these are more often the forum's words than the member's. */
export const isRemark = ({ block, words, prose, prices }: Line): boolean =>
  block.kind === 'text' && words > 0 && prose < SHORTEST_BODY_PROSE && prices === 0;
