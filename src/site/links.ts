// The links of a page that an export may follow.
import type { Link as LinkNode, Nodes } from 'mdast';
import { plainText } from '../document/text.ts';
import { excerpt } from '../text/excerpt.ts';
import { resolve } from './address.ts';
import { isMarkedToAct } from './safety.ts';

const LONGEST_LABEL = 120;
const NAVIGATION = 'nav, aside, [role="navigation"], [role="tree"], [class*="sidebar"], [id*="sidebar"]';

export interface Link {
  url: string;
  label: string;
  rel?: string;
  isNavigation?: boolean;
  isMarkedToAct?: boolean;
}

export function baseOf(document: Document, url: string): string {
  return resolve(document.querySelector('base[href]')?.getAttribute('href') ?? '', url) ?? url;
}

const labelOf = (element: Element): string =>
  element.textContent?.trim() ||
  element.getAttribute('aria-label') ||
  element.getAttribute('title') ||
  element.querySelector('img')?.getAttribute('alt') ||
  '';

/** In reading order, and only those to the page's own origin. */
export function linksInPage(document: Document, url: string): Link[] {
  const base = baseOf(document, url);
  const { origin } = new URL(url);
  const inNavigation = new Set<Element>();
  for (const part of Array.from(document.querySelectorAll(NAVIGATION))) {
    // A class such as `has-sidebar` is on what holds the whole page.
    if (part.querySelector('main, article, [role="main"]')) continue;
    for (const link of Array.from(part.querySelectorAll('a'))) inNavigation.add(link);
  }
  const targets = new Map<string, string | undefined>();
  const links = new Map<string, Link>();
  const elements = ['a[href], area[href], frame[src], iframe[src]', 'link[rel="next"], link[rel="prev"]'].flatMap(
    (selector) => Array.from(document.querySelectorAll(selector)),
  );
  for (const element of elements) {
    const reference = (element.getAttribute('href') ?? element.getAttribute('src') ?? '').replace(/#(?![/!]).*/s, '');
    if (!targets.has(reference)) targets.set(reference, resolve(reference, base));
    const target = targets.get(reference);
    if (!target?.startsWith(`${origin}/`)) continue;
    const link: Link = {
      url: target,
      label: excerpt(labelOf(element), LONGEST_LABEL),
      rel: element.getAttribute('rel')?.toLowerCase() ?? '',
      isNavigation: inNavigation.has(element),
      isMarkedToAct: isMarkedToAct(element),
    };
    // An index names one page a thousand times. Only a short label can tell something new: "Next", "Sign out".
    const key = `${target} ${link.rel} ${link.isNavigation} ${link.isMarkedToAct} ${link.label.length > 16 || link.label}`;
    if (!links.has(key)) links.set(key, link);
  }
  return [...links.values()];
}

/** In reading order. */
export function* linkNodes(tree: Nodes): Generator<LinkNode> {
  const pending = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'link') yield node;
    if ('children' in node) for (const child of node.children.toReversed()) pending.push(child);
    if (node.type === 'grid') pending.push(...(node.caption ?? []));
  }
}

export function linksInTree(tree: Nodes, base: string): Link[] {
  return Array.from(linkNodes(tree)).flatMap((node) => {
    const url = resolve(node.url, base);
    return url ? { url, label: excerpt(plainText(node), LONGEST_LABEL) } : [];
  });
}
