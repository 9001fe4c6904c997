// Quick looks, which spare most elements the whole question. Each says only "plainly shown" or "ask".

import { unshadowed } from './dom.ts';
import type { PageElement } from './nodes.ts';

/** In pixels. */
export const SMALLEST_FONT = 4;
const SEEN = { opacityProperty: true, visibilityProperty: true };

const readable = ({ tag, dom }: PageElement): Element => (tag === 'form' ? unshadowed(dom) : dom);

export const isDrawn = (element: PageElement): boolean => readable(element).checkVisibility(SEEN);

/** For a menu, a short link or a picture, which have no room for an instruction. */
export function isPlainLabel(element: PageElement, style: CSSStyleDeclaration, hasOwnText: boolean): boolean {
  const { position } = style;
  if (position === 'absolute' || position === 'fixed' || !isDrawn(element)) return false;
  if (element.display !== 'inline' && style.overflowY !== 'visible') return false;
  return !hasOwnText || (Number.parseFloat(style.fontSize) >= SMALLEST_FONT && !style.color.endsWith(', 0)'));
}

/** Returns what a text must share with one of its kind that was found legible; empty if it is not in its place. */
export function lookReader(): (element: PageElement, style: CSSStyleDeclaration) => string {
  const [pageTop, pageRight] = [-scrollY, innerWidth];
  return (element, style) => {
    const box = readable(element).getBoundingClientRect();
    const isInPlace = box.left >= 0 && box.left < pageRight && box.bottom > pageTop && box.height >= 2 * SMALLEST_FONT;
    return isInPlace ? style.webkitTextFillColor + style.fontSize + style.clipPath : '';
  };
}
