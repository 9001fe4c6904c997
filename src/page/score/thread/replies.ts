// In a discussion the replies are content, though to the model they look like a blog's comments.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { isRepeated, type Line, linkShare } from '../../locate/outline.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { NOISE } from '../rules/kept.ts';
import { isControl } from '../rules/noise.ts';
import { isForumTalk } from './forum-talk.ts';
import { findPosts, isDated, linesOf, opensWithLink, type Post } from './posts.ts';

const SET_ASIDE = (NOISE | Mark.aside) & ~(Mark.comments | Mark.sidebar | Mark.footer);
export const FEWEST_WORDS = 4;
/** A reply of fewer words needs this probability. */
const FAINT = 0.06;
/** A long opening post must not outvote the replies. */
const MOST_COUNTED = 20;
const LONGEST_COUNTER = 4;
/** A line that opens with a link is more often a name and its owner's motto. */
const AFTER_LINK = 0.2;
const MOST_SETTINGS = 2;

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

export const linksToThread = (line: Line): boolean =>
  line.linkWords > 3 * line.block.links && linkShare(line) > 0.8 && !isDated(line);

export interface Replies {
  posts: Post[];
  /** The posts' lines in the setting that carries most of what they say. */
  written: Set<Line>;
}

/** The model only breaks ties here, since it scores replies low. */
export function findReplies(
  location: Location,
  structure: Structure,
  scores: Float32Array,
  authors: Line[],
): Replies | undefined {
  const { lines, titleLine } = location;
  const after = titleLine?.index ?? -1;
  const scoreOf = ({ index }: Line) => scores[index] as number;
  const isWriting = (line: Line) =>
    line.index > after &&
    (line.words >= FEWEST_WORDS || scoreOf(line) > FAINT || (line.zone & Mark.comments) !== 0) &&
    isSaid(line);
  const [byAuthor = [], byDate = []] = [authors, lines.filter(isDated)].map((heads) =>
    findPosts(lines, heads, isWriting).filter(({ box }) => box.end > after),
  );
  const withText = (posts: Post[]) => posts.filter(({ hasText }) => hasText).length;
  const found = withText(byAuthor) * 2 >= withText(byDate) ? byAuthor : byDate;
  const teasers = found.filter((post) => isTeaser(linesOf(post, lines), isWriting));
  if (2 * teasers.length >= found.length) return undefined;
  const posts = withUnmarked(found, location, structure);

  const written = new Set<Line>();
  const taken = new Set<number>();
  // The opening post, or those of the staff, may be set otherwise than the rest.
  for (let round = 0, open = posts; round < MOST_SETTINGS && open.length > 0; round++) {
    const inPosts = open.flatMap((post) => linesOf(post, lines).filter((line) => line !== post.head));
    const votes = inPosts.filter(
      (line) =>
        isWriting(line) &&
        !namesAuthor(line) &&
        !(line.zone & Mark.quote) &&
        !taken.has(settingOf(line, structure)) &&
        (round === 0 || line.words >= FEWEST_WORDS),
    );
    const body = mostSaidIn(votes, structure, scoreOf);
    for (const line of inPosts) {
      if (settingOf(line, structure) === body && line.words > 0 && !(line.zone & SET_ASIDE)) written.add(line);
    }
    const isDone = (post: Post) => linesOf(post, lines).some((line) => written.has(line));
    for (const line of open.filter(isDone).flatMap((post) => linesOf(post, lines)))
      taken.add(settingOf(line, structure));
    open = open.filter((post) => !isDone(post));
  }
  return written.size > 0 ? { posts, written } : undefined;
}

/** The setting that carries the most of these lines' words. */
function mostSaidIn(said: Line[], structure: Structure, scoreOf: (line: Line) => number): number {
  const carried = new Map<number, number>();
  let most = -1;
  for (const line of said) {
    const setting = settingOf(line, structure);
    const weight = (FAINT + scoreOf(line)) * (opensWithLink(line) ? AFTER_LINK : 1);
    carried.set(setting, (carried.get(setting) ?? 0) + Math.min(line.words, MOST_COUNTED) * weight);
    if ((carried.get(setting) as number) > (carried.get(most) ?? 0)) most = setting;
  }
  return most;
}

/** Adds the boxes that are built like the posts, but whose head was missed: a guest's, or one with an odd name. */
function withUnmarked(posts: Post[], { lines, boxes }: Location, structure: Structure): Post[] {
  const templateOf = ({ index }: Box) => structure.boxes[index]?.template;
  const templates = new Set(posts.map(({ box }) => templateOf(box)));
  const settings = new Set(posts.map(({ head }) => settingOf(head, structure)));
  const isTaken = new Uint8Array(lines.length);
  for (const { box, end } of posts) isTaken.fill(1, box.start, end);
  const all = [...posts];
  for (const box of boxes) {
    if (!templates.has(templateOf(box)) || isTaken.subarray(box.start, box.end).includes(1)) continue;
    const head = lines
      .slice(box.start, box.end)
      .find((line) => settings.has(settingOf(line, structure)) && line.words > 0);
    if (head) all.push({ box, end: box.end, head, hasText: false });
  }
  return all.sort((a, b) => a.box.start - b.box.start);
}

/** A list of other threads has authors and dates too, but each entry opens with a link to its own thread. */
function isTeaser(own: Line[], isWriting: (line: Line) => boolean): boolean {
  const first = own.find(
    (line) =>
      (linksToThread(line) && !isRepeated(line) && !namesAuthor(line)) ||
      (line.words >= FEWEST_WORDS && isWriting(line)),
  );
  return first !== undefined && linksToThread(first);
}
