// An opening post in a frame of its own: who wrote it, and what the forum sets around it.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import { isCard, isProfileFact } from '../../members.ts';
import { closest } from '../../snapshot/query.ts';
import type { Structure } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { NOISE } from '../rules/kept.ts';
import type { Decision } from '../verdict.ts';
import { bodyAround } from './bodies.ts';
import { findLonePosts, findLostQuestion, type LonePost } from './lone-posts.ts';
import { mayBeName } from './post-authors.ts';
import { isRemark } from './post-parts.ts';
import { linksToThread } from './replies.ts';
import { FEWEST_WORDS, isSaid } from './said.ts';

const SURE = 0.7;
const LIKELY = 0.55;
const DEEPEST_IN_BODY = 8;

/** Judges the lines before `end`, where the replies that are set alike begin. Returns those that head a post. */
export function tidyOpening(
  location: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
  end: number,
  hasReplies: boolean,
): Line[] {
  const posts = findLonePosts(location, structure, scores, decisions, end);
  for (const { head, texts } of posts) for (const { index } of [head, ...texts]) decisions[index] = 'keep';
  if (hasReplies || posts.length > 0) doubtBesideOpening(location, posts, scores, decisions, end);
  const question = findLostQuestion(location, scores, decisions, end);
  if (question) decisions[question.index] = 'keep';
  return posts.map(({ head }) => head);
}

/** Up to the line `end`, doubts the short or unlikely lines outside the bodies of the lone posts and of the surest text. */
function doubtBesideOpening(
  { lines, titleLine }: Location,
  posts: LonePost[],
  scores: Float32Array,
  decisions: Decision[],
  end: number,
): void {
  const scoreOf = ({ index }: Line) => scores[index] as number;
  const kept = lines.slice(0, end).filter(({ index }) => decisions[index] === 'keep');
  const anchor = titleLine ?? posts[0]?.head;
  if (!anchor) return;
  const own = new Set([anchor, ...posts.flatMap(({ head, texts }) => [head, ...texts])]);
  // The model makes little of a question in a few words.
  const question = kept.find((line) => line.index > anchor.index && line.words >= FEWEST_WORDS && isSaid(line));
  const texts = kept.filter(
    (line) =>
      line === question ||
      (scoreOf(line) > SURE && !line.level) ||
      (own.has(line) && line !== anchor && isSaid(line) && line.prose > 0),
  );
  const bodies = new Set(texts.map((line, at) => bodyAround(line, texts[at + 1], anchor)));
  const isInBody = ({ block }: Line) => closest(block.element, (outer) => bodies.has(outer), DEEPEST_IN_BODY);
  for (const line of kept.reverse()) {
    const { index, block, level, words } = line;
    if (own.has(line) || block.kind !== 'text' || words === 0 || isInBody(line)) continue;
    const opensSection = level > 0 && (index + 1 >= end || decisions[index + 1] === 'keep');
    if (!opensSection && ((isRemark(line) && !linksToThread(line)) || scoreOf(line) < LIKELY))
      decisions[index] = 'doubt';
  }
}

const NEAR_TITLE = 6;
const APART = (NOISE | Mark.banner | Mark.form) & ~Mark.comments;

/** Where none of the `heads` names the opening's author: a line by the title in the class of the replies' `names`, or marked as one. */
export function findOpener(
  { lines, titleLine }: Location,
  heads: Line[],
  names: Line[],
  decisions: Decision[],
  end: number,
): Line | undefined {
  if (!titleLine || heads.some(mayBeName)) return undefined;
  const isText = (line: Line) => decisions[line.index] === 'keep' && isSaid(line);
  if (!lines.slice(titleLine.index + 1, end).some(isText)) return undefined;
  const classOf = ({ block }: Line) => block.first.parent?.className ?? '';
  const classes = new Set(names.map(classOf).filter(Boolean));
  const { index: at, zone } = titleLine;
  const isApart = (line: Line) => (line.zone & ~zone & APART) !== 0;
  const above = lines.slice(Math.max(0, at - NEAR_TITLE), at);
  const near = [
    ...lines.slice(at + 1, Math.min(end, at + NEAR_TITLE)),
    ...above.slice(above.findLastIndex(isApart) + 1),
  ];
  const beside = near.filter((line) => !isApart(line));
  const candidates = beside.filter(mayBeName);
  const isAboveCard = ({ index }: Line) => isProfileFact(lines[index + 1]?.block.text ?? '');
  return (
    candidates.find((line) => classes.has(classOf(line))) ??
    candidates.find((line) => namesAuthor(line) || (line.linkWords > 0 && isAboveCard(line))) ??
    beside.find(({ block }) => isCard(block.text))
  );
}
