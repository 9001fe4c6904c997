// Judges each line of a post by its part in it.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { Structure } from '../features/structure.ts';
import { keptAmount } from '../rules/kept.ts';
import { isControl } from '../rules/noise.ts';
import type { Decision } from '../verdict.ts';
import { bodyTest, fixturesOf } from './bodies.ts';
import type { Thread } from './find.ts';
import { isEditNote } from './forum-talk.ts';
import { findAuthors } from './post-authors.ts';
import { BESIDE_POSTS, furnitureOf, isRemark, SHORTEST_BODY_PROSE, stockOf } from './post-parts.ts';
import { areTimed, isDated, isTimed, linesOf } from './posts.ts';
import { findSideReplies } from './side-replies.ts';

const MOST_FURNITURE = 0.4;
const MOST_PROSE_DIGITS = 6;
const JOIN_DATE = /join|regist|since|注册/i;

/** Returns the lines that say who wrote the posts, or nothing if they are the entries of a catalogue. */
export function tidyPosts(
  { posts, written, fillsPage }: Thread,
  { lines, titleLine, claims }: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
): Line[] | undefined {
  const isThread = fillsPage || written.size > 0;
  const isKept = ({ index }: Line) => decisions[index] === 'keep';
  const stock = stockOf(posts, lines);
  const isKeptProse = (line: Line) =>
    isKept(line) &&
    line.block.kind === 'text' &&
    line.prose >= SHORTEST_BODY_PROSE &&
    line.wording.digits <= MOST_PROSE_DIGITS &&
    !stock.has(line) &&
    !isTimed(line);
  // The entries of a catalogue have authors too, but their short lines are what the page is for.
  const mayBeCatalogue = !claims.discussion && !areTimed(posts, lines);
  // In a run of articles, what recurs beside the bodies is their standfirsts.
  const fixtures = claims.discussion ? fixturesOf(posts, written, lines, structure, scores) : new Set<Line>();
  const isInBody = bodyTest(posts, lines, (line) => written.has(line) || (isKeptProse(line) && !fixtures.has(line)));
  const furniture = furnitureOf(posts, stock, lines, structure, isInBody);
  const wordsIn = (some: Line[]) => keptAmount(some, 'words', decisions);
  const inPosts = posts.flatMap((post) => linesOf(post, lines));
  if (mayBeCatalogue && wordsIn([...furniture]) > MOST_FURNITURE * wordsIn(inPosts)) return undefined;

  const authorOf = findAuthors(posts, lines, structure, isInBody);
  const isOwnText = (line: Line) =>
    !isControl(line) &&
    !isEditNote(line) &&
    // Some forums put each post in the form that edits it.
    (!(line.zone & BESIDE_POSTS) || written.has(line)) &&
    // A long repeat is a quotation, but many members answer in the same few words.
    (!line.echoes || (line.prose === 0 && written.has(line)));
  const authors: Line[] = [];
  for (const post of posts) {
    if (!post.hasText && !isThread) continue;
    const own = linesOf(post, lines);
    const isBodyKnown = !mayBeCatalogue && own.some((line) => written.has(line));
    let hasText = post.hasText;
    let date: Line | undefined;
    for (const line of own) {
      const { index } = line;
      if (line === titleLine) continue;
      if (furniture.has(line)) {
        decisions[index] = 'drop';
        if (!date && isDated(line) && !JOIN_DATE.test(line.block.text)) date = line;
      } else if (isLongRequote(line)) {
        if (isKept(line)) decisions[index] = 'doubt';
      } else if (!isInBody(line)) {
        if (isBodyKnown && isKept(line) && (isRemark(line) || isLinkTable(line) || fixtures.has(line)))
          decisions[index] = 'doubt';
      } else if (isThread && isOwnText(line)) {
        decisions[index] = 'keep';
        hasText = true;
      }
    }
    if (!hasText) continue;
    if (date) decisions[date.index] = 'doubt';
    const author = authorOf.get(post) as Line;
    const sideReplies = isBodyKnown ? findSideReplies(own, post.head, isInBody) : [];
    for (const { index } of [author, ...sideReplies]) decisions[index] = 'keep';
    authors.push(author);
  }
  return authors;
}

/** Beside the body, it lists who rated or thanked the post. A poll has no links. */
const isLinkTable = ({ block }: Line): boolean => block.kind === 'table' && block.links > 2;

const LONGEST_REQUOTE = 60;

/** A short quotation says what is being answered; a long one only says the earlier post again. */
const isLongRequote = ({ echoes, zone, group }: Line): boolean =>
  echoes > 0 && (zone & Mark.quote) !== 0 && group.echoes > LONGEST_REQUOTE;
