// In a discussion the replies are content, though to the model they look like a blog's comments.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { type Line, linkShare } from '../../locate/outline.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { NOISE } from '../rules/kept.ts';
import { isControl } from '../rules/noise.ts';
import { isForumTalk } from './forum-talk.ts';
import { findPosts, isDated, linesOf, type Post } from './posts.ts';

const SET_ASIDE = (NOISE | Mark.aside) & ~(Mark.comments | Mark.sidebar);
/** A list of other threads has authors and dates too, but its words are mostly in links. */
const MOST_LINKED = 0.5;
const FEWEST_WORDS = 4;
/** A long opening post must not outvote the replies. */
const MOST_COUNTED = 20;

/** The line could be a member's own words. */
export const isSaid = (line: Line): boolean =>
  line.words > 0 &&
  line.copies <= 2 &&
  !line.echoes &&
  !line.level &&
  !(line.zone & SET_ASIDE) &&
  linkShare(line) < 0.3 &&
  !isControl(line) &&
  !isDated(line) &&
  !isForumTalk(line);

const isWriting = (line: Line): boolean => line.words >= FEWEST_WORDS && isSaid(line);

export const linksToThread = (line: Line): boolean => line.linkWords > 3 && linkShare(line) > 0.8 && !isDated(line);

export interface Replies {
  posts: Post[];
  /** The posts' lines in the setting that carries most of what they say. */
  written: Set<Line>;
}

/** Asks nothing of the model. */
export function findReplies(
  { lines, titleLine }: Location,
  structure: Structure,
  authors: Line[],
): Replies | undefined {
  const after = titleLine?.index ?? -1;
  const [byAuthor = [], byDate = []] = [authors, lines.filter(isDated)].map((heads) =>
    findPosts(lines, heads, (line) => line.index > after && isWriting(line)).filter(({ box }) => box.end > after),
  );
  const withText = (posts: Post[]) => posts.filter(({ hasText }) => hasText).length;
  const posts = withText(byAuthor) * 2 >= withText(byDate) ? byAuthor : byDate;
  const inPosts = posts.flatMap((post) => linesOf(post, lines));
  const carried = new Map<number, number>();
  let body = -1;
  let linked = 0;
  for (const line of inPosts) {
    if (linksToThread(line)) linked += Math.min(line.linkWords, MOST_COUNTED);
    if (!isWriting(line)) continue;
    const setting = settingOf(line, structure);
    carried.set(setting, (carried.get(setting) ?? 0) + Math.min(line.words, MOST_COUNTED));
    if ((carried.get(setting) as number) > (carried.get(body) ?? 0)) body = setting;
  }
  if (linked >= MOST_LINKED * (carried.get(body) ?? 0)) return undefined;
  const written = inPosts.filter(
    (line) => settingOf(line, structure) === body && line.words > 0 && !(line.zone & SET_ASIDE),
  );
  return { posts, written: new Set(written) };
}
