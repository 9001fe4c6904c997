// The short answers to one post, which a forum folds in under it.
import { holds, type Line, linkShare } from '../../locate/outline.ts';
import { isDated, opensWithLink } from './posts.ts';

const ADDRESS = /^.{1,60}?[:：]/;

/** Such a line follows the body, opens with a linked name and a colon, and has a date beside it. */
export function findSideReplies(own: Line[], head: Line, isInBody: (line: Line) => boolean): Line[] {
  const bodyAt = own.findIndex(isInBody);
  return own.filter((line, at) => {
    const { block, group } = line;
    const next = own[at + 1];
    if (at <= bodyAt || !next || !opensWithLink(line) || linkShare(line) > 0.8 || holds(group, head)) return false;
    return ADDRESS.test(block.text) && holds(group, next) && isDated(next) && !isInBody(line);
  });
}
