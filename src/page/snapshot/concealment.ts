// Can a reader see this element, or bring it into view?
import { DOWN, extent, isSlit, rectOf } from './box.ts';
import { isEmptyMask, isEmptyRect, isEmptyShape } from './clips.ts';
import { FAINTEST } from './colour.ts';
import { isPutAway } from './declared.ts';
import { awaitsEntrance, isMarkedToEnter } from './entrance.ts';
import { isDrawn, SMALLEST_FONT } from './glance.ts';
import { hasInk, isSpoiler, standsOutOnGround } from './ink.ts';
import { isOutOfFlow, type Layer, type LayerOf } from './layer.ts';
import { isText, type Page, type PageElement, type PageNode, type PageText } from './nodes.ts';
import { closest, find } from './query.ts';
import { viewTest } from './view.ts';

/**
 * - `folded`: shut as tabs and accordions are, so a control may open it.
 * - `erased`: gone in a way that only tabs and slides come back from.
 * - `entering`: not shown yet, but on its way.
 * - A list: only these texts of its own are unseen, and something else in it shows.
 */
export type Concealment = 'folded' | 'erased' | 'entering' | PageText[];
export type ConcealmentOf = (element: PageElement, hasOwnText: boolean) => Concealment | undefined;

/** Characters that are room for an instruction. */
export const SENTENCE = 30;
/** In pixels. */
const WIDEST_BLUR = 3;
/** These show their text without a box for it. */
const UNBOXED = /^(?:textarea|option|noscript)$/;

export function concealmentByLayout(page: Page, layerOf: LayerOf): ConcealmentOf {
  const isInView = viewTest(page, layerOf);
  /** The last element found to show inside an unseen one; it answers for all that lie between. */
  let survivor = 0;

  function isLegible(text: PageText): boolean {
    const element = text.parent as PageElement;
    const layer = layerOf(element);
    const { style } = layer;
    if (UNBOXED.test(element.tag)) return true;
    if (style.visibility !== 'visible' && !element.collapsed) return false;
    const fontSize = Number.parseFloat(style.fontSize);
    if (element.collapsed || element.tag === 'details') {
      const isSized = !(fontSize < SMALLEST_FONT) || isInDrawing(element) || growsWithPanel(layer);
      return isSized && hasInk(page, layer, undefined, layerOf);
    }
    // A few words amid others are where those are.
    const isInLine = element.display === 'inline' && layer.position === 'static' && element.size < SENTENCE;
    if (isInLine && fontSize >= SMALLEST_FONT && isAmidText(element) && standsOutOnGround(layer)) return true;
    const box = rectOf(text);
    // A drawing's units are not pixels, and it is made to be zoomed.
    const isTiny =
      box.height < (fontSize < SMALLEST_FONT ? 2 : 1) * SMALLEST_FONT ||
      (text.size > 3 && box.width * box.height < 6 * text.size);
    if (isTiny && !(isInDrawing(element) && box.height >= 1.5 && box.width > 0)) return isBlank(text);
    if (text.size >= SENTENCE && style.getPropertyValue('-webkit-text-security') !== 'none') return false;
    return isInView(text, box) && hasInk(page, layer, box, layerOf);
  }

  const ownTexts = (element: PageElement) =>
    element.children.filter((node): node is PageText => isText(node) && node.size > 0);

  function showsInside(element: PageElement, test: (part: PageElement) => boolean): boolean {
    if (survivor <= element.index || survivor >= element.end) survivor = find(page, element, test)?.index ?? 0;
    return survivor > element.index;
  }

  /** A box can be out of sight while what is positioned in it is not. */
  function opensInView(element: PageElement): boolean {
    for (let index = element.index; index < element.end; index++) {
      const node = page.nodes[index] as PageNode;
      if (isText(node) && node.size > 0) {
        const box = rectOf(node);
        if (box.width > 0 || box.height > 0) return isInView(node, box);
      }
    }
    return false;
  }

  function isCutAway({ element, style, position }: Layer): boolean {
    if (isOutOfFlow({ position }) && isEmptyRect(style.clip)) return true;
    const { clipPath, maskImage } = style;
    if (maskImage !== 'none' && element.size > 0 && isEmptyMask(maskImage, style.maskSize)) return true;
    if (clipPath === 'none') return false;
    const { width, height } = rectOf(element);
    return height > 0 ? isEmptyShape(clipPath, width, height) : isEmptyShape(clipPath, 100, 100);
  }

  return (element, hasOwnText) => {
    const layer = layerOf(element);
    const { style, filter } = layer;
    // Markup from `noscript` is in no page.
    if (!layer.position) return undefined;
    const isTransparent = layer.ownOpacity < FAINTEST;
    if (element.collapsed) {
      // A panel's content may fade in as the panel opens.
      const isPart = element.size < (element.parent as PageElement).size;
      if (isTransparent && isPart) return awaitsEntrance(page, element, true) ? 'entering' : 'folded';
      if (isPart && style.visibility !== 'visible' && layer.parent?.style.visibility === 'visible')
        return awaitsEntrance(page, element, false) ? 'entering' : 'folded';
      if (isOutOfFlow(layer) && isPart && isPutAway(page, element)) return 'erased';
    } else if (isTransparent || style.visibility !== 'visible') {
      if (awaitsEntrance(page, element, isTransparent)) return 'entering';
      const shows = (part: PageElement) => part.size > 0 && isDrawn(part);
      return isTransparent || !showsInside(element, shows) ? 'folded' : ownTexts(element);
    }
    if (element.display !== 'inline' && style.contentVisibility === 'hidden') return 'folded';
    const isWashedOut = filter !== 'none' && Number(/opacity\(([\d.]+)/.exec(filter)?.[1]) < FAINTEST;
    if (isWashedOut || isCutAway(layer) || isTurnedAway(layer))
      return isMarkedToEnter(element) ? 'entering' : isOutOfFlow(layer) ? 'erased' : 'folded';
    // A whole page is blurred behind a dialog, which the reader can close.
    const isBlurred = filter !== 'none' && Number(/blur\(([\d.]+)/.exec(filter)?.[1]) > WIDEST_BLUR;
    if (
      isBlurred &&
      element.size > 0 &&
      !isSpoiler(layer) &&
      !isBackdrop(element) &&
      !awaitsEntrance(page, element, true)
    )
      return 'erased';

    if (!element.collapsed && layer.bound === layer && !layer.isRoot) {
      const box = rectOf(element);
      const isFrame = element.tag === 'iframe';
      const isShut = layer.clips && isSlit(box) && (element.size > 0 || isFrame);
      const isAway = isOutOfFlow(layer) && !isSlit(box) && !isInView(element, box);
      if ((isShut || isAway) && (isFrame || !opensInView(element))) return isOutOfFlow(layer) ? 'erased' : 'folded';
    }
    if (!hasOwnText) return undefined;

    let unseen: PageText[] | undefined;
    let isFirst = true;
    for (const node of element.children) {
      if (!isText(node) || node.size === 0) continue;
      // Short texts go the way of the one before them.
      if ((isFirst || unseen || node.size >= SENTENCE) && !isLegible(node)) {
        unseen ??= [];
        unseen.push(node);
      }
      isFirst = false;
    }
    if (!unseen) return undefined;
    if (closest(element, (outer) => isAboutToMove(page, outer, layerOf), 3)) return 'entering';
    const isLit = (part: PageElement) => ownTexts(part).slice(0, 1).some(isLegible) || part.tag === 'img';
    return unseen.length < ownTexts(element).length || showsInside(element, isLit) ? unseen : 'erased';
  };

  function isBackdrop(element: PageElement): boolean {
    return extent(rectOf(element), DOWN) > innerHeight / 2 || element.size > page.root.size / 2;
  }
}

/** A card that turns over keeps its two faces in one space. */
const isTurnedAway = ({ style, parent, element }: Layer): boolean =>
  element.breaksLine &&
  style.backfaceVisibility === 'hidden' &&
  new DOMMatrix(style.transform).m33 < 0 &&
  parent?.style.transformStyle === 'flat' &&
  !parent.element.children.some(
    (other) => other !== element && !isText(other) && getComputedStyle(other.dom).backfaceVisibility === 'hidden',
  );

const isAmidText = ({ parent }: PageElement): boolean =>
  parent?.children[0]?.text != null && parent.children[0].size > 0 && !parent.children[0].hidden;

/** Some accordions close by taking away the opacity and the font size together. */
function growsWithPanel(inner: Layer): boolean {
  let panel = inner;
  while (panel.parent?.element.collapsed) panel = panel.parent;
  return panel.ownOpacity < FAINTEST && panel.style.fontSize === inner.style.fontSize;
}

const isInDrawing = (element: PageElement): boolean => closest(element, ({ tag }) => tag === 'svg') !== undefined;

/** Characters without width hold an empty line open, and say nothing. */
const isBlank = ({ text }: PageText): boolean => /^[\s\u00ad\u200b-\u200f\u2060]*$/.test(text);

/** Marked to slide or grow into its place, from where it cannot be read. */
const isAboutToMove = (page: Page, element: PageElement, layerOf: LayerOf): boolean =>
  !element.collapsed && layerOf(element).style.transform !== 'none' && awaitsEntrance(page, element, false);
