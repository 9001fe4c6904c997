// Who wrote a post, where the line that heads it is only a date or a row of counters.
import { type Line, linkShare } from '../../locate/outline.ts';
import { isCard } from '../../members.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { isControl } from '../rules/noise.ts';
import { isForumTalk } from './forum-talk.ts';
import { hasDate, isDated, linesOf, mayHeadPost, opensWithLink, type Post } from './posts.ts';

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
  const opensWithName = (line: Line) => opensWithLink(line) && isPartlyLinked(line) && line.index < head.index;
  const candidates = beside.filter((line) => mayHeadPost(line) && !isForumTalk(line));
  return candidates.find((line) => mayBeName(line) && isLink(line)) ?? candidates.find(opensWithName);
}

/** Counters and floor numbers differ in their digits alone. */
const varietyOf = (some: Line[]): number => new Set(some.map(({ block }) => block.text.replace(/\d+/g, ''))).size;

const areMostlyMarked = (names: Line[]): boolean => 2 * names.filter(namesAuthor).length > names.length;

const meritOf = (names: Line[]): number => varietyOf(names) * (areMostlyMarked(names) ? MARKED : 1);

/** By post, the line that says whose it is. */
export function findAuthors(
  posts: Post[],
  lines: Line[],
  structure: Structure,
  isInBody: (line: Line) => boolean,
): Map<Post, Line> {
  const heads = posts.map(({ head }) => head);
  const besides = posts.map((post) => linesOf(post, lines).filter((line) => !isInBody(line)));
  const names = bareNames(besides, structure);
  const setting = names[0] && settingOf(names[0], structure);
  const isSetAsName = (line: Line) => line.words > 0 && settingOf(line, structure) === setting;
  const areMarked = areMostlyMarked(names);
  // A rank may be marked like a name, but comes after it.
  const areRanks =
    areMarked &&
    2 * varietyOf(names) > varietyOf(heads) &&
    besides.every((beside, at) => beside.findIndex(isSetAsName) < beside.indexOf(heads[at] as Line));
  const haveLinkedNames = heads.every(isPartlyLinked) && varietyOf(heads) > Math.max(1, meritOf(names));
  function authorOf(head: Line, beside: Line[]): Line {
    // Some forums call the line with the date the author's.
    const isName = namesAuthor(head) && !areRanks && !COUNTERS.test(head.block.text) && !(areMarked && isDated(head));
    if (isName || haveLinkedNames) return head;
    const alike = beside.filter(isSetAsName);
    return alike.find(mayNameAuthor) ?? alike[0] ?? linkedName(head, beside) ?? head;
  }
  return new Map(posts.map((post, at) => [post, authorOf(post.head, besides[at] as Line[])]));
}

const mayNameAuthor = (line: Line): boolean => mayBeName(line) || isCard(line.block.text);

/** Of the short lines beside the bodies, names are set alike in most posts, differ the most, and come first. */
function bareNames(besides: Line[][], structure: Structure): Line[] {
  const bySetting = new Map<number, Map<Line[], Line>>();
  for (const beside of besides) {
    for (const line of beside.filter(mayNameAuthor)) {
      const setting = settingOf(line, structure);
      const alike = bySetting.get(setting) ?? new Map<Line[], Line>();
      if (!alike.has(beside)) bySetting.set(setting, alike.set(beside, line));
    }
  }
  let best: Line[] = [];
  let most = 1;
  for (const alike of bySetting.values()) {
    const names = [...alike.values()];
    if (2 * names.length > besides.length && meritOf(names) > most) [best, most] = [names, meritOf(names)];
  }
  return best;
}
