// Finds the place in a run of posts where their authors' own words stand.
import { contains, isAtom, isText, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { isPlain, shapeOf } from './boxes.ts';
import type { Leaf } from './leaves.ts';
import { lineOf, type Marks } from './marks.ts';
import { ACTIONS, MEMBER_FACT } from './words.ts';

/** A post while it is being read. */
export interface Draft {
  elements: PageElement[];
  leaves: Leaf[];
  /** Marks that the body cannot hold. */
  head: PageNode[];
  body: PageNode[];
}

/** An inner element is the body if it has this share of the outer one's merit. */
const NEARLY_ALL = 0.88;
const SHORTEST_INLINE_BODY = 24;
const FIRST_BLOCKS = 12;
const CARD_CLASS = /(?:author|user|member|poster)[-_]?(?:info|details|bio|title|badge|card)|profile/i;
const PROSE_TAG = /^(?:p|pre|ul|ol|blockquote|table|figure|img|h\d|hr|br)$/;

const holdsAny = (outer: PageNode, nodes: PageNode[]): boolean => nodes.some((node) => contains(outer, node));

const isCard = ({ className }: PageElement): boolean => CARD_CLASS.test(className);

const placeOf = (node: PageNode): string => shapeOf(node.parent as PageElement) + (isText(node) ? '' : shapeOf(node));

/** Sets each draft's body. */
export function findBodies(drafts: Draft[], { names, dates, scores }: Marks): void {
  const isMark = (node: PageNode) => names.has(node) || dates.has(node) || scores.has(node);
  // A kind of mark that nearly every post has is part of its head, and not of what it says.
  const kinds = [
    ({ node }: Leaf) => names.has(node),
    ({ node }: Leaf) => dates.has(node),
    ({ text, isStock }: Leaf) => isStock && MEMBER_FACT.test(text),
  ];
  for (const isOfKind of kinds) {
    const firsts = drafts.map(({ leaves }) => leaves.find(isOfKind)?.node);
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
      if (best && (round === 0 || (draft.head.length > 0 && best.weight > 0)))
        draft.body = withNeighbours(best.node, draft);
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
  const headLines = new Set(leaves.flatMap(({ node }) => (isMark(node) || head.includes(node) ? [lineOf(node)] : [])));
  const weights = new Map<PageNode, number>();
  const frame = (elements[0] as PageElement).parent;
  for (const { node, text, control, signature, preview, isStock } of leaves) {
    if (signature || preview || head.includes(node) || closest(node.parent, isCard, 1)) continue;
    const isInHead = node.size < SHORTEST_INLINE_BODY && headLines.has(lineOf(node));
    const weight =
      control || isStock || isInHead || isMark(node) || ACTIONS.test(text) || lineOf(node).tag === 'h1' ? 0 : node.size;
    for (let inner = node; inner.parent; inner = inner.parent) {
      const isOutermost = inner.parent === frame || holdsAny(inner.parent, head);
      if (isOutermost || mayHoldBody(inner)) weights.set(inner, (weights.get(inner) ?? 0) + weight);
      if (isOutermost) break;
    }
  }
  const places = new Map<string, Weighed>();
  for (const [node, weight] of weights) {
    if (weight > (places.get(placeOf(node))?.weight ?? -1)) places.set(placeOf(node), { node, weight });
  }
  return places;
}

/** An element that the site has named, and that is not one of the author's blocks. */
function mayHoldBody(node: PageNode): boolean {
  if (isText(node) || isPlain(node) || isAtom(node) || (PROSE_TAG.test(node.tag) && node.tag !== 'p')) return false;
  const { tag, children } = node.parent as PageElement;
  return !PROSE_TAG.test(tag) && !children.slice(0, FIRST_BLOCKS).some(isParagraph);
}

const isParagraph = (node: PageNode): boolean =>
  node.tag === 'p' && node.size > SHORTEST_INLINE_BODY && isPlain(node as PageElement);

/** A body with no element of its own is a run of paragraphs, or of words. */
function withNeighbours(node: PageNode, { elements, head, leaves }: Draft): PageNode[] {
  const siblings: PageNode[] = elements.includes(node as PageElement) ? elements : (node.parent?.children ?? []);
  const isLoose = isText(node) || isPlain(node) || node.tag === 'p';
  const last = leaves.at(-1)?.node.index ?? 0;
  const belongs = (other: PageNode | undefined) => {
    if (!other || other.index > last || holdsAny(other, head)) return false;
    if (isText(other)) return other.size === 0 || isLoose;
    if (isAtom(other) || (placeOf(other) === placeOf(node) && !/^(?:div\.$|t[dh]\.)/.test(shapeOf(other)))) return true;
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
