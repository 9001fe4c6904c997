// A thread's posts are content: each keeps its text and its author, and loses the furniture that every post repeats.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { LineShape, Structure } from '../features/structure.ts';
import type { Decision } from '../verdict.ts';
import { namesAuthor } from './authors.ts';
import { NOISE } from './kept.ts';
import { isControl } from './noise.ts';
import { findPosts, isDated, type Post } from './posts.ts';
import { findReplies } from './replies.ts';

/** A line after the last post needs this probability to stay. */
const SURE = 0.7;
const MOST_OF_PAGE = 0.6;
const SET_ASIDE = (NOISE | Mark.form) & ~(Mark.comments | Mark.sidebar);
const JOIN_DATE = /join|regist|since|注册/i;

export function tidyThread(
  location: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
): void {
  const { lines, titleLine, claims } = location;
  const linesOf = ({ box }: Post) => lines.slice(box.start, box.end);
  const keptProse = (some: Line[]) =>
    some.reduce((sum, line) => sum + (decisions[line.index] === 'keep' ? line.prose : 0), 0);
  const signed = findPosts(lines, namesAuthor, ({ index }) => decisions[index] === 'keep');
  const fillPage =
    signed.length > 0 && keptProse(signed.flatMap(linesOf)) > MOST_OF_PAGE * keptProse(lines.slice(titleLine?.index));
  const replies = claims.discussion || fillPage ? findReplies(location, structure) : undefined;
  const posts = replies?.posts ?? signed;
  const last = posts.at(-1);
  if (!last) return;
  const isThread = fillPage || replies !== undefined;
  const inPosts = posts.flatMap(linesOf);
  const written = replies?.written ?? [];
  for (const { index, echoes } of written) if (!echoes) decisions[index] = 'keep';
  const bodies = bodyTemplates(inPosts, structure, decisions);
  for (const { index } of written) bodies.add((structure.lines[index] as LineShape).template);
  const furniture = furnitureOf(posts, lines, structure, bodies);

  for (const post of posts) {
    if (!post.hasText && !isThread) continue;
    let hasText = post.hasText;
    let date: Line | undefined;
    for (const line of linesOf(post)) {
      if (furniture.has(line) && line !== titleLine) {
        decisions[line.index] = 'drop';
        if (!date && isDated(line) && !JOIN_DATE.test(line.block.text)) date = line;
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
    if (hasText) decisions[authorOf(post, lines).index] = 'keep';
  }
  // A few dated notes in front of a long text are not the page.
  if (isThread && (fillPage || keptProse(lines.slice(last.box.end)) < 2 * keptProse(inPosts))) {
    trimAround(posts, location, scores, decisions);
  }
}

function trimAround(posts: Post[], { lines, titleLine }: Location, scores: Float32Array, decisions: Decision[]): void {
  const [first, last] = [posts[0] as Post, posts.at(-1) as Post];
  // What stands above both the title and the posts is the site's notice to its members.
  const start = Math.min(titleLine?.index ?? 0, first.box.start);
  for (let index = 0; index < start; index++) if (decisions[index] === 'keep') decisions[index] = 'doubt';
  for (let index = last.box.end; index < lines.length; index++) {
    const line = lines[index] as Line;
    // A paragraph beside the posts, as a moderator's closing note is, belongs to the thread.
    const isClosingNote =
      line.group === last.box.parent && line.prose >= SHORTEST_BODY_PROSE && !(line.zone & SET_ASIDE);
    if (isClosingNote && decisions[index] === 'drop') decisions[index] = 'doubt';
    else if (!isClosingNote && (scores[index] as number) < SURE && line !== titleLine) decisions[index] = 'drop';
  }
}

const LONGEST_BARE_NAME = 4;

/** A date with no link in it names nobody; the name is then the short line before it. */
function authorOf({ head, box }: Post, lines: Line[]): Line {
  const before = head.index > box.start ? lines[head.index - 1] : undefined;
  const isBareDate = head.linkWords === 0 && !namesAuthor(head);
  return isBareDate && before && before.words > 0 && before.words <= LONGEST_BARE_NAME ? before : head;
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
