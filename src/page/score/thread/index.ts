// A thread's posts are content: each keeps its text and its author, and loses what the forum sets around them.
import type { Location } from '../../locate/index.ts';
import type { Line } from '../../locate/outline.ts';
import type { Structure } from '../features/structure.ts';
import type { Decision } from '../verdict.ts';
import { trimAround } from './edges.ts';
import { findThread } from './find.ts';
import { doubtForumTalk } from './forum-talk.ts';
import { findOpener, tidyOpening } from './opening.ts';
import { tidyPosts } from './tidy-posts.ts';

/** Returns the lines that head the posts. */
export function tidyThread(
  location: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
): Line[] {
  const { lines, claims } = location;
  const thread = findThread(location, structure, scores, decisions);
  const { posts, written, fillsPage } = thread;
  const hasReplies = written.size > 0;
  const start = posts[0]?.box.start ?? lines.length;
  if (claims.discussion || hasReplies) doubtForumTalk(location, written, scores, decisions);
  const heads = claims.discussion ? tidyOpening(location, structure, scores, decisions, start, hasReplies) : [];
  const authors = posts.length > 0 ? tidyPosts(thread, location, structure, scores, decisions) : undefined;
  const isThread = authors && (hasReplies || fillsPage);
  if (isThread) trimAround(thread, location, structure, scores, decisions);
  const opener =
    claims.discussion || hasReplies ? findOpener(location, heads, authors ?? [], decisions, start) : undefined;
  if (opener) decisions[opener.index] = 'keep';
  return [...heads, ...(opener ? [opener] : []), ...(isThread ? authors : [])];
}
