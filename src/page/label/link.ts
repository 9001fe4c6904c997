import { attribute, frameBaseUrl } from '../snapshot/dom.ts';
import { headingLevel, isElement, type PageElement } from '../snapshot/nodes.ts';
import { find, previousSibling, textIn } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';
import type { Flow } from './flow.ts';

const PLAIN_URL = /^https?:\/\/[a-z\d.-]+\/[\w%&=?#+,/:@~-]*(?:\.\w+)?$/;
const PLAIN_PATH = /^\/(?!\/)[\w%&=?#+,/:@~-]*(?:\.\w+)?$/;
const SHORTENED_URL = /^https?:\/\/\S+ ?(?:\.\.\.|…) ?\S*$/;
const PERMALINK_SIGN = /^[¶#§🔗⚓∞\u200b\ue000-\uf8ff]*$/u;

/** Absolute where it can be; as written where the page has no URL. */
export function resolveUrl(reference: string, element: PageElement, { page, baseUrl, origin }: Context): string {
  // Most links need no parsing, which is slow.
  if (PLAIN_URL.test(reference)) return reference;
  const frameBase = frameBaseUrl(page, element);
  // The folders above a local file are nobody else's business.
  if (!frameBase && baseUrl.startsWith('file:') && !reference.startsWith('/')) return reference;
  if (origin && !frameBase && PLAIN_PATH.test(reference)) return origin + reference;
  try {
    return new URL(reference, frameBase ?? (baseUrl || undefined)).href;
  } catch {
    return reference;
  }
}

export const link: Handler = (element, flow, context) => {
  if (isPermalink(element, context) && context.omit(element)) return;
  linked(element, flow, context, () => context.visitChildren(element, flow));
};

/** A link within the page leads nowhere once the text is copied. */
export function linked(anchor: PageElement, flow: Flow, context: Context, addContent: () => void): void {
  const href = attribute(anchor, 'href')?.trim();
  if (!href || href.startsWith('#')) addContent();
  else {
    const url = resolveUrl(href, anchor, context);
    // Forums shorten a pasted URL on screen; the whole of it says more in less.
    const isShortened =
      anchor.size > 20 &&
      SHORTENED_URL.test(anchor.children[0]?.text ?? '') &&
      anchor.children.length === 1 &&
      !context.clipped;
    flow.marked({ type: 'link', url }, isShortened && url.startsWith('http') ? () => flow.text(url) : addContent);
  }
}

/** A sign that links within the page, or any link beside a heading that leads to that heading. */
function isPermalink(link: PageElement, { page }: Context): boolean {
  if (link.size === 0) return false;
  const href = attribute(link, 'href') ?? '';
  if (!href.includes('#') || find(page, link, ({ tag, construct }) => tag === 'img' || construct !== null))
    return false;
  if (link.size <= 2 && PERMALINK_SIGN.test(textIn(page, link))) return true;
  const before = previousSibling(page, link);
  return before !== undefined && isElement(before) && headingLevel(before) > 0 && href === `#${before.id}`;
}
