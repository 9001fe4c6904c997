// Reads how each element is displayed, and marks what no reader can reach.
import { type Concealment, concealmentOf, declaredStyle, type Style } from './concealment.ts';
import { styleOf } from './dom.ts';
import { hide, isText, type Page, type PageElement, type PageNode } from './nodes.ts';

/** Their inside is drawn by other rules, or not at all. */
const OPAQUE = new Set(['select', 'textarea']);
/** These matter even when they hold no text. */
const SELF_SHOWING = new Set(['img', 'br', 'iframe', 'td', 'th']);

export function readAppearance(page: Page, scope: PageElement, opens: (element: PageElement) => boolean): void {
  const { nodes } = page;
  const shows = contentFlags(page);
  for (let index = scope.index + 1; index < scope.end; ) {
    const node = nodes[index] as PageNode;
    if (isText(node) || !shows[index] || node.hidden || node.tag === 'script') {
      index = node.end;
      continue;
    }
    const concealment = readElement(page, node, shows[index] === OWN_TEXT);
    if (concealment === 'folded' && opens(node)) node.collapsed = true;
    else if (concealment) hide(page, node);
    index = node.hidden || node.construct || OPAQUE.has(node.tag) ? node.end : index + 1;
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
    if (node.construct || SELF_SHOWING.has(node.tag)) flags[index] ||= CONTENT_BELOW;
    if (flags[index]) flags[parent] ||= CONTENT_BELOW;
  }
  return flags;
}

function readElement(page: Page, element: PageElement, hasOwnText: boolean): Concealment | null {
  const style: Style | undefined = page.hasLayout ? getComputedStyle(element.dom) : declaredStyle(element);
  const parent = element.parent as PageElement;
  element.collapsed = parent.collapsed;
  if (!style) return null;
  const display = element.tag === 'noscript' ? 'block' : style.display || element.display;
  element.display = display;
  if (display !== 'none') element.breaksLine = startsLine(page, element, style, parent);
  // Inside an opened panel everything inherits its invisibility.
  if (parent.collapsed && display !== 'none') return null;
  return concealmentOf(page, element, style, hasOwnText);
}

function startsLine(page: Page, element: PageElement, style: Style, parent: PageElement): boolean {
  const { display, breaksLine: byDefault } = element;
  if (display === 'contents') return byDefault;
  if (display === 'inline' || display === 'math' || display.startsWith('ruby')) return false;
  // Columns are often inline boxes; between words, such a box is a word.
  if (display.startsWith('inline'))
    return byDefault && !parent.children.some((child) => isText(child) && child.size > 0);
  if (byDefault) return true;
  // A drop cap and the items of a flex row compute to `block`, yet share their line.
  if (parent.display.endsWith('flex')) return styleOf(page, parent, 'flex-direction').startsWith('column');
  return parent.display !== 'inline-grid' && !/left|right/.test(style.getPropertyValue('float'));
}
