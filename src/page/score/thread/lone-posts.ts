// The posts of a discussion that no others are set like: an opening in a frame of its own, or an only reply.
import { isLinkList } from '../../blocks.ts';
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { holds, type Line } from '../../locate/outline.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { declaresAuthor, namesAuthor } from '../rules/authors.ts';
import { NOISE } from '../rules/kept.ts';
import { isFilingNotice } from '../rules/noise.ts';
import type { Decision } from '../verdict.ts';
import { isForumTalk } from './forum-talk.ts';
import { isDated, mayHeadPost } from './posts.ts';
import { isSaid, linksToThread } from './replies.ts';

/** A head stands this near to its text, and a post this near to the one before it. */
const REACH = 8;
const PLAIN_NOISE = 0.05;

const isHead = (line: Line): boolean =>
  mayHeadPost(line) && (namesAuthor(line) || isDated(line)) && !isFilingNotice(line) && !isForumTalk(line);

interface LonePost {
  head: Line;
  /** Its other lines. */
  texts: Line[];
}

/** Keeps such posts, and a lost question, before the line `end`. Returns the lines that head the posts. */
export function keepLonePosts(
  location: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
  end: number,
): Line[] {
  const posts = findLonePosts(location, structure, scores, decisions, end);
  for (const { head, texts } of posts) for (const { index } of [head, ...texts]) decisions[index] = 'keep';
  const question = findLostQuestion(location, scores, decisions, end);
  if (question) decisions[question.index] = 'keep';
  return posts.map(({ head }) => head);
}

/** Looks from the title, or the first text, up to the line `end`. */
function findLonePosts(
  { lines, titleLine, claims }: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
  end: number,
): LonePost[] {
  const opening = titleLine?.index ?? decisions.indexOf('keep');
  const start = titleLine ? opening + 1 : Math.max(0, opening - REACH);
  const found: LonePost[] = [];
  const scoreOf = ({ index }: Line) => scores[index] as number;
  const linksAway = (line: Line) => linksToThread(line) && !claims.title.includes(line.block.text);
  for (let index = start, latest = opening; index < end; index++) {
    const head = lines[index] as Line;
    if (decisions[index] === 'keep') latest = Math.max(latest, index);
    if (index - latest > REACH || !isHead(head)) continue;
    const near = lines.slice(Math.max(start, index - REACH), Math.min(end, index + REACH + 1));
    const saying = near.filter((line) => line !== head && isSaid(line) && scoreOf(line) > PLAIN_NOISE);
    const box = smallestHolding(head, saying);
    if (!box || near.some((line) => holds(box, line) && line.index < index && linksAway(line))) continue;
    const own = saying.filter((line) => holds(box, line));
    const best = own.reduce((one, other) => (scoreOf(other) > scoreOf(one) ? other : one));
    const texts = own.filter((line) => settingOf(line, structure) === settingOf(best, structure));
    // Where a date heads the post, the name may have the line beside it.
    const name = namesAuthor(head)
      ? undefined
      : near.find((line) => line !== head && holds(head.group, line) && declaresAuthor(line));
    found.push({ head, texts: name ? [name, ...texts] : texts });
    latest = Math.max(latest, best.index);
  }
  return found;
}

const SHORTEST_QUESTION = 20;
const LIKELY_QUESTION = 0.15;

/** Replies answer something. Where no text before them was kept, it is the likeliest paragraph there. */
function findLostQuestion(
  { lines, titleLine }: Location,
  scores: Float32Array,
  decisions: Decision[],
  end: number,
): Line | undefined {
  const paragraphs = lines
    .slice((titleLine?.index ?? -1) + 1, end)
    .filter(({ words, block, zone }) => words >= SHORTEST_QUESTION && !(zone & NOISE) && !isLinkList(block));
  if (paragraphs.some(({ index }) => decisions[index] === 'keep')) return undefined;
  const scoreOf = ({ index }: Line) => scores[index] as number;
  return paragraphs.sort((a, b) => scoreOf(b) - scoreOf(a)).find((line) => scoreOf(line) > LIKELY_QUESTION);
}

const DEEPEST_HEAD = 4;

/** The smallest box around the head that also holds one of the lines. */
function smallestHolding(head: Line, some: Line[]): Box | undefined {
  for (let box = head.group, level = 0; box.parent && level < DEEPEST_HEAD; box = box.parent, level++) {
    if (some.some((line) => holds(box, line))) return box;
  }
  return undefined;
}
