// Small questions about live elements.
import { LOADING_TEXT } from '../page/gaps/wording.ts';

/** Through slots, shadow roots and frames of this origin. */
export function parentOf(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentElement;
  if (parent) return parent;
  const root = element.getRootNode();
  return (root as Partial<ShadowRoot>).host ?? (root as Partial<Document>).defaultView?.frameElement ?? null;
}

/** The element, then each one around it. */
export function ancestorsOf(element: Element): Element[] {
  const chain: Element[] = [];
  for (let outer: Element | null = element; outer; outer = parentOf(outer)) chain.push(outer);
  return chain;
}

/** An element with no text of its own may show that of the shadow roots in it. */
export function textOf(element: Element): string {
  const own = element.textContent?.trim();
  if (own) return own;
  const hosts = [element, ...element.querySelectorAll('*')];
  return hosts.flatMap(({ shadowRoot }) => Array.from(shadowRoot?.childNodes ?? [], shadowText)).join('');
}

function shadowText(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue?.trim() ?? '';
  return node.nodeType === Node.ELEMENT_NODE && node.nodeName !== 'STYLE' ? textOf(node as Element) : '';
}

export const isShown = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) ||
  (getComputedStyle(element).display === 'contents' && element.parentElement?.checkVisibility() === true);

export const saysLoading = (text: string): boolean => text.length < 40 && LOADING_TEXT.test(text);

const BUSY =
  '[aria-busy="true"], [role="progressbar"]:not([aria-valuenow]), [class*="spinner" i], [class*="skeleton" i], [class*="loading" i], [class*="loader" i]';

/** The page shows that it waits for something here. */
export const isLoading = (element: Element): boolean =>
  element.matches(BUSY) ||
  saysLoading(textOf(element)) ||
  Array.from(element.querySelectorAll(BUSY)).some(
    (sign) => isShown(sign) && sign.getBoundingClientRect().height > 0 && sign.localName !== 'img',
  );

/** Frameworks replace an element when they draw it again. This finds the one that stands in its place. */
export function follow(element: Element): () => Element | undefined {
  const path = ancestorsOf(element).map((step) => ({
    step,
    at: Array.prototype.indexOf.call(step.parentNode?.children ?? [], step),
  }));
  return () => {
    const kept = path.findIndex(({ step }) => step.isConnected);
    let found = path[kept]?.step;
    for (let level = kept - 1; level >= 0; level--) found = found?.children[path[level]?.at ?? -1];
    return found?.localName === element.localName ? found : undefined;
  };
}
