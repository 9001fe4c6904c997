// Reads how each element is displayed, and marks what no reader can reach.
import { type Concealment, concealmentOf, declaredStyle, type Style } from './concealment.ts';
import { isText, type Page, type PageElement, type PageNode } from './nodes.ts';
import { readerOpens } from './reach.ts';

/** Their inside is drawn by other rules, or not at all. */
const OPAQUE = new Set(['math', 'select', 'textarea', 'script']);

export function readAppearance(page: Page): void {
  const { nodes } = page;
  const opens = readerOpens(page);
  const shows = contentFlags(page);
  for (let index = 1; index < nodes.length; ) {
    const node = nodes[index] as PageNode;
    if (isText(node) || !shows[index]) {
      index = node.end;
      continue;
    }
    const concealment = readElement(page, node, shows[index] === OWN_TEXT);
    if (concealment === 'folded' && opens(node)) node.collapsed = true;
    else if (concealment) hide(page, node);
    index = node.hidden || OPAQUE.has(node.tag) ? node.end : index + 1;
  }
}

const CONTENT_BELOW = 1;
const OWN_TEXT = 2;

/** Style is costly to read, and an element with nothing to show needs none. */
function contentFlags({ nodes }: Page): Uint8Array {
  const flags = new Uint8Array(nodes.length);
  for (let index = nodes.length - 1; index > 0; index--) {
    const node = nodes[index] as PageNode;
    const parent = node.parent?.index ?? 0;
    if (isText(node)) {
      if (node.size > 0) flags[parent] = OWN_TEXT;
      continue;
    }
    const { tag } = node;
    if (tag === 'img' || tag === 'br' || tag === 'iframe') flags[index] ||= CONTENT_BELOW;
    if (flags[index]) flags[parent] ||= CONTENT_BELOW;
  }
  return flags;
}

function readElement(page: Page, element: PageElement, hasOwnText: boolean): Concealment | null {
  const style: Style | undefined = page.hasLayout ? getComputedStyle(element.dom) : declaredStyle(element);
  const parent = element.parent as PageElement;
  element.collapsed = parent.collapsed;
  if (!style) return null;
  const display = style.display || element.display;
  element.display = display;
  if (display !== 'none') element.breaksLine = startsLine(element, display, parent);
  // Inside an opened panel everything inherits its invisibility.
  if (parent.collapsed && display !== 'none') return null;
  return concealmentOf(page, element, style, hasOwnText);
}

function startsLine(element: PageElement, display: string, parent: PageElement): boolean {
  if (display === 'contents') return element.breaksLine;
  if (display.startsWith('inline') || display.startsWith('ruby') || display === 'math') return false;
  // The parts of an inline flex box compute to `block`, yet sit in their parent's line.
  return element.breaksLine || !(parent.display === 'inline-flex' || parent.display === 'inline-grid');
}

function hide(page: Page, element: PageElement): void {
  for (let index = element.index; index < element.end; index++) (page.nodes[index] as PageNode).hidden = true;
}
