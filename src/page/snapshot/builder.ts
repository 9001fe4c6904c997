// Makes the plain-data nodes, and sorts the elements into kinds as they come.
import type { Kind, PageElement, PageNode, PageText } from './nodes.ts';
import { factsOf, type TagFacts } from './tags.ts';

export interface Tag extends TagFacts {
  name: string;
  /** By class attribute. */
  kinds: Map<string, Kind>;
}

/** Most elements have one child, and a first `push` would reserve room for seventeen. */
function adopt(parent: PageElement, child: PageNode): void {
  if (parent.children.length === 0) parent.children = [child];
  else parent.children.push(child);
}

/** V8 keeps one copy of a property key, and compares it with a literal in one step; a string from the DOM, letter by letter. */
const interned = (text: string): string => Object.keys({ [text]: 0 })[0] as string;

export class TreeBuilder {
  readonly nodes: PageNode[] = [];
  readonly elements: PageElement[] = [];
  readonly kinds: Kind[] = [];
  private readonly tags = new Map<string, Tag>();

  tag(name: string): Tag {
    let tag = this.tags.get(name);
    if (!tag) {
      const { display, breaksLine, reading } = factsOf(name);
      tag = { name: interned(name), display, breaksLine, reading, kinds: new Map() };
      this.tags.set(name, tag);
    }
    return tag;
  }

  /** `readable` is `dom`, or its stand-in where fields may hide its properties. */
  addElement(dom: Element, readable: Element, tag: Tag, parent: PageElement | null): PageElement {
    const attributed = readable.hasAttributes();
    const kind = this.kindOf(tag, (attributed && readable.getAttribute('class')) || '');
    const index = this.nodes.length;
    const element: PageElement = {
      tag: tag.name,
      text: null,
      index,
      end: index + 1,
      parent,
      size: 0,
      hidden: false,
      block: -1,
      dom,
      children: [],
      kind,
      attributed,
      id: (attributed && readable.getAttribute('id')) || '',
      className: kind.className,
      role: (attributed && readable.getAttribute('role')) || '',
      display: tag.display,
      breaksLine: tag.breaksLine,
      collapsed: false,
      construct: null,
    };
    if (parent) adopt(parent, element);
    kind.elements.push(element);
    this.nodes.push(element);
    this.elements.push(element);
    return element;
  }

  addText(dom: Node, text: string, parent: PageElement): void {
    const index = this.nodes.length;
    const size = text.trim().length;
    const node: PageText = { tag: '#text', text, index, end: index + 1, parent, size, hidden: false, block: -1, dom };
    parent.size += size;
    adopt(parent, node);
    this.nodes.push(node);
  }

  /** Called once for each element, after its last descendant. */
  close(element: PageElement): void {
    element.end = this.nodes.length;
    if (element.parent) element.parent.size += element.size;
  }

  private kindOf(tag: Tag, className: string): Kind {
    let kind = tag.kinds.get(className);
    if (!kind) {
      kind = { tag: tag.name, className, elements: [] };
      tag.kinds.set(className, kind);
      this.kinds.push(kind);
    }
    return kind;
  }
}
