// On a link aggregator or an issue tracker the posts are marked up as comments, and there is little else.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { isRepeated, type Line, linkShare } from '../../locate/outline.ts';
import { hasReviews } from '../thread/posts.ts';
import type { Decision } from '../verdict.ts';
import { NOISE } from './kept.ts';

/** With more prose than this outside the comments, the page is an article. */
const LONGEST_OPENING = 60;
const OUTWEIGHS = 3;

const isPost = (line: Line): boolean =>
  (line.zone & (NOISE | Mark.form) & ~Mark.sidebar) === Mark.comments && line.prose > 0 && linkShare(line) < 0.3;

export function keepCommentsAsPosts(location: Location, decisions: Decision[]): void {
  if (hasReviews(location)) return;
  const { lines } = location;
  let opening = 0;
  let replies = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.zone & Mark.comments) replies += isPost(line) ? line.prose : 0;
    else if (decisions[index] === 'keep') opening += line.block.kind === 'text' ? line.prose : line.words;
  }
  if (opening > LONGEST_OPENING || replies <= OUTWEIGHS * opening) return;
  for (const line of lines) if (isPost(line) && !isRepeated(line)) decisions[line.index] = 'keep';
}
