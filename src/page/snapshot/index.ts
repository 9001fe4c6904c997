import { type Warning, warning } from '../warnings.ts';
import { readAppearance } from './appearance.ts';
import { unshadowed } from './dom.ts';
import { isText, type Page, type PageElement, type PageNode } from './nodes.ts';
import { readerOpens } from './reach.ts';
import { unrevealedPart } from './unrendered.ts';
import { type WalkOptions, walk } from './walk.ts';

/** The structure and text of a page, or of one element as if it were alone on a page. Nothing is known to be hidden until `markHidden`. */
export function snapshot(
  source: Document | Element,
  options: WalkOptions & { readsNoscript?: boolean },
  warnings: Warning[],
): Page {
  const part = unshadowed(source).ownerDocument ? (source as Element) : undefined;
  const document = unshadowed(part?.ownerDocument ?? (source as Document));
  const top: Element = part ?? document.body ?? document.documentElement ?? document.createElement('body');
  const hasLayout = typeof getComputedStyle === 'function' && (unshadowed(top).getClientRects?.().length ?? 0) > 0;
  const page: Page = {
    ...walk(top, { ...options, isPart: part !== undefined }, warnings),
    document,
    hasLayout,
    tabLabels: new Map(),
  };
  for (const node of page.nodes) if (isText(node)) node.size = node.text.trim().length;
  addUpSizes(page);
  return page;
}

export function markHidden(page: Page, warnings: Warning[]): void {
  const opens = readerOpens(page);
  readAppearance(page, page.root, opens);
  addUpSizes(page);
  const waiting = unrevealedPart(page);
  if (!waiting) return;
  for (const node of page.nodes.slice(waiting.index, waiting.end)) node.hidden = false;
  waiting.collapsed = true;
  readAppearance(page, waiting, opens);
  addUpSizes(page);
  warnings.push(warning('unrendered'));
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
