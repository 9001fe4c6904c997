// In a discussion the replies are content, though to the model they look like a blog's comments.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { isRepeated, type Line, linkShare } from '../../locate/outline.ts';
import { isCard } from '../../members.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { findPosts, isDated, linesOf, type Post } from './posts.ts';
import { FEWEST_WORDS, isReply, isSaid } from './said.ts';

/** A discussion may list other threads more than once, and each list may outnumber its replies. */
const MOST_LISTS = 2;

export const linksToThread = (line: Line): boolean =>
  line.linkWords > 3 * line.block.links && linkShare(line) > 0.8 && !isDated(line);

/** By their authors or their dates, whatever the model makes of them. */
export function findReplies(location: Location, structure: Structure, scores: Float32Array, authors: Line[]): Post[] {
  const { lines, titleLine, claims } = location;
  const after = titleLine?.index ?? -1;
  const isText = (line: Line) => line.index > after && isReply(line, scores);
  const withText = (posts: Post[]) => posts.filter(({ hasText }) => hasText).length;
  let candidates = [authors, lines.filter((line) => isDated(line) && !isCard(line.block.text))];
  for (let lists = 0; lists <= (claims.discussion ? MOST_LISTS : 0); lists++) {
    const [byAuthor = [], byDate = []] = candidates.map((heads) =>
      findPosts(lines, heads, isText).filter(({ box }) => box.end > after),
    );
    const posts = withText(byAuthor) * 2 >= withText(byDate) ? byAuthor : byDate;
    if (!areTeasers(posts, lines)) return withUnmarked(posts, location, structure);
    const listed = new Set(posts.flatMap((post) => linesOf(post, lines)));
    candidates = candidates.map((heads) => heads.filter((head) => !listed.has(head)));
  }
  return [];
}

/** A list of other threads has authors and dates too, but each entry opens with a link to its own thread. */
export function areTeasers(posts: Post[], lines: Line[]): boolean {
  const isTitle = (line: Line) => linksToThread(line) && !isRepeated(line) && !namesAuthor(line);
  const openings = posts.map((post) =>
    linesOf(post, lines).find((line) => isTitle(line) || (line.words >= FEWEST_WORDS && isSaid(line))),
  );
  return posts.length > 0 && 2 * openings.filter((line) => line && isTitle(line)).length >= posts.length;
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
