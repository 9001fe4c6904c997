// Remembers what the user was looking at, and puts it back.
import { ancestorsOf, follow } from './dom.ts';

export const jump = (element: Element, to: { top?: number; left?: number }): void =>
  element.scrollTo({ ...to, behavior: 'instant' });

/** Returns a function that restores the scroll positions of these elements. */
export function saveScroll(elements: Element[], only?: 'left'): () => void {
  const saved = elements.map((element) => ({ element, top: element.scrollTop, left: element.scrollLeft }));
  return () => {
    for (const { element, top, left } of saved) jump(element, only ? { left } : { top, left });
  };
}

export function saveFocus(document: Document): () => void {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const findFocused = focused && follow(focused);
  return () => {
    const wanted = findFocused?.() as HTMLElement | undefined;
    if (wanted === document.body) (document.activeElement as HTMLElement | null)?.blur?.();
    else if (wanted && !wanted.matches(':focus')) wanted.focus?.({ preventScroll: true });
  };
}

/** Returns a function that restores the view of a page whose content has grown above it. */
export function saveView(document: Document): () => void {
  const view = document.defaultView as Window;
  const anchor = [0.2, 0.35, 0.5]
    .flatMap((share) => document.elementFromPoint(view.innerWidth / 2, view.innerHeight * share) ?? [])
    .find((element) => element.getBoundingClientRect().height < view.innerHeight && scrollsWithPage(element));
  const [top, text] = [anchor?.getBoundingClientRect().top, anchor?.textContent];
  const scrollers = ancestorsOf(anchor ?? document.documentElement);
  const restoreScroll = saveScroll(scrollers);

  return () => {
    if (top === undefined || !anchor?.isConnected || anchor.textContent !== text) return;
    const moved = () => anchor.getBoundingClientRect().top - top;
    if (Math.abs(moved()) < 1) return;
    restoreScroll();
    const scroller = scrollers.find(isScroller) ?? document.scrollingElement;
    if (scroller) jump(scroller, { top: scroller.scrollTop + moved() });
  };
}

const scrollsWithPage = (element: Element): boolean =>
  !ancestorsOf(element)
    .slice(0, 4)
    .some((outer) => /fixed|sticky/.test(getComputedStyle(outer).position));

export const isScroller = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight + 1 &&
  /auto|scroll/.test(getComputedStyle(element).overflowY) &&
  !isPage(element);

/** The body's overflow is the page's, unless the root has one of its own. */
export function isPage(element: Element): boolean {
  const { documentElement, body } = element.ownerDocument;
  return element === documentElement || (element === body && getComputedStyle(documentElement).overflowY === 'visible');
}
