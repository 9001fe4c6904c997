// Presses a control, and tells what appeared.
import { Changes } from './changes.ts';
import { ancestorsOf, isLoading, isShown, saysLoading, textOf } from './dom.ts';
import type { Run } from './run.ts';

const OVERLAY =
  'dialog[open], [role="dialog"], [role="alertdialog"], [role="menu"], [role="listbox"], [aria-modal="true"]';
const LONGEST_MOTION_MS = 700;
const ANSWER_MS = 300;
const APPEAR_MS = 1500;
const SLOW_APPEAR_MS = 6000;

/** Libraries open a panel on any one of these. No link is followed and no form is sent, whatever the page makes of them. */
export function press(control: Element): void {
  const view = control.ownerDocument.defaultView as Window & typeof globalThis;
  const { left, top, width, height } = control.getBoundingClientRect();
  const init = {
    bubbles: true,
    cancelable: true,
    composed: true,
    view,
    detail: 1,
    clientX: left + width / 2,
    clientY: top + height / 2,
  };
  const pointer = { ...init, pointerType: 'mouse', isPrimary: true, pointerId: 1 };
  const listening = new AbortController();
  const prevent = (event: Event) => event.preventDefault();
  view.addEventListener('submit', prevent, { capture: true, signal: listening.signal });
  if (control.closest('a')) view.addEventListener('click', prevent, { signal: listening.signal });
  try {
    control.dispatchEvent(new view.PointerEvent('pointerdown', { ...pointer, buttons: 1 }));
    control.dispatchEvent(new view.MouseEvent('mousedown', { ...init, buttons: 1 }));
    control.dispatchEvent(new view.PointerEvent('pointerup', pointer));
    control.dispatchEvent(new view.MouseEvent('mouseup', init));
    control.dispatchEvent(new view.PointerEvent('click', pointer));
  } finally {
    listening.abort();
  }
}

const stateOf = (control: Element) =>
  control.getAttribute('aria-selected') ?? control.getAttribute('aria-expanded') ?? '';

export interface Pressed {
  /** The elements that were added or shown, or whose own text changed. */
  changed: Element[];
  /** A menu or dialog opened instead. */
  overlay: Element | undefined;
}

/** Waits until text has appeared near the control, or `hasOpened` holds. */
export async function pressAndWatch(control: Element, run: Run, hasOpened?: () => boolean): Promise<Pressed> {
  const document = control.ownerDocument;
  const overlays = () => Array.from(document.querySelectorAll(OVERLAY)).filter(isShown);
  const earlier = new Set(overlays());
  const overlay = () => overlays().find((element) => !earlier.has(element));
  const around = ancestorsOf(control).filter((outer) => outer.getRootNode() === control.getRootNode());
  const watched = around.slice(0, 8).at(-1) as Element;
  const state = stateOf(control);
  const touched = new Set<Element>();
  const changes = new Changes(watched, ({ type, target, addedNodes, attributeName }) => {
    const nodes = type === 'childList' ? addedNodes : attributeName === 'style' ? [] : [target];
    for (const node of nodes) {
      const element =
        node.nodeType === Node.ELEMENT_NODE ? (node as Element) : node.nodeValue?.trim() ? node.parentElement : null;
      if (element) touched.add(element);
    }
  });
  const changed = () =>
    [...touched].filter((element) => element.isConnected && !control.contains(element) && isShown(element));
  const isFilled = (element: Element) =>
    (textOf(element) !== '' && !saysLoading(textOf(element))) || element.querySelector('img, iframe') !== null;
  const isWaiting = () => changed().some((element) => isLoading(element) && textOf(element).length < 200);
  try {
    press(control);
    const hasAppeared = () =>
      overlay() !== undefined || ((changed().some(isFilled) || hasOpened?.() === true) && !isWaiting());
    // A control that states whether it is open says so at once, even if its panel has to be fetched.
    const isDead = () => state !== '' && stateOf(control) === state && control.isConnected && touched.size === 0;
    const isBusy = () => isWaiting() || control.matches(':disabled') || isLoading(control);
    const patience = () => (isBusy() ? SLOW_APPEAR_MS : isDead() ? ANSWER_MS : APPEAR_MS);
    await run.until(hasAppeared, patience);
    await changes.quiet(run);
    if (isWaiting()) await run.until(hasAppeared, patience);
    await endMotion(watched, run, changed);
    return { changed: changed().filter(isFilled), overlay: overlay() };
  } finally {
    changes.close();
  }
}

/** A panel that is still sliding or fading in would be read as hidden, and one sliding out would shift the view. */
export async function endMotion(root: Element, run: Run, panels: () => Element[] = () => []): Promise<void> {
  const isAtRest = () => {
    const moving = root
      .getAnimations({ subtree: true })
      .filter(
        ({ playState, effect, timeline }) =>
          playState === 'running' &&
          timeline instanceof DocumentTimeline &&
          Number(effect?.getComputedTiming().endTime) < LONGEST_MOTION_MS,
      );
    for (const animation of moving) animation.finish();
    return (
      moving.length === 0 &&
      panels().every((panel) => panel.clientWidth === 0 || panel.clientHeight > 0 || panel.scrollHeight === 0)
    );
  };
  if (!isAtRest()) await run.until(isAtRest, LONGEST_MOTION_MS);
}

export function dismiss(overlay: Element): void {
  const target = overlay.contains(overlay.ownerDocument.activeElement) ? overlay.ownerDocument.activeElement : overlay;
  for (const type of ['keydown', 'keyup'])
    target?.dispatchEvent(
      new KeyboardEvent(type, { key: 'Escape', code: 'Escape', keyCode: 27, bubbles: true, cancelable: true }),
    );
  (overlay as Partial<HTMLDialogElement>).close?.();
}
