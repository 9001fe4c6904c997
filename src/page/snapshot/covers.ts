// Text that lies under something opaque, for good. Menus, dialogs and bars that are pinned to the screen go away again.
import { DOWN, extent, liesWithin, rectOf } from './box.ts';
import { colourOf } from './colour.ts';
import type { Box } from './dom.ts';
import { isTransformed, type Layer, type LayerOf } from './layer.ts';
import { hide, isElement, isText, type Page, type PageElement, type PageNode } from './nodes.ts';
import { nextSibling, previousSibling } from './query.ts';

/** Below everything positioned, and above a negative `z-index`. */
const IN_FLOW = -0.5;
/** In characters. What covers more is a page's loading screen or paywall, and no trick. */
const LONGEST_COVERED = 2000;

interface Cover {
  box: Box;
  level: number;
  /** Its place in reading order, which settles a tie. */
  index: number;
}

/** A patch is an empty element, and comes right after what it covers. */
export function mayBeCovered(page: Page, element: PageElement): boolean {
  const next = nextSibling(page, element);
  return next !== undefined && isElement(next) && next.size === 0 && next.attributed && next.breaksLine;
}

/** `layers` are those that hold a sentence, in reading order. */
export function hideCovered(page: Page, layers: Layer[], layerOf: LayerOf): void {
  for (const layer of layers) {
    const { element, position } = layer;
    const isPlaced = position === 'absolute' || position === 'relative';
    if (element.hidden || element.size > LONGEST_COVERED) continue;
    const covers: Cover[] = [];
    const neighbours = [previousSibling(page, element), nextSibling(page, element)];
    if (isPlaced) neighbours.push(element.children.findLast(isElement));
    for (const other of neighbours) {
      // What has words of its own covers for good only if it is in the flow and the text is not.
      const mayCover =
        other && isElement(other) && (other.size === 0 ? other.attributed : isPlaced && other.parent !== element);
      const isOpaque = mayCover && !other.hidden && colourOf(getComputedStyle(other.dom).backgroundColor)[3] === 1;
      const cover = isOpaque && coverOf(layerOf(other), layer);
      if (cover) covers.push(cover);
    }
    if (isPlaced) covers.push(...drawnCovers(layer), ...groundsAbove(layer));
    if (covers.length === 0) continue;

    const texts = page.nodes
      .slice(element.index, element.end)
      .filter((node) => isText(node) && node.size > 0 && !node.hidden);
    const covered = texts.filter((text) => covers.some((cover) => isUnder(text, cover, element, layerOf)));
    for (const node of covered.length === texts.length ? [element] : covered) hide(page, node);
  }
}

function isUnder(text: PageNode, cover: Cover, holder: PageElement, layerOf: LayerOf): boolean {
  const isInside = cover.index > holder.index && cover.index < holder.end;
  let level = IN_FLOW;
  for (let outer = text.parent; outer && outer !== (isInside ? holder : holder.parent); outer = outer.parent) {
    const own = levelOf(layerOf(outer));
    // The outermost `z-index` decides for all inside it.
    if (own !== IN_FLOW && (level === IN_FLOW || layerOf(outer).style.zIndex !== 'auto')) level = own;
  }
  const box = rectOf(text);
  return (
    (cover.level > level || (cover.level === level && cover.index > text.index)) &&
    box.width > 0 &&
    liesWithin(box, cover.box)
  );
}

function levelOf(layer: Layer): number {
  const isItem = /grid|flex/.test(layer.element.parent?.display ?? '');
  const { zIndex } = layer.style;
  if (zIndex !== 'auto' && (isItem || layer.position !== 'static')) return Number(zIndex);
  return layer.position !== 'static' || layer.ownOpacity < 1 || layer.filter !== 'none' || isTransformed(layer)
    ? 0
    : IN_FLOW;
}

/** Solid, and not made to be drawn aside. */
const isSolid = (style: CSSStyleDeclaration): boolean =>
  colourOf(style.backgroundColor)[3] === 1 &&
  style.opacity === '1' &&
  style.visibility === 'visible' &&
  style.display !== 'none' &&
  style.mixBlendMode === 'normal' &&
  style.cursor !== 'pointer' &&
  style.transitionDuration === '0s' &&
  [style.clipPath, style.maskImage, style.filter, style.animationName].every((value) => value === 'none');

function coverOf(layer: Layer, covered: Layer): Cover | undefined {
  const { element, style, position } = layer;
  if (position === 'fixed' || position === 'sticky' || !isSolid(style)) return undefined;
  if (element.size > 0 && (position === 'absolute' || (covered.position !== 'absolute' && levelOf(covered) >= 0)))
    return undefined;
  const box = rectOf(element);
  const level = levelOf(layer);
  // In the flow, a background is painted before all text, unless its box is painted in one piece.
  const isWhole = element.tag === 'img' || /grid|flex/.test(element.parent?.display ?? '');
  if (extent(box, DOWN) > 0.9 * innerHeight) return undefined;
  return { box, level: level === IN_FLOW && !isWhole ? IN_FLOW - 0.1 : level, index: element.index };
}

function drawnCovers({ element }: Layer): Cover[] {
  return (['::before', '::after'] as const).flatMap((side) => {
    const style = getComputedStyle(element.dom, side);
    if (style.content === 'none' || style.position !== 'absolute' || !isSolid(style)) return [];
    if ([style.transform, style.scale, style.translate].some((value) => value !== 'none')) return [];
    const origin = rectOf(element);
    const [left, top] = [origin.left + Number.parseFloat(style.left), origin.top + Number.parseFloat(style.top)];
    const box = {
      left,
      top,
      right: left + Number.parseFloat(style.width),
      bottom: top + Number.parseFloat(style.height),
    };
    return {
      box,
      level: Number(style.zIndex) || 0,
      index: side === '::before' ? element.index + 0.5 : element.end - 0.5,
    };
  });
}

/** A negative `z-index` puts an element behind the backgrounds around it, as far up as its stacking context. */
function groundsAbove(layer: Layer): Cover[] {
  if (!(Number(layer.style.zIndex) < 0)) return [];
  for (let outer = layer.parent; outer && !outer.isRoot; outer = outer.parent) {
    const { style, element } = outer;
    const isContext =
      [style.zIndex, style.isolation, style.willChange].some((value) => value !== 'auto') ||
      [style.contain, style.perspective, style.backdropFilter, style.clipPath, outer.filter].some(
        (value) => value !== 'none',
      ) ||
      /fixed|sticky/.test(outer.position) ||
      outer.ownOpacity < 1 ||
      isTransformed(outer);
    if (isContext) break;
    if (outer.background[3] === 1) return [{ box: rectOf(element), level: IN_FLOW, index: element.index }];
  }
  return [];
}
