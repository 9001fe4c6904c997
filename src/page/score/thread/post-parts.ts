// Tells what a member wrote from the furniture that the forum puts around every post.
import type { Box } from '../../locate/boxes.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { BoxShape, LineShape, Structure } from '../features/structure.ts';
import { NOISE } from '../rules/kept.ts';
import type { Decision } from '../verdict.ts';
import { linesOf, type Post } from './posts.ts';

export const BESIDE_POSTS = (NOISE | Mark.form) & ~(Mark.comments | Mark.sidebar);
export const SHORTEST_BODY_PROSE = 6;
const DEEPEST_IN_BODY = 5;

const templateOf = (box: Box, { boxes }: Structure): number => (boxes[box.index] as BoxShape).template;

/** Returns a test for lines in a post's body: the box that holds kept prose or one of the `written` lines, or its like. */
export function bodyTest(
  posts: Post[],
  written: Set<Line>,
  stock: Set<Line>,
  lines: Line[],
  structure: Structure,
  decisions: Decision[],
): (line: Line) => boolean {
  const bodies = new Set<number>();
  const isProse = (line: Line) =>
    decisions[line.index] === 'keep' &&
    line.prose >= SHORTEST_BODY_PROSE &&
    line.wording.digits <= 6 &&
    !stock.has(line);
  for (const line of [...written, ...posts.flatMap((post) => linesOf(post, lines).filter(isProse))]) {
    const isParagraph = line.box.elements[0]?.tag === 'p' || line.box.elements[0]?.tag === 'li';
    bodies.add(templateOf(isParagraph && line.group.prose * 3 > line.group.words ? line.group : line.box, structure));
  }
  // Rows of a layout table all look alike, so a box like the one around the author says nothing.
  for (const { head, box: whole } of posts) {
    for (let box: Box | null = head.box; box && box !== whole; box = box.parent)
      bodies.delete(templateOf(box, structure));
  }
  return (line) => {
    let box: Box | null = line.box;
    for (let level = 0; box && level < DEEPEST_IN_BODY; box = box.parent, level++) {
      if (bodies.has(templateOf(box, structure))) return true;
    }
    return written.has(line);
  };
}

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
