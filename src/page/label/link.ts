import { attribute, frameBaseUrl } from '../snapshot/dom.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { find, textIn } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';
import type { Flow } from './flow.ts';

const PERMALINK_SIGN = /^[¶#§🔗⚓∞\u200b\ue000-\uf8ff]*$/u;

/** Absolute where it can be; as written where the page has no URL. */
export function resolveUrl(reference: string, element: PageElement, { page, baseUrl }: Context): string {
  try {
    return new URL(reference, frameBaseUrl(page, element) ?? (baseUrl || undefined)).href;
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
  else flow.marked({ type: 'link', url: resolveUrl(href, anchor, context) }, addContent);
}

const isPermalink = (element: PageElement, { page }: Context): boolean =>
  element.size > 0 &&
  element.size <= 2 &&
  attribute(element, 'href')?.includes('#') === true &&
  PERMALINK_SIGN.test(textIn(page, element)) &&
  !find(page, element, ({ tag, construct }) => tag === 'img' || construct !== null);
