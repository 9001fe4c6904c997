// What an element's own style says of it, for where there is no geometry: in Node, and in a closed panel.

import { isEmptyRect, isEmptyShape } from './clips.ts';
import { FAINTEST } from './colour.ts';
import type { ConcealmentOf } from './concealment.ts';
import { attribute, inlineStyle, styleOf } from './dom.ts';
import { awaitsEntrance } from './entrance.ts';
import { isText, type Page, type PageElement } from './nodes.ts';
import { closest, find } from './query.ts';

/** In pixels. */
const FAR_OFF = -500;

export function declaredDisplay(element: PageElement): string {
  const isClosed =
    attribute(element, 'hidden') !== null || (element.tag === 'dialog' && attribute(element, 'open') === null);
  return inlineStyle(element, 'display') || (isClosed ? 'none' : element.display);
}

/** By style alone: off the screen, or in a box too small to read in. */
export function isPutAway(page: Page, element: PageElement): boolean {
  const read = (property: string) => styleOf(page, element, property);
  const isFarOff = (property: string) => Number.parseFloat(read(property)) < FAR_OFF;
  const isPlaced = /absolute|fixed|relative/.test(read('position'));
  if ((isPlaced && ['left', 'top'].some(isFarOff)) || isFarOff('margin-left')) return true;
  return isPlaced && (isEmptyRect(read('clip')) || isShutByStyle(page, element));
}

const isShutByStyle = (page: Page, element: PageElement): boolean =>
  /hidden|clip/.test(styleOf(page, element, 'overflow')) &&
  ['height', 'max-height', 'width'].some((size) => /^[01](?:px)?$/.test(styleOf(page, element, size)));

/** Without layout, as in Node, the `style` attribute is all there is to go by. */
export function concealmentByMarkup(page: Page): ConcealmentOf {
  return (element, hasOwnText) => {
    if (!attribute(element, 'style')) return undefined;
    const read = (property: string) => inlineStyle(element, property);
    const isTransparent = Number.parseFloat(read('opacity')) < FAINTEST;
    if (!element.collapsed && (isTransparent || /hidden|collapse/.test(read('visibility')))) {
      if (awaitsEntrance(page, element, isTransparent)) return 'entering';
      const isShown = (part: PageElement) => inlineStyle(part, 'visibility') === 'visible';
      return isTransparent || !find(page, element, isShown) ? 'folded' : element.children.filter(isText);
    }
    const isMovedOff = /translate\w*\((?:[^)]*[ ,])?-\d{4}|scale[xy]?\(0\)/.test(read('transform'));
    if (isPutAway(page, element) || isMovedOff || isEmptyShape(read('clip-path'), 100, 100)) return 'erased';
    if (element.breaksLine && (isShutByStyle(page, element) || read('content-visibility') === 'hidden'))
      return 'folded';
    if (element.breaksLine && Number.parseFloat(read('text-indent')) < FAR_OFF) return 'erased';
    if (!hasOwnText || element.className.includes('spoiler')) return undefined;
    const colour = read('color');
    const isLettered = (outer: PageElement) => attribute(outer, 'style')?.includes('background-clip') === true;
    const isInkless =
      /^(?:[0-3](?:\.\d+)?px|0[a-z%]*)$/.test(read('font-size')) ||
      (/^transparent$|^rgba\(.*, ?0\)$/.test(colour) && !closest(element, isLettered, 2)) ||
      (colour !== '' && colour !== 'inherit' && colour === (read('background-color') || read('background')));
    if (!isInkless) return undefined;
    const setsItsOwn = (part: PageElement) =>
      part.size > 0 && (inlineStyle(part, 'font-size') || inlineStyle(part, 'color')) !== '';
    return find(page, element, setsItsOwn) ? element.children.filter(isText) : 'erased';
  };
}
