// The one walk of the live page: its structure and text, through shadow roots, slots and same-origin frames.
import { pastLimit } from '../../document/limits.ts';
import { type Warning, warning } from '../warnings.ts';
import { type Tag, TreeBuilder } from './builder.ts';
import { unshadowed } from './dom.ts';
import type { PageElement } from './nodes.ts';
import { plainListingReader } from './tokens.ts';
import { noscriptContent, streamedPart } from './unrendered.ts';

const MAX_NODES = 2_000_000;
/** The HTML parser stops nesting here too; only a script builds deeper. */
const MAX_DEPTH = 512;

const ELEMENT = 1;
const TEXT = 3;
const CDATA = 4;
const HTML = 'http://www.w3.org/1999/xhtml';

export interface WalkOptions {
  /** Opens closed shadow roots, which only an extension can do. Asked only of HTML elements that can host one. */
  shadowRootOf?: ((element: Element) => ShadowRoot | null) | undefined;
}

export interface ReadOptions extends WalkOptions {
  /** A range starts and ends in text nodes, so each must be visited. Otherwise an element's text is read in one piece. */
  keepsTextNodes?: boolean;
  readsNoscript?: boolean;
}

interface Walk extends ReadOptions {
  hasLayout: boolean;
  /** `top` is content itself, not the body around it. */
  isPart: boolean;
}

interface Level {
  /** The element that takes this level's nodes. */
  owner: PageElement;
  next: Node | null;
  /** A slot's nodes, last first: they are not each other's siblings. */
  assigned: Node[] | null;
  /** False where the level's nodes join those of the level above. */
  isOwn: boolean;
}

export function walk(top: Element, options: Walk, warnings: Warning[]) {
  const tree = new TreeBuilder();
  const innerRoots: ParentNode[] = [];
  const levels: Level[] = [];
  /** Streamed parts that were read where they belong. */
  const placed = new Set<Node>();
  const { shadowRootOf, keepsTextNodes, hasLayout } = options;
  const plainListing = plainListingReader();
  let wasFlattened = false;

  function enter(element: Element, tag: Tag, owner: PageElement, isOwn: boolean): void {
    let next: Node | null;
    let assigned: Node[] | null = null;
    let shadow: ShadowRoot | null = null;
    if (tag.reading === 'host') {
      shadow = shadowRootOf && element.namespaceURI === HTML ? shadowRootOf(element) : element.shadowRoot;
    }
    if (shadow) {
      innerRoots.push(shadow);
      next = shadow.firstChild;
    } else if (tag.reading === 'special') {
      const slotted = (element as Partial<HTMLSlotElement>).assignedNodes?.();
      assigned = slotted?.length ? slotted.reverse() : null;
      next = assigned?.pop() ?? specialContent(element, tag.name);
    } else {
      const text = isOwn && !keepsTextNodes ? wholeText(element, owner) : undefined;
      if (text) {
        tree.addText(element, text, owner);
        tree.close(owner);
      }
      next = text === undefined ? element.firstChild : null;
    }
    if (next) levels.push({ owner, next, assigned, isOwn });
  }

  /** The browser makes an object for each node that a script touches, which is most of the walk's cost. */
  function wholeText(element: Element, { tag, className, parent }: PageElement): string | undefined {
    if (!element.firstElementChild) return element.textContent ?? '';
    const isListing = tag === 'code' && parent?.tag === 'pre' && hasLayout;
    return isListing ? plainListing(element, `${parent.className}>${className}`) : undefined;
  }

  function specialContent(element: Element, name: string): Node | null {
    if (name === 'noscript') return options.readsNoscript ? noscriptContent(element) : null;
    if (name === 'template') {
      const part = streamedPart(element);
      return part && !placed.has(part) && placed.add(part) ? part.firstChild : null;
    }
    if (name !== 'iframe' && name !== 'frame') return element.firstChild;
    const body = (element as HTMLIFrameElement).contentDocument?.body ?? null;
    if (body) innerRoots.push(body);
    return body;
  }

  function visit(dom: Element, readable: Element, tag: Tag, owner: PageElement): void {
    if (tag.reading === 'skipped' || (placed.size > 0 && placed.has(dom))) return;
    if (tag.reading === 'special') {
      if (tag.name === 'template') {
        const before = placed.size;
        enter(readable, tag, owner, false);
        // Where a streamed part really is, it has no boxes.
        owner.collapsed ||= placed.size > before;
      }
      if (tag.name === 'template' || (tag.name === 'script' && !readable.getAttribute('type')?.startsWith('math/')))
        return;
    }
    if (tag.reading === 'childless') tree.addElement(dom, readable, tag, owner);
    else if (levels.length < MAX_DEPTH || !readable.firstElementChild) {
      enter(readable, tag, tree.addElement(dom, readable, tag, owner), true);
    } else {
      // Past the limit a wrapper leaves only a line break.
      wasFlattened = true;
      if (tag.breaksLine) tree.addElement(dom, readable, tree.tag('br'), owner);
      enter(readable, tag, owner, false);
    }
  }

  const root = tree.addElement(top, top.localName === 'form' ? unshadowed(top) : top, tree.tag('body'), null);
  if (options.isPart) levels.push({ owner: root, next: top, assigned: [], isOwn: true });
  else enter(top, tree.tag('body'), root, true);

  while (levels.length > 0) {
    const level = levels[levels.length - 1] as Level;
    const dom = level.next;
    if (!dom) {
      if (level.isOwn) tree.close(level.owner);
      levels.pop();
      continue;
    }
    if (tree.nodes.length > MAX_NODES) throw pastLimit('nodes', MAX_NODES);

    // A form's field named `nodeType` or `localName` stands where that property should be.
    const type: unknown = dom.nodeType;
    if (type !== ELEMENT && typeof type === 'number') {
      level.next = level.assigned ? (level.assigned.pop() ?? null) : dom.nextSibling;
      if (type === TEXT || type === CDATA) tree.addText(dom, (dom as Text).data, level.owner);
      continue;
    }
    const name: unknown = (dom as Element).localName;
    const tag = tree.tag(typeof name === 'string' ? name : 'form');
    const readable = tag.name === 'form' ? unshadowed(dom as Element) : (dom as Element);
    level.next = level.assigned ? (level.assigned.pop() ?? null) : readable.nextSibling;
    visit(dom as Element, readable, tag, level.owner);
  }

  if (wasFlattened) warnings.push(warning('flattened', MAX_DEPTH));
  return { root, nodes: tree.nodes, elements: tree.elements, kinds: tree.kinds, innerRoots };
}
