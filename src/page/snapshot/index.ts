import { type Warning, warning } from '../warnings.ts';
import { readAppearance } from './appearance.ts';
import { unshadowed } from './dom.ts';
import { isText, type Page, type PageElement, type PageNode } from './nodes.ts';
import { type WalkOptions, walk } from './walk.ts';

/** A page that shows less than this, and far less than it hides, is waiting for a script to reveal it. */
const NEARLY_BLANK = 40;

/** The structure and text of a page, or of one element as if it were alone on a page. Nothing is known to be hidden until `markHidden`. */
export function snapshot(source: Document | Element, options: WalkOptions, warnings: Warning[]): Page {
  const part = unshadowed(source).ownerDocument ? (source as Element) : undefined;
  const document = unshadowed(part?.ownerDocument ?? (source as Document));
  const top: Element = part ?? document.body ?? document.documentElement ?? document.createElement('body');
  const hasLayout = typeof getComputedStyle === 'function' && (unshadowed(top).getClientRects?.().length ?? 0) > 0;
  const page: Page = { ...walk(top, part !== undefined, options, warnings), document, hasLayout, tabLabels: new Map() };
  for (const node of page.nodes) if (isText(node)) node.size = node.text.trim().length;
  addUpSizes(page);
  return page;
}

export function markHidden(page: Page, warnings: Warning[]): void {
  const everything = page.root.size;
  readAppearance(page);
  addUpSizes(page);
  if (page.root.size < NEARLY_BLANK && everything > 25 * NEARLY_BLANK) {
    for (const node of page.nodes) node.hidden = false;
    addUpSizes(page);
    warnings.push(warning('unrendered'));
  }
}

/** A hidden element keeps the size of what it hides, and passes none of it on to a visible parent. */
function addUpSizes({ nodes, elements }: Page): void {
  for (const element of elements) element.size = 0;
  for (let index = nodes.length - 1; index > 0; index--) {
    const node = nodes[index] as PageNode;
    const parent = node.parent as PageElement;
    if (node.hidden === parent.hidden) parent.size += node.size;
  }
}
