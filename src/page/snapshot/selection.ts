import { unshadowed } from './dom.ts';
import { isText, type Page, type PageNode } from './nodes.ts';

const DOCUMENT = 9;

export interface Selected {
  /** By node index: 1 for each visible node that the range touches, and for the elements around it. */
  included: Uint8Array;
  /** The selected part of the text nodes where the range starts and ends. */
  clipped: Map<PageNode, string>;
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
  const edges = new Set<Node>();
  for (const container of [range.startContainer, range.endContainer]) {
    for (let node: Node | null = container; node; node = node.parentNode ?? (node as Partial<ShadowRoot>).host ?? null)
      edges.add(node);
  }
  const tree = range.commonAncestorContainer.getRootNode();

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
      if (clipped.get(node) !== '' && range.intersectsNode(node.dom)) include(page, node, included);
      index = node.end;
    }
  }
  return { included, clipped };
}

function include(page: Page, top: PageNode, included: Uint8Array): void {
  if (top.hidden) return;
  for (let index = top.index; index < top.end; index++) included[index] = page.nodes[index]?.hidden ? 0 : 1;
  for (let outer = top.parent; outer && !included[outer.index]; outer = outer.parent) included[outer.index] = 1;
}
