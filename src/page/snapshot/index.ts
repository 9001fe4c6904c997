import { type Warning, warning } from '../warnings.ts';
import { readAppearance } from './appearance.ts';
import { hideCollapsedColumns } from './columns.ts';
import { unshadowed } from './dom.ts';
import { hide, type Page, reveal } from './nodes.ts';
import { elementsOfKind } from './query.ts';
import { readerOpens } from './reach.ts';
import { startsLine } from './shapes.ts';
import { copiedSlides } from './slides.ts';
import { isBodyWaiting, unrevealedPart } from './unrendered.ts';
import { type ReadOptions, walk } from './walk.ts';

/** The structure and text of a page, or of one element as if it were alone on a page. Nothing is known to be hidden until `markHidden`. */
export function snapshot(source: Document | Element, options: ReadOptions, warnings: Warning[]): Page {
  const part = unshadowed(source).ownerDocument ? (source as Element) : undefined;
  const document = unshadowed(part?.ownerDocument ?? (source as Document));
  const top: Element = part ?? document.body ?? document.documentElement ?? document.createElement('body');
  const isPart = part !== undefined;
  const hasLayout = typeof getComputedStyle === 'function' && (unshadowed(top).getClientRects?.().length ?? 0) > 0;
  return {
    ...walk(top, { ...options, hasLayout, isPart }, warnings),
    document,
    hasLayout,
    isPart,
    tabLabels: new Map(),
  };
}

export function markHidden(page: Page, warnings: Warning[]): void {
  const opens = readerOpens(page);
  for (const copy of copiedSlides(page)) if (!copy.hidden) hide(page, copy);
  const isWaiting = isBodyWaiting(page);
  page.root.collapsed ||= isWaiting;
  readAppearance(page, page.root, opens);
  if (page.hasLayout) hideCollapsedColumns(page);
  // The lines of an SVG label have no white space between them.
  for (const span of elementsOfKind(page, ({ tag }) => tag === 'tspan', false))
    if (startsLine(span)) span.display = 'inline-block';
  const waiting = page.isPart ? undefined : unrevealedPart(page);
  if (waiting) {
    reveal(page, waiting);
    waiting.collapsed = true;
    readAppearance(page, waiting, opens);
  }
  if (waiting || isWaiting) warnings.push(warning('unrendered'));
}
