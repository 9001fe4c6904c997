// Who wrote a post, where the line that heads it is only a date or a row of counters.
import { type Line, linkShare } from '../../locate/outline.ts';
import { isCard } from '../../members.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { isControl } from '../rules/noise.ts';
import { isForumTalk } from './forum-talk.ts';
import { hasDate, isDated, linesOf, mayHeadPost, type Post } from './posts.ts';

const LONGEST_BARE_NAME = 6;
/** How much more it counts that names are marked as such. */
const MARKED = 4;
/** A label, an initial, or a number with its unit. */
const NO_NAME = /[:：]|^.$|^[#(+-]?\d[\d\s.,]*\D{0,2}$/;
const BUTTON = /btn|button/;
const COUNTERS = /[:：] \d.*[:：] \d/;

export const mayBeName = (line: Line): boolean =>
  line.words > 0 &&
  line.words <= LONGEST_BARE_NAME &&
  !NO_NAME.test(line.block.text) &&
  !isDated(line) &&
  !isControl(line);

const isPartlyLinked = (line: Line): boolean => line.linkWords > 0 && linkShare(line) < 1;

/** Among the lines beside one post's body, the first link that could be a name, unless the head has such a link itself. */
export function linkedName(head: Line, beside: Line[]): Line | undefined {
  const isLink = (line: Line) =>
    line.block.links === 1 && linkShare(line) > 0.5 && !BUTTON.test(line.block.first.parent?.className ?? '');
  if (isPartlyLinked(head) && !hasDate(head.block.first.text ?? '')) return undefined;
  return beside.find((line) => mayBeName(line) && mayHeadPost(line) && isLink(line) && !isForumTalk(line));
}

/** Counters and floor numbers differ in their digits alone. */
const varietyOf = (some: Line[]): number => new Set(some.map(({ block }) => block.text.replace(/\d+/g, ''))).size;

const meritOf = (names: Line[]): number => varietyOf(names) * (names.every(namesAuthor) ? MARKED : 1);

/** By post, the line that says whose it is. */
export function findAuthors(
  posts: Post[],
  lines: Line[],
  structure: Structure,
  isInBody: (line: Line) => boolean,
): Map<Post, Line> {
  const heads = posts.map(({ head }) => head);
  const names = bareNames(posts, lines, structure, isInBody);
  const found = [...names.values()];
  const isMarked = found.length > 0 && found.every(namesAuthor);
  // A date that shares its line with a linked name differs more than a rank does.
  const hasLinkedNames = heads.every(isPartlyLinked) && varietyOf(heads) > meritOf(found);
  function authorOf(post: Post): Line {
    const { head } = post;
    // Some forums call the line with the date the author's.
    const isNamed = namesAuthor(head) && !COUNTERS.test(head.block.text) && !(isMarked && isDated(head));
    if (isNamed || hasLinkedNames) return head;
    return (
      names.get(post) ??
      linkedName(
        head,
        linesOf(post, lines).filter((line) => !isInBody(line)),
      ) ??
      head
    );
  }
  return new Map(posts.map((post) => [post, authorOf(post)]));
}

/** Of the short lines beside the bodies, names are set alike in most posts, differ the most, and come first. */
function bareNames(
  posts: Post[],
  lines: Line[],
  structure: Structure,
  isInBody: (line: Line) => boolean,
): Map<Post, Line> {
  const bySetting = new Map<number, Map<Post, Line>>();
  for (const post of posts) {
    for (const line of linesOf(post, lines)) {
      if (!(mayBeName(line) || isCard(line.block.text)) || isInBody(line)) continue;
      const setting = settingOf(line, structure);
      const alike = bySetting.get(setting) ?? new Map<Post, Line>();
      if (!alike.has(post)) bySetting.set(setting, alike.set(post, line));
    }
  }
  let best = new Map<Post, Line>();
  let most = 1;
  for (const alike of bySetting.values()) {
    const merit = meritOf([...alike.values()]);
    if (2 * alike.size > posts.length && merit > most) [best, most] = [alike, merit];
  }
  return best;
}
