// What the document says about itself outside its visible text.
import type { Page } from './nodes.ts';

export interface Head {
  title: string;
  url: string;
  baseHref: string | undefined;
  language: string;
  /** `<meta>` contents by lower-case name, property or itemprop; the first of each. */
  meta: Map<string, string>;
}

export function readHead({ document }: Page): Head {
  const meta = new Map<string, string>();
  for (const element of Array.from(document.getElementsByTagName('meta'))) {
    const name = element.getAttribute('property') ?? element.getAttribute('name') ?? element.getAttribute('itemprop');
    const key = name?.toLowerCase();
    if (key && /title|author|date|time|site_name/.test(key) && !meta.has(key))
      meta.set(key, element.getAttribute('content') ?? '');
  }
  return {
    title: document.title,
    url: document.URL,
    baseHref: document.querySelector('base[href]')?.getAttribute('href') ?? undefined,
    language: document.documentElement?.getAttribute('lang') ?? '',
    meta,
  };
}

export const linkedData = ({ document }: Page): string[] =>
  Array.from(document.querySelectorAll('script[type="application/ld+json"]'), (script) => script.textContent ?? '');

const TEX_RENDERER =
  'script[src*="mathjax"],script[src*="MathJax"],script[src*="katex"],script[type^="text/x-mathjax"]';

export const loadsTexRenderer = ({ document }: Page): boolean => Boolean(document.querySelector(TEX_RENDERER));
