// Recognises a line that names an author, and finds the posts of a thread by their authors.
import type { Box } from '../../locate/boxes.ts';
import { Mark } from '../../locate/landmarks.ts';
import { holds, type Line } from '../../locate/outline.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import type { Decision } from '../verdict.ts';
import { NOISE } from './kept.ts';

const AUTHOR = /author|byline|user[-_]?(?:name|link|details|info|card)|poster|nick|hnuser|(?:^|\s)user(?:\s|$)/i;
const PROFILE = /(?:^|\/)(?:u|users?|members?|people|profile)[/?.]|memberlist|space-uid|mod=space/;
const LONGEST_NAME = 14;
const SET_ASIDE = NOISE & ~(Mark.footer | Mark.contentinfo | Mark.comments | Mark.sidebar);
const DEEPEST_AUTHOR = 16;

const isNamed = ({ className }: PageElement): boolean => className !== '' && AUTHOR.test(className);

export function namesAuthor({ index, words, wording, block, box, group, span }: Line): boolean {
  if (words === 0 || words > LONGEST_NAME || span > 1 || block.kind !== 'text' || block.controlSize > 0) return false;
  // One letter is an avatar.
  if (block.size < 2) return false;
  let inline = block.first.parent;
  for (let level = 0; inline && inline.index > block.element.index && level < 4; inline = inline.parent, level++) {
    if (isNamed(inline) || (inline.tag === 'a' && PROFILE.test(attribute(inline, 'href') ?? ''))) return true;
  }
  if (box.start === index && box.elements.some(isNamed)) return true;
  // A wrapper may carry the name for several short lines, of which a date is not the author.
  return wording.digits === 0 && group.words <= 2 * LONGEST_NAME && group.elements.some(isNamed);
}

export interface Post {
  box: Box;
  author: Line;
  hasKeptText: boolean;
}

/** Authors are marked up alike. A post is the largest box around one of them that holds no other. */
export function findPosts(lines: Line[], decisions: Decision[]): Post[] {
  const byMarkup = new Map<string, Line[]>();
  const keptBefore = new Int32Array(lines.length + 1);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const isKept = decisions[index] === 'keep' && line.linkWords * 2 < line.words;
    const isAuthor = !(line.zone & SET_ASIDE) && namesAuthor(line);
    keptBefore[index + 1] = (keptBefore[index] as number) + (isKept && !isAuthor && !line.level ? 1 : 0);
    if (!isAuthor) continue;
    const { tag, className } = line.block.element;
    const markup = `${tag} ${className.slice(0, 8)} ${line.group.elements[0]?.className.slice(0, 4)}`;
    const alike = byMarkup.get(markup);
    // A name is often followed by its owner's counters, under a class that begins alike.
    const previous = alike?.at(-1);
    if (
      previous?.group === line.group &&
      keptBefore[previous.index] === keptBefore[index] &&
      index - previous.index <= 2 &&
      line.wording.digits > 0
    )
      continue;
    if (alike) alike.push(line);
    else byMarkup.set(markup, [line]);
  }

  let best: Post[] = [];
  let mostKept = 1;
  for (const authors of byMarkup.values()) {
    if (authors.length <= mostKept) continue;
    const posts = authors.map((author, at) => {
      const box = ownBox(author, authors[at - 1], authors[at + 1]);
      return { author, box, hasKeptText: (keptBefore[box.end] as number) > (keptBefore[box.start] as number) };
    });
    const kept = posts.filter((post) => post.hasKeptText).length;
    if (kept > mostKept) [best, mostKept] = [posts, kept];
  }
  return best;
}

function ownBox(author: Line, previous: Line | undefined, next: Line | undefined): Box {
  let { box } = author;
  for (let level = 0; box.parent && level < DEEPEST_AUTHOR; box = box.parent, level++) {
    if ((previous && holds(box.parent, previous)) || (next && holds(box.parent, next))) break;
  }
  return box;
}
