// Finds the place in a run of posts where their authors' own words stand.
import { contains, isAtom, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { squash } from '../snapshot/query.ts';
import { type Box, isPlain, shapeOf } from './boxes.ts';
import { lineOf, type Marks } from './marks.ts';
import { ACTIONS, SIGNATURE_CLASS } from './words.ts';

/** A text, a picture, or a whole listing, table or formula. */
export interface Leaf {
  node: PageNode;
  text: string;
  /** The link or button around it. */
  control: PageElement | undefined;
  isSignature: boolean;
  /** Other posts have the same words in the same place, numbers aside. */
  isStock: boolean;
}

export interface Draft extends Box {
  leaves: Leaf[];
  /** Marks that the body cannot hold. */
  head: PageNode[];
  body: PageNode[];
}

/** An inner element is the body if it has this share of the outer one's merit. */
const NEARLY_ALL = 0.88;
const SHORTEST_INLINE_BODY = 24;
const PROSE_TAG = /^(?:p|pre|ul|ol|blockquote|table|figure|img|h\d|hr|br)$/;

/** `isOther` tells the elements of other posts, which may lie inside these. */
export function draftsOf(page: Page, boxes: Box[], isOther: (element: PageElement) => boolean): Draft[] {
  const own = new Set(boxes.flatMap(({ elements }) => elements));
  const isForeign = (element: PageElement) => own.has(element) || isOther(element);
  const drafts = boxes.map((box) => ({
    ...box,
    leaves: box.elements.flatMap((element) => leavesOf(page, element, isForeign)),
    head: box.mark ? [box.mark] : [],
    body: [],
  }));
  const wordings = new Map<string, Map<Draft, Leaf[]>>();
  for (const draft of drafts) {
    for (const leaf of draft.leaves) {
      if (!leaf.text) continue;
      const key = shapeOf(leaf.node.parent as PageElement) + leaf.text.replace(/[\d,.]+/g, '0');
      const users = wordings.get(key) ?? new Map<Draft, Leaf[]>();
      if (!users.get(draft)?.push(leaf)) users.set(draft, [leaf]);
      wordings.set(key, users);
    }
  }
  for (const users of wordings.values()) {
    if (users.size > 1) for (const leaf of [...users.values()].flat()) leaf.isStock = true;
  }
  return drafts;
}

export function leavesOf({ nodes }: Page, root: PageElement, isForeign: (element: PageElement) => boolean): Leaf[] {
  const leaves: Leaf[] = [];
  let control: PageElement | undefined;
  let signatureEnd = 0;
  for (let index = root.index; index < root.end; index++) {
    const node = nodes[index] as PageNode;
    if (control && index >= control.end) control = undefined;
    if (node.hidden || (!isText(node) && node !== root && isForeign(node))) index = node.end - 1;
    else if (isText(node) ? node.size > 0 : node.tag === 'img' || isAtom(node)) {
      leaves.push({ node, text: squash(node.text ?? ''), control, isSignature: index < signatureEnd, isStock: false });
      index = node.end - 1;
    } else if (!isText(node)) {
      if (node.tag === 'a' || node.tag === 'button' || node.role === 'button') control ??= node;
      // A class such as `has-signature` may be on the whole post.
      if (node.size < root.size && SIGNATURE_CLASS.test(node.className)) signatureEnd = node.end;
    }
  }
  return leaves;
}

const holdsAny = (outer: PageNode, nodes: PageNode[]): boolean => nodes.some((node) => contains(outer, node));

const placeOf = (node: PageNode): string => shapeOf(node.parent as PageElement) + (isText(node) ? '' : shapeOf(node));

export function partLeaves(leaves: Leaf[], body: PageNode[]): { beside: Leaf[]; within: Leaf[] } {
  const [start, end] = [(body[0] as PageNode).index, (body.at(-1) as PageNode).end];
  const isWithin = ({ node }: Leaf) => start <= node.index && node.index < end;
  return { beside: leaves.filter((leaf) => !isWithin(leaf)), within: leaves.filter(isWithin) };
}

/** Sets each draft's body. */
export function findBodies(drafts: Draft[], { names, dates, scores }: Marks): void {
  const isMark = (node: PageNode) => names.has(node) || dates.has(node) || scores.has(node);
  // A kind of mark that nearly every post has is part of its head, and not of what it says.
  for (const marks of [names, dates]) {
    const firsts = drafts.map(({ leaves }) => leaves.find(({ node }) => marks.has(node))?.node);
    if (firsts.filter(Boolean).length < NEARLY_ALL * drafts.length) continue;
    for (const [at, first] of firsts.entries()) if (first) drafts[at]?.head.push(first);
  }
  // Posts that lack the usual body may be set otherwise, as an opening post or the staff's are.
  for (let round = 0, open = drafts; round < 2 && open.length > 0; round++) {
    const weighed = open.map((draft) => weigh(draft, isMark));
    const merits = new Map<string, number>();
    for (const places of weighed) {
      for (const [place, { weight }] of places) merits.set(place, (merits.get(place) ?? 0) + Math.log(1 + weight));
    }
    const most = Math.max(0, ...merits.values());
    open = open.filter((draft, at) => {
      const likely = [...(weighed[at] ?? [])].filter(([place]) => (merits.get(place) as number) >= NEARLY_ALL * most);
      let best: Weighed | undefined;
      for (const [, found] of likely.sort(([, a], [, b]) => a.node.index - b.node.index)) {
        if (!best || contains(best.node, found.node) || found.weight > best.weight) best = found;
      }
      if (best && (round === 0 || (draft.mark && best.weight > 0))) draft.body = withNeighbours(best.node, draft);
      return draft.body.length === 0;
    });
  }
}

interface Weighed {
  node: PageNode;
  /** Characters that the author may have written. */
  weight: number;
}

/** For each place that may be the body, the post's node that says the most there. */
function weigh({ elements, head, leaves }: Draft, isMark: (node: PageNode) => boolean): Map<string, Weighed> {
  const headLines = new Set(leaves.flatMap(({ node }) => (isMark(node) ? [lineOf(node)] : [])));
  const weights = new Map<PageNode, number>();
  const frame = (elements[0] as PageElement).parent;
  for (const { node, text, control, isSignature, isStock } of leaves) {
    if (isSignature || head.includes(node)) continue;
    const isInHead = node.size < SHORTEST_INLINE_BODY && headLines.has(lineOf(node));
    const weight = control || isStock || isInHead || isMark(node) || ACTIONS.test(text) ? 0 : node.size;
    for (let inner = node; inner.parent; inner = inner.parent) {
      const isOutermost = inner.parent === frame || holdsAny(inner.parent, head);
      // Within the outermost, only an element that the site has named is more than a paragraph.
      if (isOutermost || (!isText(inner) && !isPlain(inner))) weights.set(inner, (weights.get(inner) ?? 0) + weight);
      if (isOutermost) break;
    }
  }
  const places = new Map<string, Weighed>();
  for (const [node, weight] of weights) {
    if (weight > (places.get(placeOf(node))?.weight ?? -1)) places.set(placeOf(node), { node, weight });
  }
  return places;
}

/** A body with no element of its own is a run of paragraphs, or of words. */
function withNeighbours(node: PageNode, { elements, head, leaves }: Draft): PageNode[] {
  const siblings: PageNode[] = elements.includes(node as PageElement) ? elements : (node.parent?.children ?? []);
  const isLoose = isText(node) || isPlain(node) || node.tag === 'p';
  const last = leaves.at(-1)?.node.index ?? 0;
  const belongs = (other: PageNode | undefined) => {
    if (!other || other.index > last || holdsAny(other, head)) return false;
    if (isText(other)) return other.size === 0 || isLoose;
    if (isAtom(other) || (placeOf(other) === placeOf(node) && shapeOf(other) !== 'div.' && other.tag !== 'td'))
      return true;
    return isLoose && isPlain(other) && (PROSE_TAG.test(other.tag) || (isText(node) && !other.breaksLine));
  };
  let start = siblings.indexOf(node);
  let end = start + 1;
  while (belongs(siblings[start - 1])) start--;
  while (belongs(siblings[end])) end++;
  return siblings
    .slice(start, end)
    .filter((part, at, all) => part.size > 0 || !isText(part) || (at > 0 && at < all.length - 1));
}
