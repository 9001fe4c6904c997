import { attribute, styleOf, unshadowed } from './dom.ts';
import { isText, type Page, type PageElement, type PageNode } from './nodes.ts';
import { closest } from './query.ts';
import { isInlineNote } from './reach.ts';

const DOCUMENT = 9;

export interface Selected {
  /** By node index: 1 for each visible node that the range touches, and for the elements around it. */
  included: Uint8Array;
  /** The selected part of the text nodes where the range starts and ends. */
  clipped: Map<PageNode, string>;
  /** The hidden nodes that the range passes over. */
  unseen: Set<PageNode>;
}

export function splitSource(source: Document | Range): { document: Document; range: Range | undefined } {
  const isObject = typeof source === 'object' && source !== null;
  if (isObject && unshadowed(source as Document).nodeType === DOCUMENT)
    return { document: source as Document, range: undefined };
  const start = isObject ? (source as Partial<Range>).startContainer : undefined;
  if (!start) throw new TypeError('FeedMark converts a Document or a Range.');
  return { document: start.ownerDocument ?? (start as Document), range: source as Range };
}

export function selectedNodes(page: Page, range: Range): Selected {
  const included = new Uint8Array(page.nodes.length);
  const clipped = new Map<PageNode, string>();
  const unseen = new Set<PageNode>();
  const edges = new Set<Node>();
  for (const container of [range.startContainer, range.endContainer]) {
    for (let node: Node | null = container; node; node = node.parentNode ?? (node as Partial<ShadowRoot>).host ?? null)
      edges.add(node);
  }
  const tree = range.commonAncestorContainer.getRootNode();
  // Where a page forbids selecting altogether, the range is all that there is to go by.
  const common = page.elements.findLast(({ dom }) => edges.has(dom) && dom.contains(range.commonAncestorContainer));
  const heedsStyle = !common || !isUnselectable(page, common);

  function include(top: PageNode): void {
    for (let index = top.index; index < top.end; index++) {
      const node = page.nodes[index] as PageNode;
      if (node.hidden) unseen.add(node);
      else if (isFolded(node)) index = node.end - 1;
      else if (!(heedsStyle && isPassedOver(page, node))) included[index] = 1;
    }
    if (!included[top.index]) return;
    for (let outer = top.parent; outer && !included[outer.index]; outer = outer.parent) included[outer.index] = 1;
  }

  for (let index = 0; index < page.nodes.length && !range.collapsed; ) {
    const node = page.nodes[index] as PageNode;
    const isEdge = edges.has(node.dom) || index === 0;
    // A shadow tree around slotted content is in neither the range nor its way.
    if (!isEdge && !node.hidden && node.dom.getRootNode() !== tree) index++;
    else if (isEdge && !isText(node)) index++;
    else {
      if (isEdge && isText(node)) {
        const from = node.dom === range.startContainer ? range.startOffset : 0;
        clipped.set(node, node.text.slice(from, node.dom === range.endContainer ? range.endOffset : undefined));
      }
      if (clipped.get(node) !== '' && range.intersectsNode(node.dom)) include(node);
      index = node.end;
    }
  }
  return { included, clipped, unseen };
}

/** In a closed section or another tab, where the user saw nothing selected. A note in a sentence goes with it. */
function isFolded(node: PageNode): boolean {
  const { parent } = node;
  if (parent?.tag === 'details' && node.tag !== 'summary' && attribute(parent, 'open') === null) return true;
  return (
    !isText(node) && node.collapsed && !parent?.collapsed && node.display === 'none' && !closest(node, isInlineNote, 1)
  );
}

const isUnselectable = (page: Page, element: PageElement): boolean => styleOf(page, element, 'user-select') === 'none';

/** A diff's signs cannot be selected either, but its lines mean nothing without them. */
const isPassedOver = (page: Page, node: PageNode): boolean =>
  isText(node) && node.size > 0 && !/^\s*[-+]\s*$/.test(node.text) && isUnselectable(page, node.parent as PageElement);
