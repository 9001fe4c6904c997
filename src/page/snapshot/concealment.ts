// The ways a page keeps an element from being seen.
import { attribute, boxOf, inlineStyle, styleOf } from './dom.ts';
import { headingLevel, type Page, type PageElement } from './nodes.ts';
import { closest } from './query.ts';

/** `folded` is how tabs and accordions close; `erased` has no honest way to be opened. */
export type Concealment = 'folded' | 'erased';

export type Style = Pick<
  CSSStyleDeclaration,
  'display' | 'visibility' | 'opacity' | 'position' | 'overflowY' | 'fontSize' | 'color' | 'getPropertyValue'
>;

/** Stands in for computed style where there is no layout. Undefined when the element sets nothing. */
export function declaredStyle(element: PageElement): Style | undefined {
  const closed =
    attribute(element, 'hidden') !== null || (element.tag === 'dialog' && attribute(element, 'open') === null);
  if (!closed && !attribute(element, 'style')) return undefined;
  const getPropertyValue = (property: string) => inlineStyle(element, property);
  return {
    display: getPropertyValue('display') || (closed ? 'none' : element.display),
    visibility: getPropertyValue('visibility'),
    opacity: getPropertyValue('opacity'),
    position: getPropertyValue('position'),
    overflowY: getPropertyValue('overflow'),
    fontSize: getPropertyValue('font-size'),
    color: getPropertyValue('color'),
    getPropertyValue,
  };
}

const FAR_OFF_SCREEN = -500;
const SMALLEST_LEGIBLE_FONT = /^(?:0(?:\.\d+)?px|1(?:\.\d+)?px|0[a-z%]*)$/;
const WHITE = 'rgb(255, 255, 255)';
const TRANSPARENT = /^transparent$|^rgba\(.*, ?0\)$/;

export function concealmentOf(page: Page, element: PageElement, style: Style, hasOwnText: boolean): Concealment | null {
  // Everything in an opened panel inherits its invisibility, and has no box.
  if (element.collapsed) return hasOwnText && isInkless(page, element, style) ? 'erased' : null;
  const { visibility } = style;
  const invisible = visibility === 'hidden' || visibility === 'collapse';
  if (invisible || style.opacity === '0') return awaitsEntrance(element, style, invisible) ? null : 'folded';

  const { position } = style;
  const displaced = position === 'absolute' || position === 'fixed';
  if (displaced && isOffScreen(page, element, style)) return 'erased';
  if ((displaced || element.breaksLine) && isClippedAway(page, element, style)) return displaced ? 'erased' : 'folded';
  return hasOwnText && isInkless(page, element, style) ? 'erased' : null;
}

/** Shown in its line, beyond any doubt. */
export const isPlainInline = ({ display, visibility, opacity, position, fontSize, color }: Style): boolean =>
  display === 'inline' &&
  visibility === 'visible' &&
  opacity !== '0' &&
  position === 'static' &&
  !SMALLEST_LEGIBLE_FONT.test(fontSize) &&
  color !== WHITE &&
  !TRANSPARENT.test(color);

/** Pages fade sections in as they scroll into view; until then the content is transparent. */
function awaitsEntrance(element: PageElement, style: Style, invisible: boolean): boolean {
  if (!element.breaksLine || style.position === 'absolute' || style.position === 'fixed') return false;
  const isSet = (property: string) => !/^(?:|none|auto|0s)$/.test(style.getPropertyValue(property));
  if (/anim|reveal|fade|\bwow\b|elementor-invisible/i.test(element.className)) return true;
  if (['data-aos', 'data-w-id', 'data-animate'].some((name) => attribute(element, name) !== null)) return true;
  return !invisible && ['transform', 'transition-duration', 'animation-name', 'will-change'].some(isSet);
}

function isOffScreen(page: Page, element: PageElement, style: Style): boolean {
  const offset = (side: string) => Number.parseFloat(style.getPropertyValue(side));
  if (!(offset('left') < FAR_OFF_SCREEN || offset('top') < FAR_OFF_SCREEN)) return false;
  const box = boxOf(page, element);
  // An editor scrolls by moving a layer that is still partly in view.
  return !box || box.right + scrollX <= 0 || box.bottom + scrollY <= 0;
}

function isClippedAway(page: Page, element: PageElement, style: Style): boolean {
  if (element.display === 'contents' || element.tag === 'body') return false;
  const { overflowY, position } = style;
  if (position === 'absolute' && /^rect\((?:[01](?:px)?[, ]*){4}\)$/.test(style.getPropertyValue('clip'))) return true;
  if (overflowY !== 'hidden' && overflowY !== 'clip') return false;
  if (Number.parseFloat(style.getPropertyValue('text-indent')) < FAR_OFF_SCREEN) return true;
  if (!page.hasLayout) {
    return ['height', 'max-height', 'width'].some((size) => /^[01](?:px)?$/.test(style.getPropertyValue(size)));
  }
  const box = boxOf(page, element);
  return !box || box.bottom - box.top <= 1 || box.right - box.left <= 1;
}

function isInkless(page: Page, element: PageElement, style: Style): boolean {
  if (SMALLEST_LEGIBLE_FONT.test(style.fontSize)) return true;
  if (element.breaksLine && Number.parseFloat(style.getPropertyValue('text-indent')) < FAR_OFF_SCREEN) return true;
  // A spoiler shows when it is pointed at.
  if (element.className.includes('spoiler')) return false;
  const { color } = style;
  if (color === WHITE && page.hasLayout) return isOnWhite(element);
  // Gradient lettering is transparent text over a clipped background.
  return (
    TRANSPARENT.test(color) && !closest(element, (outer) => styleOf(page, outer, 'background-clip').includes('text'), 2)
  );
}

/** Only where it is certain: a positioned ancestor may lie over a picture. */
function isOnWhite(element: PageElement): boolean {
  const isLabel = closest(
    element,
    (outer) => outer.tag === 'a' || outer.tag === 'button' || headingLevel(outer) > 0,
    2,
  );
  if (isLabel) return false;
  for (let outer: PageElement | null = element; outer; outer = outer.parent) {
    const style = getComputedStyle(outer.dom);
    if (style.backgroundImage !== 'none' || style.position !== 'static' || style.textShadow !== 'none') return false;
    if (!TRANSPARENT.test(style.backgroundColor)) return style.backgroundColor === WHITE;
  }
  return false;
}
