// Tells an open panel that the page has changed.
import { isOverlay } from './overlay.ts';
import { currentRoute } from './route.ts';

const SHORTEST_PAUSE_MS = 500;
/** A page that never stops changing spends at most a tenth of its time being read again. */
const PAUSE_PER_READING_MS = 10;
const CHANGES: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['class', 'style', 'hidden', 'open', 'href', 'src'],
};

const observers = new Set<MutationObserver>();
let pauseMs = SHORTEST_PAUSE_MS;

/** An observer sees into no shadow root or frame that it was not given, and only a reading finds those. */
export function noteReading(innerRoots: Node[], tookMs: number): void {
  pauseMs = Math.max(SHORTEST_PAUSE_MS, PAUSE_PER_READING_MS * tookMs);
  for (const observer of observers) for (const root of innerRoots) observer.observe(root, CHANGES);
}

const isOwnChange = ({ addedNodes: [added], removedNodes: [removed] }: MutationRecord) => {
  const node = added ?? removed;
  return node !== undefined && isOverlay(node);
};

/** Reports the route now, as soon as it changes, and soon after any other change. Returns the function that stops it. */
export function watchPage(report: (route: string) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function reportNow(): void {
    clearTimeout(timer);
    timer = undefined;
    report(currentRoute());
  }
  // Later changes do not put the report off, or a ticker would do so for ever.
  function reportSoon(): void {
    timer ??= setTimeout(reportNow, pauseMs);
  }

  const observer = new MutationObserver((records) => records.every(isOwnChange) || reportSoon());
  observer.observe(document, CHANGES);
  observers.add(observer);
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('change', reportSoon, { capture: true, signal });
  // Patching history.pushState here would miss the page's own calls.
  const { navigation } = window as { navigation?: EventTarget };
  let route = currentRoute();
  const checkRoute = () => {
    if (route !== currentRoute()) reportNow();
    route = currentRoute();
  };
  navigation?.addEventListener('currententrychange', checkRoute, { signal });
  reportNow();
  return () => {
    observer.disconnect();
    observers.delete(observer);
    listening.abort();
    clearTimeout(timer);
  };
}
