// The one walk of the live page: its structure and text, through shadow roots, slots and same-origin frames.
import { LimitError } from '../../document/limits.ts';
import { type Warning, warning } from '../warnings.ts';
import { BLOCK_DISPLAY } from './default-display.ts';
import { unshadowed } from './dom.ts';
import type { PageElement, PageNode } from './nodes.ts';
import { noscriptContent, streamedPart } from './unrendered.ts';

export const MAX_NODES = 2_000_000;
/** The HTML parser stops nesting here too; only a script builds deeper. */
export const MAX_DEPTH = 512;

const ELEMENT = 1;
const TEXT = 3;
const CDATA = 4;

const SKIPPED = new Set(
  'head style link meta template title base noembed noframes datalist defs symbol metadata desc'.split(' '),
);
const CHILDLESS = new Set('video audio canvas embed input img br hr wbr source progress meter'.split(' '));
const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);
const HTML = 'http://www.w3.org/1999/xhtml';

export interface WalkOptions {
  /** Opens closed shadow roots, which only an extension can do. Asked only of HTML elements that can host one. */
  shadowRootOf?: ((element: Element) => ShadowRoot | null) | undefined;
}

interface Level {
  /** The element that takes this level's nodes. */
  owner: PageElement;
  next: Node | null;
  /** A slot's nodes, last first: they are not each other's siblings. */
  assigned: Node[] | null;
  /** Past the depth limit, where a level has no element of its own. */
  flattened: boolean;
}

interface Walk extends WalkOptions {
  /** `top` is content itself, not the body around it. */
  isPart: boolean;
  readsNoscript?: boolean;
}

export function walk(top: Element, options: Walk, warnings: Warning[]) {
  const nodes: PageNode[] = [];
  const elements: PageElement[] = [];
  const innerRoots: ParentNode[] = [];
  const levels: Level[] = [];
  /** Streamed parts that were read where they belong. */
  const placed = new Set<Node>();
  let wasFlattened = false;

  function addElement(dom: Element, readable: Element, tag: string, parent: PageElement | null): PageElement {
    const attributed = readable.hasAttributes();
    const display = BLOCK_DISPLAY.get(tag);
    const element: PageElement = {
      tag,
      text: null,
      index: nodes.length,
      end: nodes.length + 1,
      parent,
      size: 0,
      hidden: false,
      block: -1,
      dom,
      children: [],
      id: (attributed && readable.getAttribute('id')) || '',
      className: (attributed && readable.getAttribute('class')) || '',
      role: (attributed && readable.getAttribute('role')) || '',
      display: display ?? 'inline',
      breaksLine: display !== undefined,
      collapsed: false,
      construct: null,
    };
    parent?.children.push(element);
    nodes.push(element);
    elements.push(element);
    return element;
  }

  function addText(dom: Node, text: string, parent: PageElement): void {
    const index = nodes.length;
    const node = { tag: '#text', text, index, end: index + 1, parent, size: 0, hidden: false, block: -1, dom } as const;
    parent.children.push(node);
    nodes.push(node);
  }

  function firstChild(element: Element, tag: string): Node | null {
    if (tag === 'iframe' || tag === 'frame') {
      const framed = (element as HTMLIFrameElement).contentDocument;
      if (framed?.body) innerRoots.push(framed.body);
      return framed?.body ?? null;
    }
    if (tag === 'noscript') return options.readsNoscript ? noscriptContent(element) : null;
    if (!SHADOW_HOSTS.has(tag) && !tag.includes('-')) return element.firstChild;
    const opens = options.shadowRootOf && element.namespaceURI === HTML;
    const shadow = opens ? options.shadowRootOf?.(element) : element.shadowRoot;
    if (shadow) innerRoots.push(shadow);
    return (shadow ?? element).firstChild;
  }

  function enter(element: Element, tag: string, owner: PageElement, flattened: boolean): void {
    const slotted = tag === 'slot' ? (element as Partial<HTMLSlotElement>).assignedNodes?.() : undefined;
    const assigned = slotted?.length ? slotted.reverse() : null;
    const next = assigned ? (assigned.pop() ?? null) : firstChild(element, tag);
    if (next) levels.push({ owner, next, assigned, flattened });
  }

  const root = addElement(top, top.localName === 'form' ? unshadowed(top) : top, 'body', null);
  if (options.isPart) levels.push({ owner: root, next: top, assigned: [], flattened: false });
  else enter(top, 'body', root, false);

  for (let level = levels.at(-1); level; level = levels[levels.length - 1]) {
    const dom = level.next;
    if (!dom) {
      level.owner.end = nodes.length;
      if (level.flattened) addText(level.owner.dom, ' ', level.owner);
      levels.pop();
      continue;
    }
    if (nodes.length > MAX_NODES) {
      throw new LimitError(
        `This page has more than ${MAX_NODES.toLocaleString('en')} nodes. Select a part of it instead.`,
      );
    }

    const type: unknown = dom.nodeType;
    if (type !== ELEMENT && typeof type === 'number') {
      level.next = level.assigned ? (level.assigned.pop() ?? null) : dom.nextSibling;
      if (type === TEXT || type === CDATA) addText(dom, (dom as Text).data, level.owner);
      continue;
    }

    const name: unknown = (dom as Element).localName;
    const isForm = name === 'form' || typeof name !== 'string';
    const readable = isForm ? unshadowed(dom as Element) : (dom as Element);
    const tag = isForm ? 'form' : name;
    level.next = level.assigned ? (level.assigned.pop() ?? null) : readable.nextSibling;
    if (tag === 'template') {
      const part = streamedPart(readable);
      if (part && !placed.has(part))
        levels.push({ owner: level.owner, next: part.firstChild, assigned: null, flattened: false });
      if (part) placed.add(part);
    }
    if (SKIPPED.has(tag) || (placed.size > 0 && placed.has(dom))) continue;
    if (tag === 'script' && !readable.getAttribute('type')?.startsWith('math/')) continue;

    // Past the limit a wrapper leaves only a line break; elements that hold no others stay whole.
    if (levels.length >= MAX_DEPTH && !CHILDLESS.has(tag) && readable.firstElementChild) {
      wasFlattened = true;
      if (BLOCK_DISPLAY.has(tag)) addElement(dom as Element, readable, 'br', level.owner);
      enter(readable, tag, level.owner, true);
      continue;
    }
    const element = addElement(dom as Element, readable, tag, level.owner);
    if (!CHILDLESS.has(tag)) enter(readable, tag, element, false);
  }

  if (wasFlattened) warnings.push(warning('flattened', MAX_DEPTH));
  return { root, nodes, elements, innerRoots };
}
