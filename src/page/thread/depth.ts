// Works out which post each post answers.
import { attribute, boxOf, styleOf } from '../snapshot/dom.ts';
import { contains, isText, type Page, type PageElement } from '../snapshot/nodes.ts';
import { childElements } from '../snapshot/query.ts';
import { isPartOfPage, type Post, rootOf, type Thread } from './post.ts';

/** Narrower steps are borders and highlights; wider ones set a bubble on the other side. */
const [NARROWEST_STEP, WIDEST_STEP] = [10, 120];
const FIRST_NODES = 8;
const REPLIES_CLASS = /replies|children|nested|(?:sub|child)[-_]*(?:comment|repl)/i;

export function setDepths(page: Page, { element, posts }: Thread): void {
  const outermost: Post[] = [];
  const open: Post[] = [];
  for (const post of posts) {
    while (open.length > 0 && !open.at(-1)?.elements.some((outer) => contains(outer, rootOf(post)))) open.pop();
    const parent = open.at(-1);
    if (parent) post.parent = parent;
    else outermost.push(post);
    open.push(post);
  }

  const stated = outermost.map((post) => statedLevel(page, rootOf(post)));
  const isStated = stated.some((level) => level > 0);
  const wrapped = outermost.map((post) => listsAround(rootOf(post), element));
  if (isStated) link(outermost, stated, 1, Infinity);
  else if (new Set(wrapped).size > 1) link(outermost, wrapped, 1, Infinity);
  else {
    const side = styleOf(page, element, 'direction') === 'rtl' ? 'right' : 'left';
    // A message without a name is set in line with the words above it.
    const signed = outermost.filter(({ author }) => author);
    link(
      signed,
      signed.map((post) => indentOf(page, post, side)),
      NARROWEST_STEP,
      WIDEST_STEP,
    );
  }

  // Every answer follows the opening post, and indenting them all would say nothing.
  const [first, second] = outermost;
  const isOpening = !isStated && first && second && rootOf(first).className !== rootOf(second).className;
  if (isOpening && outermost.slice(1).every(({ parent }) => parent)) {
    for (const post of outermost) if (post.parent === first) delete post.parent;
  }
  // A window may not show the parents.
  if (isPartOfPage(page)) for (const [at, post] of outermost.entries()) post.depth = stated[at] as number;
  for (const post of posts) if (post.parent) post.depth = post.parent.depth + 1;
}

/** Each post answers the nearest one above it that is a step further out. */
function link(posts: Post[], levels: number[], narrowest: number, widest: number): void {
  const open: { post: Post; level: number }[] = [];
  posts.forEach((post, at) => {
    const level = levels[at] as number;
    while ((open.at(-1)?.level ?? -Infinity) > level - narrowest) open.pop();
    const above = open.at(-1);
    if (above && level - above.level <= widest) post.parent = above.post;
    open.push({ post, level });
  });
}

/** From an attribute, a class or a spacer at the start of the post; 0 at the top. */
function statedLevel({ nodes }: Page, root: PageElement): number {
  const level = attribute(root, 'aria-level');
  if (level) return Number(level) - 1 || 0;
  for (const node of nodes.slice(root.index, Math.min(root.end, root.index + FIRST_NODES))) {
    if (isText(node)) continue;
    const values = ['depth', 'data-depth', 'data-level', 'indent', 'data-indent'].map((name) => attribute(node, name));
    const value = values.find(Boolean) ?? /\b(?:depth|indent)-(\d+)/.exec(node.className)?.[1];
    if (value) return Number(value) || 0;
  }
  return 0;
}

function listsAround(root: PageElement, thread: PageElement): number {
  let lists = 0;
  for (let outer = root.parent; outer && outer.index > thread.index; outer = outer.parent) {
    if (REPLIES_CLASS.test(outer.className) || outer.tag === 'ul' || outer.tag === 'ol') lists++;
  }
  return lists;
}

/** How far in a post's content starts, in pixels. The indent may be on any wrapper, or be empty elements that come first. */
function indentOf(page: Page, post: Post, side: 'left' | 'right'): number {
  let inner = rootOf(post);
  let margins = pixels(page, inner, `margin-${side}`);
  for (;;) {
    const parts = childElements(inner);
    const whole = parts.find(({ size, hidden }) => size === inner.size && !hidden);
    if (!whole || parts.some((part) => part.index < whole.index && hasAvatar(page, part))) break;
    margins += pixels(page, inner, `padding-${side}`) + pixels(page, whole, `margin-${side}`);
    inner = whole;
  }
  const box = boxOf(page, inner);
  return (box ? (side === 'left' ? box.left : -box.right) : margins) + pixels(page, inner, `padding-${side}`);
}

const pixels = (page: Page, element: PageElement, property: string): number =>
  Number.parseFloat(styleOf(page, element, property)) || 0;

/** Some posts have one and some not, which says nothing of depth. A spacer is one pixel high. */
const hasAvatar = ({ nodes }: Page, { index, end }: PageElement): boolean =>
  nodes.slice(index, end).some((node) => !isText(node) && node.tag === 'img' && attribute(node, 'height') !== '1');
