// Which lines are the members' own words.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { type Line, linkShare } from '../../locate/outline.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { NOISE } from '../rules/kept.ts';
import { isControl } from '../rules/noise.ts';
import { isForumTalk } from './forum-talk.ts';
import { isDated, linesOf, opensWithLink, type Post } from './posts.ts';

/** A body's class may mention copyright, which elsewhere marks a footer. */
const SET_ASIDE = (NOISE | Mark.aside) & ~(Mark.comments | Mark.sidebar | Mark.footer);
const LONGEST_COUNTER = 4;
export const FEWEST_WORDS = 4;
/** A reply of fewer words needs this probability. */
const FAINT = 0.06;

/** The line could be a member's own words. */
export const isSaid = (line: Line): boolean =>
  line.words > (line.wording.digits > 0 ? LONGEST_COUNTER : 0) &&
  line.copies <= 2 &&
  !line.echoes &&
  !line.level &&
  !(line.zone & SET_ASIDE) &&
  linkShare(line) < 0.3 &&
  !isControl(line) &&
  !isDated(line) &&
  !isForumTalk(line);

export const isReply = (line: Line, scores: Float32Array): boolean =>
  (line.words >= FEWEST_WORDS || (scores[line.index] as number) > FAINT || (line.zone & Mark.comments) !== 0) &&
  isSaid(line);

/** The opening post, or those of the staff, may be set otherwise than the rest. */
const MOST_SETTINGS = 2;

/** The posts' lines in the setting that carries most of what they say. */
export function findWritten(
  posts: Post[],
  { lines, titleLine }: Location,
  structure: Structure,
  scores: Float32Array,
): Set<Line> {
  const written = new Set<Line>();
  const taken = new Set<number>();
  const setting = (line: Line) => settingOf(line, structure);
  const mayVote = (line: Line) =>
    isReply(line, scores) && !namesAuthor(line) && !(line.zone & Mark.quote) && !taken.has(setting(line));
  for (let round = 0, open = posts; round < MOST_SETTINGS; round++) {
    const inPosts = open.flatMap((post) =>
      linesOf(post, lines).filter((line) => line !== post.head && line !== titleLine),
    );
    const votes = inPosts.filter((line) => mayVote(line) && (round === 0 || line.words >= FEWEST_WORDS));
    const body = mostSaidIn(votes, structure, scores);
    for (const line of inPosts) {
      if (setting(line) === body && line.words > 0 && !(line.zone & SET_ASIDE)) written.add(line);
    }
    open = open.filter((post) => {
      const own = linesOf(post, lines);
      const isDone = own.some((line) => written.has(line));
      if (isDone) for (const line of own) taken.add(setting(line));
      return !isDone;
    });
  }
  return written;
}

/** A long opening post must not outvote the replies. */
const MOST_COUNTED = 20;
/** A line that opens with a link is more often a name and its owner's motto. */
const AFTER_LINK = 0.2;

function mostSaidIn(said: Line[], structure: Structure, scores: Float32Array): number {
  const carried = new Map<number, number>();
  let most = -1;
  for (const line of said) {
    const setting = settingOf(line, structure);
    const weight = (FAINT + (scores[line.index] as number)) * (opensWithLink(line) ? AFTER_LINK : 1);
    carried.set(setting, (carried.get(setting) ?? 0) + Math.min(line.words, MOST_COUNTED) * weight);
    if ((carried.get(setting) as number) > (carried.get(most) ?? 0)) most = setting;
  }
  return most;
}
