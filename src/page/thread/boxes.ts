// Grows each of a run of like marks into the elements of its post.
import { contains, type Kind, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { childElements } from '../snapshot/query.ts';
import { lineOf, type Marks } from './marks.ts';
import { REPLY_CLASS } from './words.ts';

export interface Box {
  elements: PageElement[];
  /** What the box was grown from. A guest's post or a follow-up message has none. */
  mark?: PageNode;
}

const TALLEST = 14;
const MOST_CHECKED = 100;
const MOST_ROWS = 0.8;

const shapes = new WeakMap<Kind, string>();

/** What like elements share. Later classes and digits tell only of state: `post bg1 online`. */
export function shapeOf({ tag, className, id, kind }: PageElement): string {
  const from = (name: string) => `${tag}.${/[^\s\d]*/.exec(name.trim())}`;
  if (!className && /\d/.test(id)) return from(id);
  if (!shapes.has(kind)) shapes.set(kind, from(className));
  return shapes.get(kind) as string;
}

export const isPlain = (element: PageElement): boolean => shapeOf(element).endsWith('.');

/** The marks whose lines are set alike, one for each line. */
export function runsOf(marks: Iterable<PageNode>): PageNode[][] {
  const runs = new Map<string, PageNode[]>();
  for (const mark of marks) {
    const line = lineOf(mark);
    const key = shapeOf(line) + shapeOf(line.parent ?? line);
    const run = runs.get(key);
    if (!run) runs.set(key, [mark]);
    else if (lineOf(run.at(-1) as PageNode) !== line) run.push(mark);
  }
  return [...runs.values()];
}

/** Counts, for any element, the marks of one kind in it. */
export function counter(marks: Set<PageNode>): (element: PageElement) => number {
  const indexes = [...marks].map(({ index }) => index);
  const before = (index: number) => {
    let [low, high] = [0, indexes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((indexes[middle] as number) < index) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return ({ index, end }) => before(end) - before(index);
}

/** Whether an element is called a reply and has its own name and date, with more dates just around it. */
export function replyTest({ names, dates }: Marks): (element: PageElement) => boolean {
  const [namesIn, datesIn] = [counter(names), counter(dates)];
  return (element) => REPLY_CLASS.test(element.className) && namesIn(element) > 0 && datesIn(element) > 0;
}

export function boxesOf(run: PageNode[], isReply: (element: PageElement) => boolean): Box[] {
  const marksIn = counter(new Set(run));
  const chains = run.map((mark, at) => {
    let box = lineOf(mark);
    const chain = [box];
    for (let outer = box.parent; outer?.parent && chain.length < TALLEST && !isReply(box); outer = box.parent) {
      const [previous, others] = [run[at - 1], marksIn(outer) - 1];
      if (previous && contains(outer, previous)) break;
      // The post that it answers may be unsigned, as a deleted one is.
      if (chain.some((inner) => isPostLike(inner) && shapeOf(inner) === shapeOf(outer) && inner.size < outer.size))
        break;
      // It may hold other marks only in replies that are built as it is.
      const replies = run.slice(at + 1, at + 1 + Math.min(others, MOST_CHECKED));
      if (!replies.every((other) => isWithinLike(other, outer, chain.length))) break;
      box = outer;
      chain.push(box);
    }
    return chain;
  });
  // A post that is alone in its part of the page would take all of that part.
  const usual = chains.toSorted((a, b) => a.length - b.length)[(chains.length - 1) >> 1] as PageElement[];
  const shape = shapeOf(usual.at(-1) as PageElement);
  const boxes = chains.map((chain, at) => {
    const like = chain[usual.length - 1];
    const element = like && shapeOf(like) === shape ? like : (chain.at(-1) as PageElement);
    return { elements: [element], mark: run[at] as PageNode };
  });
  return withSiblings(boxes, (element) => marksIn(element) > 0);
}

const isPostLike = ({ tag, className }: PageElement): boolean =>
  tag === 'article' || (tag === 'li' && className !== '') || REPLY_CLASS.test(className);

function isWithinLike(mark: PageNode, outer: PageElement, height: number): boolean {
  let like: PageElement | null = lineOf(mark);
  for (let level = 0; like && level < height; level++) like = like.parent;
  return like !== null && like.index > outer.index && shapeOf(like) === shapeOf(outer) && shapeOf(like) !== 'div.';
}

/** Adds the unmarked posts between the boxes, or else the rows that every post has beside its box. */
function withSiblings(boxes: Box[], isMarked: (element: PageElement) => boolean): Box[] {
  const families = new Map<PageElement | null, Map<PageElement, Box>>();
  for (const box of boxes) {
    const element = box.elements[0] as PageElement;
    families.set(element.parent, (families.get(element.parent) ?? new Map()).set(element, box));
  }
  const all = [...boxes];
  for (const [parent, family] of families) {
    const siblings = parent ? childElements(parent).filter(({ size, hidden }) => size > 0 && !hidden) : [];
    const usual = new Set([...family.keys()].filter((element) => !isPlain(element)).map(shapeOf));
    // The siblings before the first box, between each two, and after the last.
    const gaps: PageElement[][] = [[]];
    for (const sibling of siblings) {
      if (family.has(sibling)) gaps.push([]);
      else if (usual.has(shapeOf(sibling)) && (!isMarked(sibling) || isPostLike(sibling)))
        all.push({ elements: [sibling] });
      else if (!isMarked(sibling)) gaps.at(-1)?.push(sibling);
    }
    const between = gaps.slice(1, -1);
    if (between.length === 0 || between.filter((gap) => gap.length > 0).length < MOST_ROWS * between.length) continue;
    const known = new Set(between.flat().map(shapeOf));
    const isKnown = (element: PageElement | undefined) => element !== undefined && known.has(shapeOf(element));
    const [before, after] = [gaps[0] as PageElement[], gaps.at(-1) as PageElement[]];
    const fewest = between.reduce((least, gap) => Math.min(least, gap.length), Infinity);
    const isUniform = between.every((gap) => gap.length === fewest);
    // What the last post lacks of a gap stands before each post.
    const stop = after.findIndex((element, at) => !isKnown(element) || (isUniform && at === fewest));
    if (stop >= 0) after.length = stop;
    const leading = isUniform && isKnown(before.at(-1)) ? fewest - after.length : 0;
    [...family.values()].forEach((box, at) => {
      const [above = [], below = []] = [gaps[at], gaps[at + 1]];
      const trailing = below === after ? below : below.slice(0, below.length - leading);
      box.elements = [...(leading > 0 ? above.slice(-leading) : []), ...box.elements, ...trailing];
    });
  }
  return all.sort((a, b) => (a.elements[0] as PageElement).index - (b.elements[0] as PageElement).index);
}
