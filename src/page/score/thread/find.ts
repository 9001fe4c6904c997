// Decides whether a page is a thread, and which of its boxes are the posts.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import type { Line } from '../../locate/outline.ts';
import { SEED } from '../../locate/wording.ts';
import { isCard } from '../../members.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import { kindOf, type Structure } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { keptAmount } from '../rules/kept.ts';
import type { Decision } from '../verdict.ts';
import { isForumTalk } from './forum-talk.ts';
import { areTimed, findPosts, hasReviews, isTimed, linesOf, type Post } from './posts.ts';
import { areTeasers, findReplies } from './replies.ts';
import { findWritten } from './said.ts';

const MOST_OF_PAGE = 0.6;
/** A card has a date and a counter at least. */
const FEWEST_CARD_DIGITS = 4;

export interface Thread {
  posts: Post[];
  /** The lines that are known to be the members' own words. None if the posts were found by what the model kept. */
  written: Set<Line>;
  /** The posts hold most of the kept text. */
  fillsPage: boolean;
}

export function findThread(
  location: Location,
  structure: Structure,
  scores: Float32Array,
  decisions: Decision[],
): Thread {
  const { lines, titleLine, claims } = location;
  // A member's counters link to their profile too.
  const authors = lines.filter((line) => namesAuthor(line) && line.block.size - line.wording.digits > 1);
  const hasCard = ({ block, wording }: Line) => wording.digits >= FEWEST_CARD_DIGITS && isCard(block.text);
  const heads = authors.length > 1 ? authors : lines.filter(hasCard);
  const postsBy = (candidates: Line[], isText: (line: Line) => boolean) => {
    const found = findPosts(lines, candidates, isText);
    return (claims.discussion ? !areTeasers(found, lines) : areBuiltAlike(found)) ? found : [];
  };
  const signed = postsBy(heads, ({ index }) => decisions[index] === 'keep');
  // Of two posts, the model may keep only the longer.
  const mayBeText = ({ index }: Line) => decisions[index] !== 'drop';
  let likely = signed.length > 0 ? signed : postsBy(heads, mayBeText);
  if (likely.length === 0 && !claims.discussion) {
    // A programme or a live report has times too, but no buttons to reply with.
    const stamped = postsBy(lines.filter(isTimed), mayBeText);
    const talkative = stamped.filter((post) => linesOf(post, lines).some(isForumTalk));
    if (2 * talkative.length > stamped.length) likely = stamped;
  }
  const proseIn = (some: Line[]) => keptAmount(some, 'prose', decisions);
  const mayBeThread = likely.length > 0 && !hasReviews(location) && (likely === signed || areTimed(likely, lines));
  const fillsPage =
    mayBeThread &&
    proseIn(likely.flatMap((post) => linesOf(post, lines))) > MOST_OF_PAGE * proseIn(lines.slice(titleLine?.index));
  // Where the model keeps most comments, the terse ones belong with them.
  const areKept =
    mayBeThread && 2 * signed.filter(({ hasText }) => hasText).length > signed.length && areTimed(signed, lines);
  const isLikely = claims.discussion || fillsPage || areKept || (authors.length > 1 && isInForum(location));
  const replies = isLikely ? findReplies(location, structure, scores, authors) : [];
  const written = replies.length > 0 ? findWritten(replies, location, structure, scores) : new Set<Line>();
  return { posts: written.size > 0 ? replies : signed, written, fillsPage };
}

/** An article's byline and the note on its author head two parts of the page, but not two posts. */
function areBuiltAlike(posts: Post[]): boolean {
  const kinds = new Set(posts.map(({ box }) => kindOf(box.elements[0] as PageElement, SEED)));
  return kinds.size < posts.length;
}

/** A forum inside a larger site may say so only in the markup around its text. */
function isInForum({ core, claims }: Location): boolean {
  for (let box: Box | null = core; box?.parent && !claims.article; box = box.parent) {
    if (box.elements.some(({ className, id }) => /forum/i.test(className + id))) return true;
  }
  return false;
}
