// What the page shows without a text node: the values of fields, and words that a stylesheet writes.
import { attribute, inlineStyle } from './dom.ts';
import type { Page, PageElement } from './nodes.ts';
import { closest } from './query.ts';

/** For an element with no text, which the snapshot has not checked. */
export function isDrawn(page: Page, element: PageElement): boolean {
  if (!page.hasLayout) {
    const isOff = (outer: PageElement) =>
      attribute(outer, 'hidden') !== null || inlineStyle(outer, 'display') === 'none';
    return !closest(element, (outer) => outer.size === 0 && isOff(outer));
  }
  if (closest(element, ({ collapsed }) => collapsed)) return getComputedStyle(element.dom).display !== 'none';
  if (!element.dom.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  const box = element.dom.getBoundingClientRect();
  return box.width > 2 && box.height > 2 && box.right + scrollX > 0 && box.bottom + scrollY > 0;
}

export const firstSource = ({ dom }: PageElement): string | null | undefined =>
  dom.querySelector('source[src]')?.getAttribute('src');
