// The lists of its own pages that a site publishes: llms.txt and sitemaps.
import { DOMParser } from '@xmldom/xmldom';
import { readText } from '../text/index.ts';
import { isWithin, resolve } from './address.ts';
import type { Fetched, Guest } from './guest.ts';
import { type Link, linksInTree } from './links.ts';

const MOST_SITEMAPS = 50;
/** The sitemap protocol's own limit. */
const LARGEST_SITEMAP = 50 << 20;

/** A listing is a help, so the export goes on without one that fails. */
const tryFetch = (guest: Guest, url: string) => guest.fetchAid(url).catch(() => undefined);

/** The section's folder, its top folder and the site's root. */
function placesFor(scope: string, name: string): string[] {
  const top = /^\/(?:[^/]+\/)?/.exec(new URL(scope).pathname)?.[0] ?? '/';
  return [...new Set([scope, top, '/'].map((folder) => new URL(name, new URL(folder, scope)).href))];
}

export async function listedInLlmsTxt(guest: Guest, scope: string): Promise<Link[]> {
  for (const url of placesFor(scope, 'llms.txt')) {
    const file = await tryFetch(guest, url);
    const links = file ? linksInTree(readText(file.bytes, { name: '.md' }).tree, file.url) : [];
    const pages = links.filter((link) => isWithin(link.url, scope) && !/\/llms[\w-]*\.txt$/.test(link.url));
    if (pages.length > 0) return pages;
  }
  return [];
}

async function textOf({ bytes }: Fetched): Promise<string> {
  if (bytes[0] !== 0x1f) return new TextDecoder().decode(bytes);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      size += piece.length;
      if (size > LARGEST_SITEMAP) controller.terminate();
      else controller.enqueue(piece);
    },
  });
  const zipped = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
  return new Response(zipped.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit)).text();
}

async function readSitemap(file: Fetched): Promise<{ isIndex: boolean; urls: string[] }> {
  const text = (await textOf(file)).trim();
  if (!text.startsWith('<')) return { isIndex: false, urls: text.split(/\s+/) };
  const root = new DOMParser({ onError() {} }).parseFromString(text, 'text/xml').documentElement;
  // Images and videos have a `loc` too, in a namespace of their own.
  const places = Array.from(root?.getElementsByTagName(root.prefix ? `${root.prefix}:loc` : 'loc') ?? []);
  return { isIndex: root?.localName === 'sitemapindex', urls: places.map((each) => each.textContent?.trim() ?? '') };
}

export async function listedInSitemaps(guest: Guest, scope: string): Promise<string[]> {
  const declared = (await guest.robots(scope).catch(() => undefined))?.getSitemaps() ?? [];
  const sitemaps = new Set([
    ...declared.flatMap((url) => resolve(url, scope) ?? []),
    ...placesFor(scope, 'sitemap.xml'),
  ]);
  const pages: string[] = [];
  let read = 0;
  for (const url of sitemaps) {
    if (!isWithin(url, new URL('/', scope).href) || ++read > MOST_SITEMAPS) continue;
    const file = await tryFetch(guest, url);
    const sitemap = file && (await readSitemap(file).catch(() => undefined));
    for (const each of sitemap?.urls ?? []) {
      const listed = resolve(each);
      if (listed && sitemap?.isIndex) sitemaps.add(listed);
      else if (listed && isWithin(listed, scope)) pages.push(listed);
    }
  }
  return pages;
}
