// Finds an element again after the page has been drawn anew, or finds its like on another page.
import { select } from '../../page/snapshot/dom.ts';
import type { Page } from '../../page/snapshot/nodes.ts';
import type { Locator } from '../storage/site-rules.ts';
import { shadowRootOf } from './live-page.ts';
import { selectorOf } from './selector.ts';

/** What an element holds, however it is indented: its text or, without any, its pictures. */
export function contentOf(element: Element): string {
  const text = `${element.textContent}${shadowRootOf(element)?.textContent ?? ''}`.replace(/\s+/g, '');
  return text || [element, ...element.querySelectorAll('img')].map((each) => each.getAttribute('src') ?? '').join('');
}

/** The length and FNV-1a hash of an element's content. Rules store it, so it must never change. */
export function digestOf(element: Element): string {
  const content = contentOf(element);
  let hash = 0x811c9dc5;
  for (let at = 0; at < content.length; at++) hash = Math.imul(hash ^ content.charCodeAt(at), 0x01000193);
  return `${content.length}-${(hash >>> 0).toString(16)}`;
}

export const locatorOf = (element: Element): Locator => ({
  ...selectorOf(element),
  tag: element.localName,
  digest: digestOf(element),
});

/** No element with this many times the wanted text is worth hashing, even if that is mostly indentation. */
const LARGEST_SURPLUS = 50;

export function withSameContent({ elements }: Page, { tag, digest }: Locator): Element[] {
  const largest = LARGEST_SURPLUS * (Number.parseInt(digest, 10) + 10);
  return elements.flatMap(({ dom, size }) =>
    size <= largest && dom.localName === tag && digestOf(dom) === digest ? dom : [],
  );
}

function matchesOf(page: Page, selector: string): Element[] {
  try {
    return select(page, selector).map(({ dom }) => dom);
  } catch {
    // An imported file may hold anything.
    return [];
  }
}

/** The element on the page that it was chosen on. `former` is the element itself, where that is still held. */
export function relocate(page: Page, locator: Locator, former?: Element): Element | undefined {
  const held = former?.isConnected ? former : undefined;
  if (held && digestOf(held) === locator.digest) return held;
  // Content comes before identity, because frameworks reuse an element for the next item of a list.
  const alike = withSameContent(page, locator);
  const inPlace = matchesOf(page, locator.selector);
  const moved = alike.find((element) => inPlace.includes(element)) ?? alike[0];
  // Its content has changed, then. A position alone may have passed to a neighbour.
  return moved ?? held ?? (!locator.positional && inPlace.length === 1 ? inPlace[0] : undefined);
}
