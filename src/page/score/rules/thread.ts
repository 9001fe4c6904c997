// A thread's posts are content: each keeps its text and its author, and loses the furniture that every post repeats.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { LineShape, Structure } from '../features/structure.ts';
import type { Decision } from '../verdict.ts';
import { findPosts, type Post } from './authors.ts';
import { NOISE } from './kept.ts';
import { isControl } from './noise.ts';

/** A line after the last post needs this probability to stay. */
const SURE = 0.7;
const MOST_OF_PAGE = 0.6;
const SET_ASIDE = (NOISE | Mark.form) & ~(Mark.comments | Mark.sidebar);
const DATE = /\b(?:19|20)\d\d\b|\d:\d\d|\bago\b|[天时钟]前/;
const JOIN_DATE = /join|regist|since|注册/i;

export function tidyThread(
  { lines, titleLine }: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
): void {
  const posts = findPosts(lines, decisions);
  const last = posts.at(-1);
  if (!last) return;
  const linesOf = ({ box }: Post) => lines.slice(box.start, box.end);
  const keptProse = (some: Line[]) =>
    some.reduce((sum, line) => sum + (decisions[line.index] === 'keep' ? line.prose : 0), 0);
  const inPosts = posts.flatMap(linesOf);
  const isThread = keptProse(inPosts) > MOST_OF_PAGE * keptProse(lines);
  const bodies = bodyTemplates(inPosts, structure, decisions);
  const furniture = furnitureOf(posts, lines, structure, bodies);

  for (const post of posts) {
    if (!post.hasKeptText && !isThread) continue;
    let hasText = post.hasKeptText;
    let date: Line | undefined;
    for (const line of linesOf(post)) {
      if (furniture.has(line) && line !== titleLine) {
        decisions[line.index] = 'drop';
        if (!date && line.wording.digits > 0 && DATE.test(line.block.text) && !JOIN_DATE.test(line.block.text))
          date = line;
      } else if (
        isThread &&
        isInBody(line, structure, bodies) &&
        !(line.zone & SET_ASIDE) &&
        !line.echoes &&
        !isControl(line)
      ) {
        decisions[line.index] = 'keep';
        hasText = true;
      }
    }
    if (hasText && date) decisions[date.index] = 'doubt';
    if (hasText) decisions[post.author.index] = 'keep';
  }
  for (let index = last.box.end; isThread && index < lines.length; index++) {
    const line = lines[index] as Line;
    // A paragraph beside the posts, as a moderator's closing note is, belongs to the thread.
    const isClosingNote =
      line.group === last.box.parent && line.prose >= SHORTEST_BODY_PROSE && !(line.zone & SET_ASIDE);
    if (isClosingNote && decisions[index] === 'drop') decisions[index] = 'doubt';
    else if (!isClosingNote && (scores[index] as number) < SURE && line !== titleLine) decisions[index] = 'drop';
  }
}

const SHORTEST_BODY_PROSE = 6;
const LONGEST_FURNITURE = 14;
const DEEPEST_IN_BODY = 5;

/** The box that holds what a member wrote: a paragraph's parent, or the element that has the text directly. */
function bodyTemplates(inPosts: Line[], { boxes }: Structure, decisions: Decision[]): Set<number> {
  const templates = new Set<number>();
  for (const line of inPosts) {
    if (decisions[line.index] !== 'keep' || line.prose < SHORTEST_BODY_PROSE || line.wording.digits > 6) continue;
    const isParagraph = line.box.elements[0]?.tag === 'p' || line.box.elements[0]?.tag === 'li';
    const body = isParagraph && line.group.prose * 3 > line.group.words ? line.group : line.box;
    templates.add(boxes[body.index]?.template as number);
  }
  return templates;
}

function isInBody(line: Line, { boxes }: Structure, bodies: Set<number>): boolean {
  let box: Box | null = line.box;
  for (let level = 0; box && level < DEEPEST_IN_BODY; box = box.parent, level++) {
    if (bodies.has(boxes[box.index]?.template as number)) return true;
  }
  return false;
}

const SHORTEST_SUBJECT = 4;

/** A list of books or papers has authors too, and its titles and prices are not furniture. */
function saysSomething({ copies, echoes, level, words, wording, prices }: Line): boolean {
  const isSubject = level > 0 || (words >= SHORTEST_SUBJECT && wording.digits === 0);
  return prices > 0 || (isSubject && copies === 1 && !echoes);
}

/** Short lines outside the body that several posts have in the same place: ranks, counters, buttons. */
function furnitureOf(posts: Post[], lines: Line[], structure: Structure, bodies: Set<number>): Set<Line> {
  const firstPosts = new Map<number, Post>();
  const repeated = new Set<number>();
  const templateOf = ({ index }: Line) => (structure.lines[index] as LineShape).template;
  const short: Line[] = [];
  for (const post of posts) {
    for (const line of lines.slice(post.box.start, post.box.end)) {
      if (
        line.words > LONGEST_FURNITURE ||
        line.block.kind !== 'text' ||
        saysSomething(line) ||
        isInBody(line, structure, bodies)
      )
        continue;
      short.push(line);
      const template = templateOf(line);
      if ((firstPosts.get(template) ?? post) !== post) repeated.add(template);
      else firstPosts.set(template, post);
    }
  }
  return new Set(short.filter((line) => repeated.has(templateOf(line)) || (line.words > 0 && line.copies > 2)));
}
