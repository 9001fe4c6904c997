// Who wrote a post, where the line that heads it is only a date or a row of counters.
import type { Line } from '../../locate/outline.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { isControl } from '../rules/noise.ts';
import { isDated, linesOf, type Post } from './posts.ts';

const LONGEST_BARE_NAME = 4;
const COUNTERS = /[:：] \d.*[:：] \d/;

const isShort = ({ words }: Line): boolean => words > 0 && words <= LONGEST_BARE_NAME;

const mayBeName = (line: Line): boolean =>
  isShort(line) &&
  line.wording.digits < line.block.size - 1 &&
  !/[:：]/.test(line.block.text) &&
  !isDated(line) &&
  !isControl(line);

/** Returns a finder of the lines that a post needs to say whose it is. */
export function authorFinder(
  posts: Post[],
  lines: Line[],
  structure: Structure,
  isInBody: (line: Line) => boolean,
): (post: Post) => Line[] {
  const names = bareNames(posts, lines, structure, isInBody);
  return (post) => {
    const { head, box } = post;
    const name = names.get(post);
    if (name && COUNTERS.test(head.block.text)) return [name];
    const before = head.index > box.start ? lines[head.index - 1] : undefined;
    if (head.linkWords === 0 && !namesAuthor(head) && before && isShort(before)) return [before];
    return name && isDated(head) && !head.block.text.includes(name.block.text) ? [name, head] : [head];
  };
}

/** A name comes first among the short lines above a post's body, is set alike in most posts, and differs between them. */
function bareNames(
  posts: Post[],
  lines: Line[],
  structure: Structure,
  isInBody: (line: Line) => boolean,
): Map<Post, Line> {
  const bySetting = new Map<number, Map<Post, Line>>();
  for (const post of posts) {
    const name = linesOf(post, lines).find((line) => isInBody(line) || mayBeName(line));
    if (!name || isInBody(name)) continue;
    const setting = settingOf(name, structure);
    bySetting.set(setting, (bySetting.get(setting) ?? new Map()).set(post, name));
  }
  const differ = (names: Map<Post, Line>) => new Set([...names.values()].map(({ original }) => original)).size > 1;
  return [...bySetting.values()].find((names) => 2 * names.size > posts.length && differ(names)) ?? new Map();
}
