// Works out which post each post answers.
import { attribute, boxOf, styleOf } from '../snapshot/dom.ts';
import { contains, isText, type Page, type PageElement } from '../snapshot/nodes.ts';
import type { Post, Thread } from './post.ts';

/** Narrower steps are borders and highlights; wider ones set a bubble on the other side. */
const [NARROWEST_STEP, WIDEST_STEP] = [10, 120];
const FIRST_NODES = 8;
const REPLIES_CLASS = /replies|children|nested|(?:sub|child)[-_]*(?:comment|repl)/i;

const rootOf = ({ elements }: Post) => elements[0] as PageElement;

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
  else link(outermost, indentsOf(page, outermost), NARROWEST_STEP, WIDEST_STEP);

  // Every answer follows the opening post, and indenting them all would say nothing.
  const [first, second] = outermost;
  const isOpening = !isStated && first && second && rootOf(first).className !== rootOf(second).className;
  if (isOpening && outermost.slice(1).every(({ parent }) => parent)) {
    for (const post of outermost) if (post.parent === first) delete post.parent;
  }
  for (const post of posts) post.depth = post.parent ? post.parent.depth + 1 : 0;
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

/** How far in each post's content starts, in pixels. None if the posts do not line up at their other edge. */
function indentsOf(page: Page, posts: Post[]): number[] {
  const isMirrored = styleOf(page, page.root, 'direction') === 'rtl';
  const side = isMirrored ? 'right' : 'left';
  const ends = new Set<number>();
  const indents = posts.map((post) => {
    const root = rootOf(post);
    const box = boxOf(page, root);
    if (box) ends.add(Math.round((isMirrored ? box.left : box.right) / WIDEST_STEP));
    let indent = box ? (isMirrored ? -box.right : box.left) : pixels(page, root, `margin-${side}`);
    // The indent may be on any wrapper, or be an empty element that comes first.
    for (let inner: PageElement | undefined = root; inner; ) {
      indent += pixels(page, inner, `padding-${side}`) + (inner === root ? 0 : pixels(page, inner, `margin-${side}`));
      const parts: PageElement[] = inner.children.filter(
        (child): child is PageElement => !isText(child) && !child.hidden,
      );
      const [first] = parts;
      if (first?.size === 0 && parts.length > 1 && isSpacer(page, first)) indent += widthOf(page, first);
      inner = parts.find(({ size }) => size === root.size);
    }
    return indent;
  });
  return ends.size > 2 ? posts.map(() => 0) : indents;
}

const pixels = (page: Page, element: PageElement, property: string): number =>
  Number.parseFloat(styleOf(page, element, property)) || 0;

const isSpacer = (page: Page, element: PageElement): boolean => {
  const box = boxOf(page, element);
  const image = page.nodes.slice(element.index, element.end).find(({ tag }) => tag === 'img' || tag === 'svg');
  return (
    box !== undefined &&
    (image ? attribute(image as PageElement, 'height') === '1' : /ind|spacer/i.test(element.className))
  );
};

function widthOf(page: Page, element: PageElement): number {
  const box = boxOf(page, element);
  return box ? box.right - box.left : 0;
}
