// What the document says about itself outside its visible text.
import { unshadowed } from './dom.ts';
import type { Page } from './nodes.ts';

export interface Head {
  title: string;
  url: string;
  baseHref: string | undefined;
  language: string;
  /** `<meta>` contents by lower-case name, property or itemprop; the first of each. */
  meta: Map<string, string>;
  /** The text of each JSON-LD script. */
  linkedData: string[];
  /** The `itemtype` of each piece of microdata. */
  itemTypes: string[];
}

export function readHead({ document }: Page): Head {
  const all = (selector: string) => Array.from(document.querySelectorAll(selector));
  const meta = new Map<string, string>();
  for (const element of all('meta')) {
    const name = element.getAttribute('property') ?? element.getAttribute('name') ?? element.getAttribute('itemprop');
    const key = name?.toLowerCase();
    if (key && !meta.has(key)) meta.set(key, element.getAttribute('content') ?? '');
  }
  return {
    title: document.title,
    url: document.URL,
    baseHref: document.querySelector('base[href]')?.getAttribute('href') ?? undefined,
    language: document.documentElement?.getAttribute('lang') ?? '',
    meta,
    linkedData: all('script[type="application/ld+json"]').map((script) => script.textContent ?? ''),
    itemTypes: all('[itemtype]').map((item) => unshadowed(item).getAttribute('itemtype') ?? ''),
  };
}

const TEX_RENDERER =
  'script[src*="mathjax"],script[src*="MathJax"],script[src*="katex"],script[type^="text/x-mathjax"]';

export const loadsTexRenderer = ({ document }: Page): boolean => Boolean(document.querySelector(TEX_RENDERER));
