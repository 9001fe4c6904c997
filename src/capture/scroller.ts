// Moves a widget up and down, whether the browser scrolls it or its own script does.
import { type Thumb, thumbOf } from '../page/gaps/scrollbar.ts';
import { ancestorsOf } from './dom.ts';
import type { Direction } from './merge.ts';
import { isPage, isScroller, jump } from './view.ts';

export interface Span {
  top: number;
  bottom: number;
}

export interface Scroller {
  /** The element through which the content is seen. */
  frame: Element;
  /** The page scrolls, so other content follows the widget. */
  isPage: boolean;
  /** The rows stay where they are and their text moves, as in a terminal. */
  isScripted: boolean;
  /** Where the content is seen, on the screen. */
  view(): Span;
  /** Where the start of the content is, on the screen. */
  origin(): number;
  isAtEnd(direction: Direction): boolean;
  scrollBy(px: number): void;
  /** Tells how far the content really moved in the last step. */
  learn?(px: number): void;
}

/** How much larger than the frame the box that also holds a header and scroll bars may be. */
const TRIM_PX = 160;

export function scrollerOf(track: Element): Scroller {
  const chain = ancestorsOf(track).filter((outer) => outer.ownerDocument === track.ownerDocument);
  for (const [level, frame] of chain.entries()) {
    if (isPage(frame)) break;
    if (isScroller(frame)) return native(frame, frame);
    const height = frame.getBoundingClientRect().height;
    if (height === 0 || height > 2 * innerHeight) continue;
    const around =
      chain
        .slice(level)
        .findLast((outer) => !isPage(outer) && outer.getBoundingClientRect().height < height + TRIM_PX) ?? frame;
    if (chain.slice(level, chain.indexOf(around) + 1).some(isScroller)) continue;
    const parts = Array.from(around.querySelectorAll('div')).filter(
      (part) => !track.contains(part) && !part.textContent?.trim(),
    );
    const isClipping = getComputedStyle(frame).overflowY !== 'visible' && frame.scrollHeight > frame.clientHeight + 40;
    const bar = parts.find((part) => isScroller(part) && part.clientHeight > height / 2);
    const thumb = parts.find((part) => part.style.height !== '' && thumbOf(part));
    const box = isClipping ? frame : chain.slice(level).find((outer) => outer.contains(bar ?? thumb ?? null));
    if (bar && box) return native(box, bar);
    if (box && (thumb || isClipping)) return scripted(box, track, thumb);
  }
  const page = track.ownerDocument.scrollingElement ?? track.ownerDocument.documentElement;
  return {
    ...native(page, page),
    isPage: true,
    view: () => ({ top: 0, bottom: page.clientHeight }),
    origin: () => -page.scrollTop,
  };
}

function viewOf(frame: Element): Span {
  const { top, bottom } = frame.getBoundingClientRect();
  return {
    top: Math.max(top, 0),
    bottom: Math.min(bottom, frame.ownerDocument.documentElement.clientHeight || innerHeight),
  };
}

/** `bar` is the frame, or an empty scroller beside it that the widget follows. */
function native(frame: Element, bar: Element): Scroller {
  // A reversed column counts from its lower end, in negative numbers.
  const isReversed = getComputedStyle(bar).flexDirection === 'column-reverse';
  const range = () => bar.scrollHeight - bar.clientHeight;
  const position = () => bar.scrollTop + (isReversed ? range() : 0);
  return {
    frame,
    isPage: false,
    isScripted: bar !== frame,
    view: () => viewOf(frame),
    origin: () => frame.getBoundingClientRect().top - bar.scrollTop,
    isAtEnd: (direction) => (direction > 0 ? range() - position() : position()) < 1.5,
    scrollBy: (px) => jump(bar, { top: bar.scrollTop + px }),
  };
}

/** A first turn of the wheel that is small enough for any widget. */
const TRIAL_DELTA = 120;

/** By wheel events, each of which moves the content by an amount that has to be learnt. */
function scripted(frame: Element, track: Element, thumbElement: Element | undefined): Scroller {
  const thumb = (): Thumb | undefined => (thumbElement?.isConnected ? thumbOf(thumbElement) : undefined);
  let gain: number | undefined;
  let [position, delta, expected] = [0, 0, 0];
  const inner = ancestorsOf(track).filter((outer) => outer !== frame && frame.contains(outer));
  const room = inner.find((outer) => outer.getBoundingClientRect().height > 3 * frame.clientHeight);
  let [scrollsFrame, hasJumped] = [false, false];
  /** Where all the content lies, if the page shows that. */
  function extent(): Span | undefined {
    scrollsFrame ||= frame.scrollTop > 0;
    if (room?.isConnected) return room.getBoundingClientRect();
    const top = frame.getBoundingClientRect().top + frame.clientTop - frame.scrollTop;
    return scrollsFrame ? { top, bottom: top + frame.scrollHeight } : undefined;
  }
  const scroller: Scroller = {
    frame,
    isPage: false,
    isScripted: true,
    view: () => viewOf(frame),
    origin() {
      const known = extent();
      if (known) return known.top;
      // A thumb at its least height is out of scale.
      const bar = thumb();
      return (
        frame.getBoundingClientRect().top -
        (bar && bar.height > 24 ? (bar.offset * bar.barHeight) / bar.height : position)
      );
    },
    isAtEnd(direction) {
      const [known, own, bar] = [extent(), frame.getBoundingClientRect(), thumb()];
      if (known && (direction > 0 ? known.bottom - own.bottom : own.top - known.top) < 1.5) return true;
      // Far down a long bar, a pixel is many rows.
      return (
        bar !== undefined &&
        bar.height > 24 &&
        (direction > 0 ? bar.barHeight - bar.height - bar.offset : bar.offset) < 0.5
      );
    },
    scrollBy(px) {
      delta = gain ? Math.round(px / gain) : Math.sign(px) * Math.min(Math.abs(px), TRIAL_DELTA);
      expected = delta * (gain ?? 1);
      const { left, top, width, height } = frame.getBoundingClientRect();
      // Older code reads only `wheelDeltaY`, which a made event lacks.
      const at = { wheelDeltaY: -delta, clientX: left + width / 2, clientY: top + height / 2 };
      const before = frame.scrollTop;
      const isIgnored = track.dispatchEvent(
        new WheelEvent('wheel', { deltaY: delta, bubbles: true, cancelable: true, composed: true, ...at }),
      );
      hasJumped = isIgnored && !gain && frame.scrollTop === before && frame.scrollHeight > frame.clientHeight;
      if (hasJumped) {
        expected = px;
        jump(frame, { top: frame.scrollTop + px });
      }
      position += expected;
    },
    learn(px) {
      position += px - expected;
      // A step that ran into the end says nothing of the next.
      if (px * delta > 0 && !hasJumped && Math.abs(px / delta) > (gain ?? 0) * 0.9) gain = px / delta;
      expected = px;
    },
  };
  return scroller;
}

/** The element that scrolls a grid sideways, if any does. */
export function sideScrollerOf(track: Element, root: Element): Element | undefined {
  const scrollsSideways = (element: Element) =>
    element.scrollWidth > element.clientWidth + 1 &&
    /auto|scroll/.test(getComputedStyle(element).overflowX) &&
    !isPage(element);
  return (
    ancestorsOf(track).slice(0, 8).find(scrollsSideways) ??
    Array.from(root.querySelectorAll('div')).find((part) => !part.textContent?.trim() && scrollsSideways(part))
  );
}
