// A thread's posts are content: each keeps its text and its author, and loses the furniture that every post repeats.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { Structure } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { isControl } from '../rules/noise.ts';
import type { Decision } from '../verdict.ts';
import { trimAround } from './edges.ts';
import { doubtForumTalk, isEditNote } from './forum-talk.ts';
import { keepLonePosts } from './lone-posts.ts';
import { authorFinder } from './post-authors.ts';
import { BESIDE_POSTS, bodyTest, furnitureOf, SHORTEST_BODY_PROSE, stockOf } from './post-parts.ts';
import { findPosts, hasReviews, isDated, isTimed, linesOf, type Post } from './posts.ts';
import { findReplies } from './replies.ts';

const MOST_OF_PAGE = 0.6;
const MOST_FURNITURE = 0.4;
const JOIN_DATE = /join|regist|since|注册/i;

/** Returns the lines that head the posts. */
export function tidyThread(
  location: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
): Line[] {
  const { lines, titleLine, claims } = location;
  const within = (some: Post[]) => some.flatMap((post) => linesOf(post, lines));
  const kept = (some: Line[], amount: 'prose' | 'words') =>
    some.reduce((sum, line) => sum + (decisions[line.index] === 'keep' ? line[amount] : 0), 0);
  const keptProse = (some: Line[]) => kept(some, 'prose');
  const authors = lines.filter(namesAuthor);
  const signed = findPosts(lines, authors, ({ index }) => decisions[index] === 'keep');
  const fillPage =
    signed.length > 0 &&
    !hasReviews(location) &&
    keptProse(within(signed)) > MOST_OF_PAGE * keptProse(lines.slice(titleLine?.index));
  const replies = claims.discussion || fillPage ? findReplies(location, structure, authors) : undefined;
  const { posts, written } = replies ?? { posts: signed, written: new Set<Line>() };
  if (claims.discussion || replies) doubtForumTalk(location, written, scores, decisions);
  const firstStart = posts[0]?.box.start ?? lines.length;
  const heads = claims.discussion ? keepLonePosts(location, structure, scores, decisions, firstStart) : [];
  const last = posts.at(-1);
  if (!last) return heads;
  const isThread = fillPage || replies !== undefined;
  const stock = stockOf(posts, lines);
  const isInBody = bodyTest(posts, written, stock, lines, structure, decisions);
  const furniture = furnitureOf(posts, stock, lines, structure, isInBody);
  // The entries of a catalogue have authors too, but their short lines are what the page is for.
  const mayBeCatalogue = !claims.discussion && !posts.every((post) => linesOf(post, lines).some(isTimed));
  if (mayBeCatalogue && kept([...furniture], 'words') > MOST_FURNITURE * kept(within(posts), 'words')) return heads;
  const authorLinesOf = authorFinder(posts, lines, structure, isInBody);
  // A long repeat is a quotation, but many members answer in the same few words.
  const isOwnText = (line: Line) => !line.echoes || (line.prose === 0 && written.has(line));
  // Some forums put each post in the form that edits it.
  const isBesidePost = (line: Line) => (line.zone & BESIDE_POSTS) !== 0 && !written.has(line);

  for (const post of posts) {
    if (!post.hasText && !isThread) continue;
    const own = linesOf(post, lines);
    const isBodyKnown = claims.discussion > 0 && own.some((line) => written.has(line));
    let hasText = post.hasText;
    let date: Line | undefined;
    for (const line of own) {
      const { index } = line;
      if (line === titleLine) continue;
      if (furniture.has(line)) {
        decisions[index] = 'drop';
        if (!date && isDated(line) && !JOIN_DATE.test(line.block.text)) date = line;
      } else if (isLongRequote(line)) {
        if (decisions[index] === 'keep') decisions[index] = 'doubt';
      } else if (!isInBody(line)) {
        if (isBodyKnown && decisions[index] === 'keep' && isRemark(line)) decisions[index] = 'doubt';
      } else if (isThread && !isBesidePost(line) && !isControl(line) && !isEditNote(line) && isOwnText(line)) {
        decisions[index] = 'keep';
        hasText = true;
      }
    }
    if (hasText && date) decisions[date.index] = 'doubt';
    const signature = hasText ? authorLinesOf(post) : [];
    for (const { index } of signature) decisions[index] = 'keep';
    if (isThread) heads.push(...signature);
  }
  // A few dated notes in front of a long text are not the page.
  if (isThread && (fillPage || keptProse(lines.slice(last.box.end)) < 2 * keptProse(within(posts)))) {
    trimAround(posts, location, structure, scores, decisions);
  }
  return heads;
}

const LONGEST_REQUOTE = 60;

/** A short quotation says what is being answered; a long one only says the earlier post again. */
const isLongRequote = ({ echoes, zone, group }: Line): boolean =>
  echoes > 0 && (zone & Mark.quote) !== 0 && group.echoes > LONGEST_REQUOTE;

/** Beside a post's body, these are more often the forum's words than the member's. */
const isRemark = ({ block, words, prose, prices }: Line): boolean =>
  block.kind === 'text' && words > 0 && prose < SHORTEST_BODY_PROSE && prices === 0;
