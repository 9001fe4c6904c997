// Finds the posts of a thread, by the authors or the dates that head them.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { holds, type Line } from '../../locate/outline.ts';
import { closest } from '../../snapshot/query.ts';
import { NOISE } from '../rules/kept.ts';

/** A name in a quotation is that of the member being answered. */
const SET_ASIDE = (NOISE | Mark.quote) & ~(Mark.footer | Mark.contentinfo | Mark.comments | Mark.sidebar);
const DEEPEST_HEAD = 16;
const LONGEST_DATED = 20;
/** With no styles, a name that ends in a digit may run into the date. */
const DAY = /\b(?:19|20)\d\d\b|20\d\d-\d\d?-\d|\d ?月 ?\d\d? ?日/;
const TIME = /\d:\d\d|\bago\b|[天时钟周月年]前/;

export const hasDate = (text: string): boolean => DAY.test(text) || TIME.test(text);

export const isDated = ({ words, wording, block }: Line): boolean =>
  words <= LONGEST_DATED && wording.digits > 0 && block.kind === 'text' && hasDate(block.text);

/** A book has a year, but only what people post has a time. */
export const isTimed = (line: Line): boolean => isDated(line) && TIME.test(line.block.text);

/** What looks like posts on a product's page is its reviews, which are not the page however short its description is. */
export const hasReviews = ({ claims: { product, shop, discussion }, root }: Location): boolean =>
  !discussion && (product > 0 || (shop > 1 && root.prices > 0));

/** A name often opens a menu, and is called one. */
export const mayHeadPost = ({ zone, group }: Line): boolean =>
  !((group.zone | (zone & ~(Mark.menu | Mark.popup))) & SET_ASIDE);

export const opensWithLink = ({ block }: Line): boolean =>
  closest(block.first.parent, ({ tag }) => tag === 'a', 2) !== undefined;

export interface Post {
  box: Box;
  /** Past its box, if a row of its own follows each post. */
  end: number;
  /** The line that names its author or, failing that, its date. */
  head: Line;
  hasText: boolean;
}

export const linesOf = ({ box, end }: Post, lines: Line[]): Line[] => lines.slice(box.start, end);

export const areTimed = (posts: Post[], lines: Line[]): boolean =>
  posts.every((post) => linesOf(post, lines).some(isTimed));

/**
 * `candidates` are the lines that may head a post, in order. Heads are marked up alike. A post is the largest box around one of them that holds no other.
 * `isText` says which lines are known to be what someone wrote; the posts that have the most of those win.
 */
export function findPosts(lines: Line[], candidates: Line[], isText: (line: Line) => boolean): Post[] {
  if (candidates.length < 2) return [];
  const byMarkup = new Map<string, Line[]>();
  const textsBefore = new Int32Array(lines.length + 1);
  for (let index = 0, passed = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const isCandidate = candidates[passed] === line;
    if (isCandidate) passed++;
    const heads = isCandidate && mayHeadPost(line);
    const counts = !heads && !line.level && line.linkWords * 2 < line.words && isText(line);
    textsBefore[index + 1] = (textsBefore[index] as number) + (counts ? 1 : 0);
    if (!heads) continue;
    const { tag, className } = line.block.element;
    // Rows take turns in classes such as `bg1` and `bg2`.
    const markup = `${tag} ${className.slice(0, 8)} ${line.group.elements.at(-1)?.className.slice(0, 4)}`.replace(
      /\B\d/g,
      '',
    );
    const alike = byMarkup.get(markup);
    // A name is often followed by its owner's counters, under a class that begins alike.
    const previous = alike?.at(-1);
    const isCounter =
      previous?.group === line.group &&
      textsBefore[previous.index] === textsBefore[index] &&
      index - previous.index <= 2 &&
      line.wording.digits > 0;
    if (isCounter) continue;
    if (alike) alike.push(line);
    else byMarkup.set(markup, [line]);
  }
  let best: Post[] = [];
  let most = 1;
  for (const heads of byMarkup.values()) {
    if (heads.length <= most) continue;
    const posts = heads.map((head, at) => {
      const box = ownBox(head, heads[at - 1], heads[at + 1]);
      return {
        head,
        box,
        end: box.end,
        hasText: (textsBefore[box.end] as number) > (textsBefore[box.start] as number),
      };
    });
    const count = posts.filter((post) => post.hasText).length;
    if (count > most) [best, most] = [posts, count];
  }
  return withFooters(best);
}

const LONGEST_FOOTER = 4;

/** Old forums give a post's date and buttons a row of their own. Then every post has the same gap after it. */
function withFooters(posts: Post[]): Post[] {
  const gaps = posts.slice(1).map(({ box }, at) => box.start - (posts[at] as Post).end);
  const gap = gaps[0] ?? 0;
  if (gap <= 0 || gap > LONGEST_FOOTER || gaps.some((other) => other !== gap)) return posts;
  return posts.map((post) => ({ ...post, end: Math.min(post.end + gap, post.box.parent?.end ?? post.end) }));
}

function ownBox(head: Line, previous: Line | undefined, next: Line | undefined): Box {
  let { box } = head;
  for (let level = 0; box.parent && level < DEEPEST_HEAD; box = box.parent, level++) {
    if ((previous && holds(box.parent, previous)) || (next && holds(box.parent, next))) break;
  }
  return box;
}
