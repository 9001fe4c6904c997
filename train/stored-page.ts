// A page's snapshot as plain data: the browser reads each page once, and all the rest of training runs in Node.
import type { Head } from '../src/page/snapshot/head.ts';
import { isText, type Kind, type Page, type PageElement, type PageNode } from '../src/page/snapshot/nodes.ts';

type StoredText = [parent: number, size: number, hidden: boolean, text: string];
type StoredElement = [
  parent: number,
  size: number,
  hidden: boolean,
  fields: Pick<PageElement, 'tag' | 'end' | 'display' | 'breaksLine' | 'collapsed' | 'construct'>,
  attributes: Record<string, string>,
];

export interface StoredPage {
  nodes: (StoredText | StoredElement)[];
  tabLabels: [panel: number, label: number][];
  head: Omit<Head, 'meta'> & { meta: [string, string][] };
}

const LONGEST_VALUE = 300;

/** Runs in the browser. */
export function storePage(page: Page, head: Head): StoredPage {
  const storeNode = (node: PageNode): StoredText | StoredElement => {
    const parent = node.parent?.index ?? -1;
    if (isText(node)) return [parent, node.size, node.hidden, node.text];
    const { tag, end, display, breaksLine, collapsed, construct, dom } = node;
    const attributes = Element.prototype.getAttributeNames
      .call(dom)
      .map((name) => [name, Element.prototype.getAttribute.call(dom, name)?.slice(0, LONGEST_VALUE)]);
    const fields = { tag, end, display, breaksLine, collapsed, construct };
    return [parent, node.size, node.hidden, fields, Object.fromEntries(attributes)];
  };
  return {
    nodes: page.nodes.map(storeNode),
    tabLabels: [...page.tabLabels].map(([panel, label]) => [panel.index, label.index]),
    head: { ...head, meta: [...head.meta] },
  };
}

/** Stands for a DOM element, of which the scorer reads only attributes. */
class Attributes {
  constructor(private readonly values: Record<string, string>) {}

  getAttribute(name: string): string | null {
    return this.values[name] ?? null;
  }
}

/** A fresh copy each time, which the caller may change. */
export function restorePage(stored: StoredPage): { page: Page; head: Head } {
  const nodes: PageNode[] = [];
  const elements: PageElement[] = [];
  const kinds = new Map<string, Kind>();
  for (const [parentAt, size, hidden, content, attributes] of stored.nodes) {
    const index = nodes.length;
    const parent = (nodes[parentAt] as PageElement | undefined) ?? null;
    let node: PageNode;
    if (typeof content === 'string') {
      node = {
        tag: '#text',
        text: content,
        index,
        end: index + 1,
        parent,
        size,
        hidden,
        block: -1,
        dom: null as never,
      };
    } else {
      const { tag, end, display, breaksLine, collapsed, construct } = content;
      const { id = '', class: className = '', role = '' } = attributes ?? {};
      const kind = kinds.get(`${tag} ${className}`) ?? { tag, className, elements: [] };
      kinds.set(`${tag} ${className}`, kind);
      const dom = new Attributes(attributes ?? {}) as unknown as Element;
      // biome-ignore format: the fields of `PageElement`
      node = { tag, text: null, index, end, parent, size, hidden, block: -1, dom, children: [], kind, attributed: true, id, className, role, display, breaksLine, collapsed, construct };
      kind.elements.push(node);
      elements.push(node);
    }
    parent?.children.push(node);
    nodes.push(node);
  }
  const element = (index: number) => nodes[index] as PageElement;
  const page: Page = {
    root: element(0),
    nodes,
    elements,
    kinds: [...kinds.values()],
    // Only chats are looked up by selector, and the corpora have none.
    document: { querySelectorAll: () => [] } as unknown as Document,
    innerRoots: [],
    hasLayout: false,
    isPart: false,
    tabLabels: new Map(stored.tabLabels.map(([panel, label]) => [element(panel), element(label)])),
  };
  return { page, head: { ...stored.head, meta: new Map(stored.head.meta) } };
}
