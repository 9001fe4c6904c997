// The file of each exported page, and the links between those files.
import { fileStem } from '../document/file-name.ts';
import type { FeedDocument } from '../document/tree.ts';
import { cleanUrl } from '../document/url.ts';
import { decoded, resolve, routeOf } from './address.ts';
import type { Contents, Entry } from './contents.ts';
import { linkNodes } from './links.ts';

const DEEPEST_FOLDER = 12;

/** The folders and the name that an address has below the scope; without a scope, the host comes first. */
export function stepsOf(address: string, scope: string | undefined): string[] {
  const url = new URL(cleanUrl(address));
  const route = routeOf(url.href);
  const steps = url.pathname.split('/').slice(scope ? new URL(scope).pathname.split('/').length - 1 : 1);
  if (route) steps.splice(-1, 1, ...route.split('/'));
  const name = (steps.pop() ?? '').replace(/(?:\.(?:x?html?|php|aspx?|md|txt))+$/i, '') || 'index';
  return [...(scope ? [] : [url.host]), ...steps.filter(Boolean), name + url.search].map(decoded);
}

/** The path below the scope of each folder that the page lies in, outermost first. */
export function foldersOf(url: string, scope: string): string[] {
  const steps = stepsOf(url, scope).slice(0, -1);
  return steps.map((_, at) => steps.slice(0, at + 1).join('/'));
}

/** Paths without an extension, by the id of their page. No two differ only in letter case. */
export function pathsOf(pages: Entry[], scope: string | undefined): Map<number, string> {
  const taken = new Set<string>();
  const uses = new Map<string, number>();
  return new Map(
    pages.map(({ id, url }) => {
      const steps = stepsOf(url, scope).map((step) => fileStem(step).replace(/[ =&]+/g, '-'));
      // A folder must not take the name of a file.
      const folders = steps.slice(0, -1).map((step) => step.replace(/\.(?=(?:md|txt|jsonl?)$)/i, '-'));
      const stem = [...folders.slice(0, DEEPEST_FOLDER), steps.at(-1)].join('/');
      let path = stem;
      for (let use = uses.get(stem) ?? 1; taken.has(path.toLowerCase()); uses.set(stem, use)) path = `${stem}-${++use}`;
      taken.add(path.toLowerCase());
      return [id, path];
    }),
  );
}

/** The link from one page's file to another's. */
export function relativeLink(from: string, to: string): string {
  const [source, target] = [from.split('/').slice(0, -1), to.split('/')];
  let shared = 0;
  while (shared < target.length - 1 && source[shared] === target[shared]) shared++;
  const path = '../'.repeat(source.length - shared) + target.slice(shared).join('/');
  return `${path.replace(/[%#]/g, encodeURIComponent)}.md`;
}

/** Points the document's links at the files of the pages that were exported. The others become absolute. */
export function relink({ tree }: FeedDocument, page: Entry, contents: Contents, paths: Map<number, string>): void {
  const from = paths.get(page.id) ?? '';
  for (const link of linkNodes(tree)) {
    const url = resolve(link.url, page.url);
    if (!url) continue;
    const entry = contents.find(url);
    const to = entry && (paths.get(entry.id) ?? paths.get(entry.sameAs ?? entry.id));
    const { href, hash } = new URL(link.url, page.url);
    link.url = to ? relativeLink(from, to) + (/^#[/!]/.test(hash) ? '' : hash) : href;
  }
}
