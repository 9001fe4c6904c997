import { drawOutlines } from './outlines.ts';
import { CARD_STYLE, showOverlay, styled } from './overlay.ts';
import { nameOf } from './selector.ts';

const SWALLOWED_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'dblclick'];

let keyActions: Record<string, () => void> = {};

/** The panel keeps the keyboard's focus while the pointer is over the page, so it passes keys on through this. */
export function pressPickerKey(key: string): void {
  keyActions[key]?.();
}

const parentOf = (element: Element) => element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Lets the user choose an element; resolves to nothing if they cancel. */
export function pick(hint: string): Promise<Element | undefined> {
  pressPickerKey('Escape');
  const { promise, resolve } = Promise.withResolvers<Element | undefined>();
  const listening = new AbortController();
  const listen = (type: string, listener: (event: Event) => void) =>
    addEventListener(type, listener, { capture: true, signal: listening.signal });
  const banner = showOverlay(
    styled(
      'div',
      `${CARD_STYLE} inset: auto auto 16px 50%; width: max-content; max-width: 92vw; translate: -50%; pointer-events: none`,
      hint,
    ),
  );
  /** From the element under the pointer out to the one now chosen. */
  let trail: Element[] = [];

  function choose(elements: Element[]): void {
    trail = elements;
    const chosen = trail.at(-1);
    drawOutlines(chosen ? [chosen] : [], chosen && nameOf(chosen));
  }
  function finish(element?: Element): void {
    listening.abort();
    keyActions = {};
    banner.remove();
    choose([]);
    resolve(element);
  }
  function widen(): void {
    const chosen = trail.at(-1);
    const parent = chosen && chosen !== document.body && parentOf(chosen);
    if (parent) choose([...trail, parent]);
  }
  function narrow(): void {
    const child = [...(trail[0]?.children ?? [])].find((each) => each.checkVisibility());
    if (trail.length > 1) choose(trail.slice(0, -1));
    else if (child) choose([child]);
  }
  function pointAt(event: Event): void {
    const target = event.composedPath()[0];
    if (target instanceof Element && target !== trail[0] && target !== document.documentElement) choose([target]);
  }

  keyActions = {
    ArrowUp: widen,
    ArrowLeft: widen,
    ArrowDown: narrow,
    ArrowRight: narrow,
    Enter: () => finish(trail.at(-1)),
    Escape: () => finish(),
  };
  listen('pointerover', pointAt);
  for (const type of SWALLOWED_EVENTS) listen(type, swallow);
  listen('click', (event) => {
    swallow(event);
    if (event.isTrusted) finish(trail.at(-1));
  });
  listen('keydown', (event) => {
    const action = keyActions[(event as KeyboardEvent).key];
    if (!action || !event.isTrusted) return;
    swallow(event);
    action();
  });
  // A keyboard user needs somewhere to start.
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  choose([middle && middle !== document.documentElement ? middle : document.body]);
  return promise;
}
