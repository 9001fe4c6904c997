// The text of `::before`, `::after` and `::marker`, where a reader can see it.

import { colourOf, differ, FAINTEST, over, WHITE } from './colour.ts';
import { counterReader, formatCount } from './counters.ts';
import { SMALLEST_FONT } from './glance.ts';
import type { Page, PageElement } from './nodes.ts';

export type Side = '::before' | '::after' | '::marker';

/** A string, a counter with its arguments, any other function, or the slash before the text for screen readers. */
const PART =
  /"((?:[^"\\]|\\.)*)"|counters?\(([^\s,)]+)(?:, "((?:[^"\\]|\\.)*)")?(?:, ([\w-]+))?\)|[\w-]+\((?:"[^"]*"|[^")])*\)|\/.*/g;
const ICON_FONT = /icon|awesome|symbol|glyph|modules|dings|fontello|icomoon/i;
const LONGEST = 200;

const unescaped = (text: string): string =>
  text.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi, (_, code?: string, same?: string) => same ?? (code ? ' ' : ''));

function isLegible(element: PageElement, style: CSSStyleDeclaration): boolean {
  const pixels = (property: string) => Number.parseFloat(style.getPropertyValue(property));
  if (style.display === 'none' || (style.visibility !== 'visible' && !element.collapsed)) return false;
  if (pixels('font-size') < SMALLEST_FONT) return false;
  if (['left', 'top', 'text-indent', 'margin-left'].some((offset) => pixels(offset) < -300)) return false;
  if (style.overflowX !== 'visible' && (pixels('width') <= 2 || pixels('height') <= 2)) return false;
  if (style.clipPath !== 'none' || style.clip !== 'auto' || /^matrix\(0, 0, /.test(style.transform)) return false;
  let ground = WHITE;
  const layers = [style];
  for (let outer: PageElement | null = element; outer; outer = outer.parent) layers.push(getComputedStyle(outer.dom));
  // What lies on a picture is taken to be legible.
  if (layers.some(({ backgroundImage }) => backgroundImage !== 'none'))
    return colourOf(style.color)[3] * pixels('opacity') > FAINTEST;
  for (const { backgroundColor } of layers.reverse()) ground = over(colourOf(backgroundColor), ground);
  return differ(over(colourOf(style.color), ground, pixels('opacity')), ground);
}

/** Returns a reader, for a page with layout. Text that fails `isWanted` is not checked any further. */
export function generatedReader(page: Page) {
  const countersAt = counterReader(page);
  return (element: PageElement, side: Side, isWanted: RegExp): string => {
    const style = getComputedStyle(element.dom, side);
    let text = '';
    for (const [, literal, name, joint, format = ''] of style.content.matchAll(PART)) {
      const values = name ? (countersAt(element)?.get(name) ?? []) : [];
      const counts = (values.length > 0 ? values : [0]).map((value) => formatCount(value, format));
      if (literal !== undefined) text += unescaped(literal);
      else if (name) text += joint === undefined ? counts.at(-1) : counts.join(unescaped(joint));
    }
    if (text.length > LONGEST || !isWanted.test(text)) return '';
    const isIcon = ICON_FONT.test(style.fontFamily.split(',', 1)[0] ?? '');
    return !isIcon && isLegible(element, style) ? text : '';
  };
}
