// The posts of a discussion that no others are set like: an opening in a frame of its own, or an only reply.
import { isLinkList } from '../../blocks.ts';
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { holds, type Line } from '../../locate/outline.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { declaresAuthor, namesAuthor } from '../rules/authors.ts';
import { NOISE } from '../rules/kept.ts';
import { isFilingNotice } from '../rules/noise.ts';
import type { Decision } from '../verdict.ts';
import { isForumTalk } from './forum-talk.ts';
import { linkedName } from './post-authors.ts';
import { isDated, mayHeadPost } from './posts.ts';
import { linksToThread } from './replies.ts';
import { isSaid } from './said.ts';

/** A head stands this near to its text, and a post this near to the one before it. */
const REACH = 8;
const FARTHEST_POST = 14;
const PLAIN_NOISE = 0.07;
/** Below this, words in a member's card are their motto. */
const LIKELY_MOTTO = 0.15;

const isHead = (line: Line): boolean =>
  mayHeadPost(line) && (namesAuthor(line) || isDated(line)) && !isFilingNotice(line) && !isForumTalk(line);

export interface LonePost {
  head: Line;
  /** Its other lines. */
  texts: Line[];
}

/** Looks from the title, or the first text, up to the line `end`. */
export function findLonePosts(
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
    if (index - latest > FARTHEST_POST || !isHead(head)) continue;
    const near = lines.slice(Math.max(start, index - REACH), Math.min(end, index + REACH + 1));
    const saying = near.filter(
      (line) => line !== head && isSaid(line) && scoreOf(line) > (line.zone & Mark.byline ? LIKELY_MOTTO : PLAIN_NOISE),
    );
    const box = smallestHolding(head, saying);
    if (!box || near.some((line) => holds(box, line) && line.index < index && linksAway(line))) continue;
    const own = saying.filter((line) => holds(box, line));
    const best = own.reduce((one, other) => (scoreOf(other) > scoreOf(one) ? other : one));
    const texts = own.filter((line) => settingOf(line, structure) === settingOf(best, structure));
    const beside = near.filter((line) => line !== head && holds(box, line));
    // Where a date heads the post, the name may have the line beside it.
    const name = namesAuthor(head)
      ? head
      : (beside.find((line) => holds(head.group, line) && declaresAuthor(line)) ??
        linkedName(
          head,
          beside.filter((line) => line.index < best.index),
        ));
    if (name || !found.at(-1)?.texts.includes(best)) found.push({ head: name ?? head, texts });
    latest = Math.max(latest, best.index);
  }
  return found;
}

const SHORTEST_QUESTION = 20;
const LIKELY_QUESTION = 0.15;

/** Replies answer something. It is what the page's summary opens with or, if no text was kept, the likeliest paragraph. */
export function findLostQuestion(
  { lines, titleLine, claims }: Location,
  scores: Float32Array,
  decisions: Decision[],
  end: number,
): Line | undefined {
  const before = lines.slice((titleLine?.index ?? -1) + 1, end).filter(({ zone }) => !(zone & NOISE));
  const summed = before.find((line) => line.words > 2 && isSaid(line) && claims.summary.startsWith(line.block.text));
  if (summed) return summed;
  const paragraphs = before.filter(({ words, block }) => words >= SHORTEST_QUESTION && !isLinkList(block));
  if (paragraphs.some(({ index }) => decisions[index] === 'keep')) return undefined;
  const scoreOf = ({ index }: Line) => scores[index] as number;
  return paragraphs.sort((a, b) => scoreOf(b) - scoreOf(a)).find((line) => scoreOf(line) > LIKELY_QUESTION);
}

const DEEPEST_HEAD = 5;

/** The smallest box around the head that also holds one of the lines. */
function smallestHolding(head: Line, some: Line[]): Box | undefined {
  for (let box = head.group, level = 0; box.parent && level < DEEPEST_HEAD; box = box.parent, level++) {
    if (some.some((line) => holds(box, line))) return box;
  }
  return undefined;
}
