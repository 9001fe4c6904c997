// The page as plain data. Nodes are numbered in reading order, so a subtree is the range `index` to `end`.

/** What an element was recognised as. Code, tables and formulas are atoms: they are judged whole. */
export type Construct = 'code' | 'table' | 'math' | 'callout';

interface NodeBase {
  index: number;
  /** One past the index of the last descendant. */
  end: number;
  parent: PageElement | null;
  /** Characters of text at or below this node, each text trimmed. A visible node does not count what is hidden in it. */
  size: number;
  /** No reader can reach this node. */
  hidden: boolean;
  /** The index of the block that this node is content of, or -1. */
  block: number;
}

export interface PageText extends NodeBase {
  tag: '#text';
  text: string;
  /** The text node, or the element whose whole text this is. */
  dom: Node;
}

/** The elements that share a tag and a class attribute. Pages have few, so names are tested once for each. */
export interface Kind {
  tag: string;
  className: string;
  elements: PageElement[];
}

export interface PageElement extends NodeBase {
  /** The local name, in lower case. */
  tag: string;
  text: null;
  children: PageNode[];
  kind: Kind;
  /** Has any attribute. */
  attributed: boolean;
  id: string;
  className: string;
  role: string;
  display: string;
  /** Starts and ends a line. */
  breaksLine: boolean;
  /** Not shown now, but a reader can open it: an inactive tab, a closed accordion. */
  collapsed: boolean;
  construct: Construct | null;
  /** Only `snapshot/` reads it. */
  dom: Element;
}

export type PageNode = PageText | PageElement;

export interface Page {
  root: PageElement;
  nodes: PageNode[];
  elements: PageElement[];
  kinds: Kind[];
  document: Document;
  /** Shadow roots and the bodies of frames, which a search of the document does not enter. */
  innerRoots: ParentNode[];
  /** False in Node, where there is neither computed style nor geometry. */
  hasLayout: boolean;
  /** One element of a page, read as if it were alone. */
  isPart: boolean;
  /** Each tab panel's label. */
  tabLabels: Map<PageElement, PageElement>;
}

export const isText = (node: PageNode): node is PageText => node.text !== null;
export const isElement = (node: PageNode): node is PageElement => node.text === null;
export const isAtom = (element: PageElement): boolean => element.construct !== null && element.construct !== 'callout';
export const contains = (outer: PageNode, inner: PageNode): boolean =>
  outer.index <= inner.index && inner.index < outer.end;

/** A hidden node keeps the size of what it hides, and its ancestors lose that. */
export function hide(page: Page, node: PageNode): void {
  for (let index = node.index; index < node.end; index++) (page.nodes[index] as PageNode).hidden = true;
  for (let outer = node.parent; outer; outer = outer.parent) outer.size -= node.size;
}

export function reveal(page: Page, element: PageElement): void {
  for (let index = element.index; index < element.end; index++) (page.nodes[index] as PageNode).hidden = false;
  for (let outer = element.parent; outer; outer = outer.parent) outer.size += element.size;
}

export function headingLevel(element: PageElement): number {
  const { tag } = element;
  const level = tag.length === 2 && tag[0] === 'h' ? tag.charCodeAt(1) - 48 : 0;
  return level >= 1 && level <= 6 ? level : element.role === 'heading' ? 2 : 0;
}
