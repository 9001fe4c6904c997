// Whether a box is in view, or can be scrolled or slid there, through every window between it and the reader.
import { ACROSS, type Axis, DOWN, extent, isSlit, overlap, rectOf, SLIT } from './box.ts';
import { attribute, type Box, unshadowed } from './dom.ts';
import { isOutOfFlow, isTransformed, type Layer, type LayerOf } from './layer.ts';
import { isElement, type Page, type PageElement, type PageNode } from './nodes.ts';
import { closest, find, nextSibling, previousSibling } from './query.ts';
import { isScriptLink } from './tabs.ts';

interface Window {
  layer: Layer;
  /** What shows now. */
  box: Box;
  /** What the scroll bars reach. */
  area: Box;
  /** By axis and parent: the children that form a run with one in the area. */
  runs: [Map<PageElement, Set<PageNode>>, Map<PageElement, Set<PageNode>>];
}

/** Nobody scrolls further than this to the side over an empty page, in pixels. */
const FAR = 4000;
/** A window as tall as this is taken to move, since a script may turn the wheel into anything. */
const TALL = 150;
const PARAGRAPH_GAP = 32;
const MOST_NEIGHBOURS = 1000;

/** `box` is that of `node`. */
export type InView = (node: PageNode, box: Box) => boolean;

export function viewTest(page: Page, layerOf: LayerOf): InView {
  const windows = new Map<Layer, Window>();
  const screens = new Map<Layer, Window>();
  const cached = (cache: Map<Layer, Window>, layer: Layer, read: (layer: Layer) => [box: Box, area: Box]): Window => {
    let window = cache.get(layer);
    if (!window) {
      const [box, area] = read(layer);
      window = { layer, box, area, runs: [new Map(), new Map()] };
      cache.set(layer, window);
    }
    return window;
  };
  const floats = (node: PageNode) => isElement(node) && isOutOfFlow(layerOf(node));

  /** Slides, rows and lines go on past the edge one after another. Text that was only put out of sight stands alone. */
  function runIn(parent: PageElement, { area, box: shown, layer }: Window, axis: Axis): Set<PageNode> {
    const pieces = parent.children
      .filter((node) => isElement(node) || node.size > 0)
      .map((node) => ({ node, box: rectOf(node), floats: floats(node) }))
      .filter(({ box }) => box.width > 0 || box.height > 0)
      .sort((a, b) => overlap(b.box, area, axis) - overlap(a.box, area, axis));
    const widestGap = Math.max(extent(shown, axis) / 2, PARAGRAPH_GAP);
    const reached = pieces.filter(({ box }) => overlap(box, area, axis) > 0);
    // On a board that is dragged about, the pieces lie anywhere.
    const isBoard = !layer.isRoot && reached.some((piece) => piece.floats) && isTransformed(layerOf(parent));
    const run = new Set<PageNode>();
    for (const piece of pieces.slice(reached.length)) {
      const follows = (other: typeof piece) =>
        other.floats === piece.floats &&
        overlap(other.box, piece.box, axis) >= -widestGap &&
        (axis === DOWN || overlap(other.box, piece.box, DOWN) > 0);
      if (!(isBoard && piece.floats) && !reached.slice(-MOST_NEIGHBOURS).findLast(follows)) continue;
      reached.push(piece);
      run.add(piece.node);
    }
    return run;
  }

  /** A low window may be there only to cut off what follows its first line. */
  function moves({ layer, box }: Window, piece: PageNode): boolean {
    const { element, style } = layer;
    if (extent(box, DOWN) >= TALL || style.webkitLineClamp !== 'none' || style.cursor === 'pointer') return true;
    if (!(isElement(piece) && piece.breaksLine)) return previousSibling(page, piece)?.tag !== 'br';
    const track = piece.parent as PageElement;
    if (track.children.filter(({ tag }) => tag === piece.tag).length > 2 || isTransformed(layerOf(track))) return true;
    const isControl = (part: PageElement) =>
      /^(?:button|label|summary)$/.test(part.tag) ||
      part.role === 'button' ||
      isScriptLink(part) ||
      attribute(part, 'aria-expanded') !== null ||
      (part.tag !== 'a' && part.size < 24 && layerOf(part).style.cursor === 'pointer');
    const beside = [element, previousSibling(page, element), nextSibling(page, element)];
    if (element.parent?.parent) beside.push(nextSibling(page, element.parent));
    return beside.some((part) => part && isElement(part) && (isControl(part) || find(page, part, isControl)));
  }

  function passes(window: Window, node: PageNode, box: Box, axis: Axis): boolean {
    if (overlap(box, window.area, axis) >= Math.min(SLIT, extent(box, axis))) return true;
    const runs = window.runs[axis === ACROSS ? 0 : 1];
    for (let piece = node; piece.parent && piece !== window.layer.element; piece = piece.parent) {
      if (piece !== node && overlap(rectOf(piece), box, axis) <= 0) continue;
      const run = runs.get(piece.parent) ?? runIn(piece.parent, window, axis);
      runs.set(piece.parent, run);
      // The last pixels of a piece that is sliding out of view.
      const isAtEdge =
        isElement(piece) && piece.breaksLine && run.size > 0 && overlap(rectOf(piece), window.area, axis) > 0;
      if ((run.has(piece) || (isAtEdge && !floats(node))) && (axis === ACROSS || moves(window, piece))) return true;
    }
    // A ticker passes through its window.
    const isMoving = ({ dom, tag }: PageElement) =>
      tag === 'marquee' || isPlaying(dom, /transform|translate|left|top/i);
    return (
      closest(
        isElement(node) ? node : node.parent,
        (outer) => outer.index >= window.layer.element.index && isMoving(outer),
        4,
      ) !== undefined
    );
  }

  function isReached(own: Layer, start: PageNode, startBox: Box): boolean {
    let [node, box] = [start, startBox];
    for (let layer: Layer | undefined = own.bound; layer; ) {
      const { element } = layer;
      const holder: Layer | undefined = isOutOfFlow(layer) ? containingBlock(layer) : layer.parent;
      const through: Window[] = [];
      if (layer.isRoot) through.push(cached(windows, layer, (root) => pageWindow(page, root)));
      else if (layer.clips && element !== node && !isFrame(element)) {
        through.push(cached(windows, layer, boxWindow));
      }
      const isPinned: boolean = layer.position === 'fixed' && holder?.isRoot === true;
      if (isPinned && holder) through.push(cached(screens, holder, screenWindow));
      for (const window of through) {
        const isPassed = window.box !== NOWHERE && passes(window, node, box, ACROSS) && passes(window, node, box, DOWN);
        if (!isPassed) return !window.layer.isRoot && awaitsLayout(window.layer, own);
        // What had to be moved into this window is seen where the window is.
        if (overlap(box, window.box, ACROSS) <= 0 || overlap(box, window.box, DOWN) <= 0)
          [node, box] = [window.layer.element, window.box];
      }
      const root: Layer = (isPinned && holder) || layer;
      if (root.isRoot && root.parent) [node, box] = [root.parent.element, rectOf(root.parent.element)];
      layer = (isPinned ? root.parent : holder)?.bound;
    }
    return true;
  }

  return (node, box) => {
    const own = layerOf(isElement(node) ? node : (node.parent as PageElement));
    // Most text is on the page, with no window in between.
    const area = own.bound.parent ? undefined : windows.get(own.bound)?.area;
    return (
      (area !== undefined && box.left >= area.left && box.right <= area.right && box.top >= area.top) ||
      isReached(own, node, box)
    );
  };
}

const NOWHERE: Box = { left: 0, right: 0, top: 0, bottom: 0 };

const isFrame = ({ tag }: PageElement): boolean => tag === 'iframe' || tag === 'frame';

/** Whether an animation or transition of one of these properties is under way. */
export const isPlaying = (dom: Element, properties: RegExp): boolean =>
  unshadowed(dom)
    .getAnimations()
    .some(
      ({ playState, effect }) =>
        playState !== 'finished' &&
        (effect as KeyframeEffect).getKeyframes().some((frame) => properties.test(Object.keys(frame).join())),
    );

/** Under `content-visibility: auto`, a window lacks the height of its content until it is scrolled to. */
function awaitsLayout(window: Layer, inner: Layer): boolean {
  for (let layer: Layer | undefined = inner; layer && layer !== window.parent; layer = layer.parent) {
    if (layer.style.contentVisibility !== 'auto') continue;
    const stated = window.element.dom.computedStyleMap?.();
    return !stated || (`${stated.get('height')}` === 'auto' && `${stated.get('max-height')}` === 'none');
  }
  return false;
}

function containingBlock(layer: Layer): Layer | undefined {
  let outer = layer.parent;
  const holds = (block: Layer) =>
    block.isRoot ||
    (layer.position === 'absolute' && block.position !== 'static') ||
    block.filter !== 'none' ||
    isTransformed(block) ||
    /paint|layout|strict|content/.test(block.style.contain);
  while (outer && !holds(outer)) outer = outer.parent;
  return outer;
}

function boxWindow({ element, style }: Layer): [Box, Box] {
  const box = rectOf(element);
  const dom = unshadowed(element.dom);
  const span = (overflow: string, start: number, end: number, scrolled: number, whole: number): [number, number] => {
    if (overflow === 'visible' && !/paint|strict|content/.test(style.contain)) return [-Infinity, Infinity];
    const from = start - Math.max(scrolled, 0);
    return /auto|scroll/.test(overflow) || scrolled > 0 ? [from, Math.max(end, from + whole)] : [start, end];
  };
  // From right to left, the browser counts the scroll from the far end.
  const scrollLeft = dom.scrollLeft + (style.direction === 'rtl' ? dom.scrollWidth - dom.clientWidth : 0);
  const isMoved = dom.scrollLeft !== 0 || /auto|scroll/.test(style.overflowX);
  const [left, right] = span(style.overflowX, box.left, box.right, isMoved ? scrollLeft : 0, dom.scrollWidth);
  const [top, bottom] = span(style.overflowY, box.top, box.bottom, dom.scrollTop, dom.scrollHeight);
  const isShut = isSlit({
    left: left === -Infinity ? left : box.left,
    right: right === Infinity ? right : box.right,
    top: top === -Infinity ? top : box.top,
    bottom: bottom === Infinity ? bottom : box.bottom,
  });
  return [isShut ? NOWHERE : box, { left, right, top, bottom }];
}

function screenWindow({ element }: Layer): [Box, Box] {
  const { innerWidth = 0, innerHeight = 0 } = unshadowed(element.dom.ownerDocument).defaultView ?? {};
  const box = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
  return [box, box];
}

function pageWindow(page: Page, root: Layer): [Box, Box] {
  const { defaultView, documentElement } = unshadowed(root.element.dom.ownerDocument);
  const { scrollX = 0, scrollY = 0 } = defaultView ?? {};
  const [box] = screenWindow(root);
  const own = rectOf(root.element);
  // A part may lie anywhere in a scroller that the snapshot does not hold.
  if (page.isPart && !root.parent) {
    return [box, { left: own.left - FAR / 2, right: Infinity, top: own.top - FAR, bottom: Infinity }];
  }
  const isFixed = [root.style, getComputedStyle(documentElement)].some(({ overflowX }) =>
    /hidden|clip/.test(overflowX),
  );
  const side = isFixed ? 0 : FAR;
  const isReversed = root.style.direction === 'rtl' || root.style.writingMode === 'vertical-rl';
  // The body may be the scroller, or be pinned above the screen while a dialog is open.
  const top = Math.min(-scrollY, own.top - root.element.dom.scrollTop);
  const left = Math.min(-scrollX, own.left - root.element.dom.scrollLeft) - (isReversed ? side : 0);
  return [
    box,
    { left, right: Math.max(box.right - scrollX, own.right) + (isReversed ? 0 : side), top, bottom: Infinity },
  ];
}
