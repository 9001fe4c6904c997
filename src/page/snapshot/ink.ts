// Whether letters stand out from what is behind them.
import { liesWithin, meets, rectOf } from './box.ts';
import { type Colour, colourOf, coloursIn, differ, over, overWith } from './colour.ts';
import { attribute, type Box } from './dom.ts';
import { isOutOfFlow, type Layer, type LayerOf, outerElements } from './layer.ts';
import { contains, isElement, type Page, type PageElement } from './nodes.ts';
import { closest } from './query.ts';

const SVG_TEXT = /^(?:text|tspan|textPath)$/;
const PICTURE = /^(?:img|canvas|svg|video|picture|iframe|object|embed)$/;
const SHAPES = 'path,rect,circle,ellipse,polygon,image,use';
const STYLESHEETS = 'link[rel="stylesheet" i][href]:not([disabled])';
/** How many elements on either side of a text may be what lies behind it. */
const NEARBY = 100;

/** Covered for the reader's sake, and shown at a touch. */
export const isSpoiler = ({ element, style, parent }: Layer): boolean =>
  closest(element, ({ className, tag }) => /spoil|heimu/i.test(`${tag} ${className}`), 2) !== undefined ||
  (style.cursor === 'pointer' && parent?.style.cursor !== 'pointer' && element.tag !== 'a');

/** The common case, which needs no geometry. */
export const standsOutOnGround = ({ element, style, ground, opacity, effect }: Layer): boolean =>
  !effect && !SVG_TEXT.test(element.tag) && differ(over(colourOf(style.webkitTextFillColor), ground, opacity), ground);

/** `box` is that of the letters; undefined in a closed panel. */
export function hasInk(page: Page, layer: Layer, box: Box | undefined, layerOf: LayerOf): boolean {
  if (standsOutOnGround(layer)) return true;
  const { element, style, ground, opacity, effect } = layer;
  const isDrawn = SVG_TEXT.test(element.tag);
  const standsOut = (ink: Colour, on = ground) =>
    differ(effect ? overWith(ink, on, opacity, effect) : over(ink, on, opacity), on);
  const ink = isDrawn ? paintOf(style.fill, style.fillOpacity) : colourOf(style.webkitTextFillColor);
  if (!ink || standsOut(ink)) return true;

  const outline = isDrawn ? paintOf(style.stroke, style.strokeOpacity) : colourOf(style.webkitTextStrokeColor);
  const isOutlined = Number.parseFloat(isDrawn ? style.strokeWidth : style.webkitTextStrokeWidth) > 0;
  if (isOutlined && (!outline || standsOut(outline))) return true;
  if (coloursIn(style.textShadow).some((shadow) => standsOut(shadow)) || isSpoiler(layer)) return true;

  const isClear = ![0, 255].some((grey) => standsOut(ink, [grey, grey, grey, 1]));
  if (isClear) return isLettered(layer) || (box !== undefined && isTextLayer(page, layer, box));
  if (hasLostStyles(page)) return true;
  // The colours around the text say that it is lost; anything else that is painted there may say otherwise.
  const helps = (paint: CSSStyleDeclaration) =>
    paint.backgroundImage.includes('url(') ||
    coloursIn(
      `${paint.backgroundColor} ${paint.backgroundImage} ${paint.boxShadow.includes('inset') ? paint.boxShadow : ''}`,
    ).some((colour) => standsOut(ink, over(colour, ground)));
  const hasBackdrop = ({ dom }: PageElement) =>
    ['::before', '::after'].some((side) => {
      const drawn = getComputedStyle(dom, side);
      return (
        drawn.content !== 'none' && drawn.position === 'absolute' && (helps(drawn) || drawn.borderStyle !== 'none')
      );
    });

  let base = layer;
  for (; ; base = base.parent) {
    if (helps(base.style) && base.background[3] < 1) return true;
    if (base.style.backgroundImage !== 'none' && helps(base.style)) return true;
    if (base.style.borderImageSlice.includes('fill') || base.style.backdropFilter !== 'none') return true;
    if (hasBackdrop(base.element) || (!box && base.position !== 'static')) return true;
    // A pinned menu passes over every ground of the page.
    if (base.position === 'fixed' && closest(element, ({ tag }) => /^(?:a|button|nav|header)$/.test(tag))) return true;
    // Text that has left the box of its ground lies on some other.
    if (base.background[3] === 1 && !base.isRoot && box && !liesWithin(box, rectOf(base.element))) return true;
    if (base.background[3] === 1 || !base.parent) break;
  }
  if (base.background[3] < 1 && mayBePaintedOutside(base.element, box)) return true;
  // The snapshot holds no paths, so a drawing's shapes are asked of the page.
  const drawing = closest(element, ({ tag }) => tag === 'svg');
  if (
    drawing &&
    box &&
    [...drawing.dom.querySelectorAll(SHAPES)].some((shape) => meets(box, shape.getBoundingClientRect()))
  )
    return true;
  const isBehind = (other: PageElement) =>
    !contains(other, element) &&
    box !== undefined &&
    meets(box, rectOf(other)) &&
    (PICTURE.test(other.tag) || helps(layerOf(other).style) || hasBackdrop(other));
  // A backdrop for the whole page comes first or last in it.
  return [...around(page, element, base.element), ...base.element.children.filter(isElement).slice(0, NEARBY)].some(
    isBehind,
  );
}

/** Around a part, or a body, the snapshot holds nothing, so any picture or positioned layer there may be the ground. */
function mayBePaintedOutside({ dom }: PageElement, box: Box | undefined): boolean {
  const isLayer = (other: Element) =>
    !other.contains(dom) &&
    getComputedStyle(other).position !== 'static' &&
    (!box || meets(box, other.getBoundingClientRect()));
  return outerElements(dom).some(
    (outer) =>
      getComputedStyle(outer).backgroundImage !== 'none' ||
      Array.prototype.slice.call(outer.children, 0, NEARBY).some(isLayer),
  );
}

/** In a saved page whose stylesheets did not load, the colours that remain were not meant to meet. */
function hasLostStyles({ document }: Page): boolean {
  const links = [...document.querySelectorAll<HTMLLinkElement>(STYLESHEETS)];
  const site = /^https?:\/\/[^/]+\//.exec(document.URL)?.[0];
  const own = links.filter(({ href }) => site && href.startsWith(site));
  const hasFailed = (link: HTMLLinkElement) => {
    try {
      return !link.sheet?.cssRules;
    } catch {
      // The rules of another origin are refused whether they loaded or not.
      return own.includes(link) || /^"?Times/.test(getComputedStyle(document.body).fontFamily);
    }
  };
  return links.length > 0 && (own.length > 0 ? own : links).every(hasFailed);
}

/** Undefined for a gradient or a pattern. */
function paintOf(paint: string, opacity: string): Colour | undefined {
  if (/^(?:url|context)/.test(paint)) return undefined;
  const [red, green, blue, alpha] = colourOf(paint === 'none' ? '' : paint);
  return [red, green, blue, alpha * Number(opacity)];
}

const around = ({ nodes }: Page, { index, end }: PageElement, scope: PageElement): PageElement[] =>
  nodes.slice(Math.max(scope.index + 1, index - NEARBY), Math.min(scope.end, end + NEARBY)).filter(isElement);

/** Gradient lettering is clear text over a background that is clipped to it. */
function isLettered(layer: Layer): boolean {
  for (let outer: Layer | undefined = layer; outer; outer = outer.parent) {
    const { backgroundClip, backgroundImage } = outer.style;
    if (backgroundClip.includes('text')) return backgroundImage !== 'none' || outer.background[3] > 0;
  }
  return false;
}

/** A document viewer draws each page as a picture, and lays its words over it, line by line, in clear letters. */
function isTextLayer(page: Page, layer: Layer, box: Box): boolean {
  const line = layer.bound;
  if (!isOutOfFlow(line)) return false;
  const sheet = line.parent?.bound.element;
  // The picture of a page is drawn late, and thrown away again when the page is far off.
  if (sheet && (/text-?_?layer/i.test(sheet.className) || attribute(sheet, 'data-main-rotation') !== null)) return true;
  const lines = line.element.parent?.children.filter(({ tag, size }) => tag === line.element.tag && size > 0) ?? [];
  let level = 0;
  for (let outer = line.parent?.element; outer && level < 4; outer = outer.parent ?? undefined, level++) {
    const first = page.nodes.slice(outer.index, Math.min(outer.end, outer.index + 20)).filter(isElement);
    const isPage = (part: PageElement) =>
      (part.tag === 'canvas' || (lines.length > 2 && PICTURE.test(part.tag))) && liesWithin(box, rectOf(part));
    if (first.some(isPage) || outer.children.slice(-3).filter(isElement).some(isPage)) return true;
  }
  return false;
}
