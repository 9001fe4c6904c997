import { withoutAnchor } from '../../document/url.ts';
import { visibleText } from './live-page.ts';

const DEBOUNCE_MS = 500;
/** A change is large if it adds and removes this many characters, or a quarter of a short page. */
const LARGE_CHANGE = 500;

function charactersIn({ type, target, addedNodes, removedNodes }: MutationRecord): number {
  const nodes = type === 'characterData' ? [target] : [...addedNodes, ...removedNodes];
  return nodes.reduce((sum, node) => sum + (node.textContent?.length ?? 0), 0);
}

/** Reports route changes and large changes to the page, once they settle. Returns the function that stops it. */
export function watchPage(onChange: () => void): () => void {
  const measure = () => Math.min(LARGE_CHANGE, visibleText(document.body).length / 4);
  let route = withoutAnchor(location.href);
  let large = measure();
  let changed = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function check(): void {
    if (changed <= large && route === withoutAnchor(location.href)) return;
    route = withoutAnchor(location.href);
    changed = 0;
    clearTimeout(timer);
    timer = setTimeout(() => {
      large = measure();
      onChange();
    }, DEBOUNCE_MS);
  }

  const observer = new MutationObserver((records) => {
    for (const record of records) if (changed <= large) changed += charactersIn(record);
    check();
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
  // Patching history.pushState here would miss the page's own calls.
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener('currententrychange', check);
  return () => {
    observer.disconnect();
    navigation?.removeEventListener('currententrychange', check);
    clearTimeout(timer);
  };
}
