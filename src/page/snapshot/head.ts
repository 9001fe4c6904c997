// What the document says about itself outside its visible text.
import { unshadowed } from './dom.ts';
import type { Page } from './nodes.ts';
import { squash } from './query.ts';

export interface Head {
  title: string;
  url: string;
  baseHref: string | undefined;
  language: string;
  /** `<meta>` contents by lower-case name, property or itemprop; the first of each. */
  meta: Map<string, string>;
  /** A paper's authors, where it has a tag for each of several. */
  coauthors: string[];
  /** The text of each JSON-LD script. */
  linkedData: string[];
  /** The `itemtype` of each piece of microdata. */
  itemTypes: string[];
}

const AUTHOR_TAGS = ['citation_author', 'citation_authors', 'dc.creator'];

/** Some sites fill a tag with the address of a profile or a vocabulary, which names nobody. */
export const isWording = (content: string): boolean => content !== '' && !/^https?:/i.test(content);

export function readHead({ document, hasLayout }: Page): Head {
  const all = (selector: string) => Array.from(document.querySelectorAll(selector));
  const meta = new Map<string, string>();
  const authors = new Map(AUTHOR_TAGS.map((name) => [name, new Set<string>()]));
  for (const element of all('meta')) {
    const name = element.getAttribute('property') ?? element.getAttribute('name') ?? element.getAttribute('itemprop');
    const key = name?.toLowerCase();
    if (!key) continue;
    const content = element.getAttribute('content') ?? '';
    if (!meta.has(key)) meta.set(key, content);
    if (authors.has(key) && isWording(squash(content))) authors.get(key)?.add(squash(content));
  }
  return {
    // A DOM without a browser takes a drawing's title for the page's.
    title: hasLayout || all('title').some((title) => !title.closest('svg')) ? document.title : '',
    url: document.URL,
    baseHref: document.querySelector('base[href]')?.getAttribute('href') ?? undefined,
    language: document.documentElement?.getAttribute('lang') ?? '',
    meta,
    coauthors: [...([...authors.values()].find(({ size }) => size > 1) ?? [])],
    linkedData: all('script[type="application/ld+json"]').map((script) => script.textContent ?? ''),
    itemTypes: all('[itemtype]').map((item) => unshadowed(item).getAttribute('itemtype') ?? ''),
  };
}

const TEX_RENDERER =
  'script[src*="mathjax"],script[src*="MathJax"],script[src*="katex"],script[type^="text/x-mathjax"]';

export const loadsTexRenderer = ({ document }: Page): boolean => Boolean(document.querySelector(TEX_RENDERER));
