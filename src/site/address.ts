// When two addresses are one page, and which addresses belong together.
import { cleanUrl, withoutAnchor } from '../document/url.ts';

const INDEX_FILE = /\/(?:index|default)\.(?:x?html?|php|aspx?|md)$/i;
const NOT_A_DOCUMENT =
  /\.(?:png|jpe?g|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4[av]|mov|webm|ogg|wav|woff2?|ttf|otf|zip|gz|tgz|bz2|xz|zst|7z|rar|tar|dmg|exe|msi|deb|rpm|apk|iso|whl|jar|wasm|rss|atom)$/i;

export const decoded = (part: string): string =>
  new URLSearchParams(`v=${part.replace(/[+&]/g, encodeURIComponent)}`).get('v') ?? part;

/** An absolute web address, without a user name or a place in the page. */
export function resolve(reference: string, base?: string): string | undefined {
  if (!URL.canParse(reference, base)) return undefined;
  const url = new URL(reference, base);
  if (!/^https?:$/.test(url.protocol)) return undefined;
  url.username = '';
  url.password = '';
  // A hash router keeps the place in the page at the end of its route.
  url.hash = url.hash.replace(/(?<=.)(?:\?id=[^&]*|#.*)$/, '');
  return withoutAnchor(url.href);
}

/** The view that a hash router shows; empty for its home. */
export const routeOf = (url: string): string =>
  new URL(withoutAnchor(url)).hash.replace(/^#!?\/?/, '').replace(/(?:(?:^|\/)README)?(?:\.md)?\/?$/, '');

/** The same for every spelling of one page's address. */
export function keyOf(address: string): string {
  const url = new URL(cleanUrl(address));
  url.searchParams.sort();
  const route = routeOf(url.href);
  const path = decoded(url.pathname).replace(INDEX_FILE, '').replace(/\/+$/, '');
  return url.origin + path + url.search + (route && `#/${decoded(route)}`);
}

const folderOf = (url: string): string => new URL('.', url).href;

/** The folder whose front page this is, if it is one. `/guide.html` and `/guide` stand for `/guide/`. */
export function folderLedBy(url: string): string {
  const { origin, pathname } = new URL(url);
  return `${origin}${pathname.replace(INDEX_FILE, '').replace(/\.(?:x?html?|md)$|\/$/, '')}/`;
}

/** `scope` is the address of a folder. */
export function isWithin(url: string, scope: string): boolean {
  const { origin, pathname } = new URL(url);
  const path = decoded(pathname);
  const folder = new URL(scope);
  // A server may decode `..%2F` before it resolves the path.
  const climbs = /(?:^|[/\\])\.\.(?:[/\\;]|$)/.test(path);
  return origin === folder.origin && !climbs && `${path}/`.startsWith(decoded(folder.pathname));
}

/** The folder below the address that the user gave, if `url`, where it led, is still there. Else that of `url`. */
export function sectionOf(given: string, url: string): string {
  const own = (address: string) =>
    /\.[a-z]\w*$/i.test(new URL(address).pathname) ? folderOf(address) : folderLedBy(address);
  const asked = new URL(new URL(own(given)).pathname, url).href;
  return isWithin(url, asked) ? asked : own(url);
}

/** An address that the user gave may move to https, or to or from `www`. */
export function isSameSite(from: string, to: string): boolean {
  const [a, b] = [new URL(from), new URL(to)];
  const bare = ({ host }: URL) => host.replace(/^www\./, '');
  return bare(a) === bare(b) && (a.protocol === b.protocol || b.protocol === 'https:');
}

export const mayBeDocument = (url: string): boolean => !NOT_A_DOCUMENT.test(new URL(url).pathname);

export const fileNameOf = (url: string): string => decoded(new URL(url).pathname.split('/').at(-1) ?? '');

/** Every web address in pasted text, such as a list, a spreadsheet's column or Markdown. */
export function addressesIn(text: string): string[] {
  const found = text.match(/https?:\/\/(?:(?![,;]https?:)[^\s<>"()，。；、（）]|\([^\s()]*\))+/gi) ?? [];
  const urls = found.flatMap((each) => resolve(each.replace(/[.,;'\]]+$/, '')) ?? []);
  return [...new Map(urls.map((url) => [keyOf(url), url])).values()];
}
