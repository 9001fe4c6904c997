// The chapters are read as one page, so that a mark finds its note in another chapter.
import { paragraph, text } from '../document/build.ts';
import { dublinCore, elementsNamed, parseXml, readWhole, unpack } from './archive.ts';
import { parseDom } from './dom.ts';
import { nextTask } from './next-task.ts';
import type { Reader } from './reader.ts';
import { type FileWarning, fileWarning, ReadError } from './report.ts';

const ROOT = 'book:/';
const FEWEST_ENTRIES = 8;

/** A reference as a path in the archive and a fragment. Nothing, if it leads out of the book. */
function resolve(reference: string, from = ''): { path: string; fragment: string } | undefined {
  const base = ROOT + from.split('/').map(encodeURIComponent).join('/');
  const url = URL.canParse(reference, base) ? new URL(reference, base) : undefined;
  if (url?.protocol !== 'book:') return undefined;
  const decoded = (part: string) =>
    new URLSearchParams(`p=${part.replace(/[+&]/g, encodeURIComponent)}`).get('p') ?? '';
  return { path: decoded(url.pathname.slice(1)), fragment: decoded(url.hash.slice(1)) };
}

/** Makes ids unique in the book, and links between chapters links within the page. */
function relink(chapter: Document, path: string, numbers: Map<string, number>): void {
  const idIn = (file: string, id: string | null) => `${id}-${numbers.get(file)}`;
  for (const element of Array.from(chapter.querySelectorAll('[id]'))) element.id = idIn(path, element.id);
  for (const link of Array.from(chapter.querySelectorAll('a'))) {
    if (link.hasAttribute('name')) link.setAttribute('name', idIn(path, link.getAttribute('name')));
    const target = link.hasAttribute('href') && resolve(link.getAttribute('href') ?? '', path);
    if (target) link.setAttribute('href', `#${idIn(target.path, target.fragment)}`);
    if (/\bnoteref\b/.test(link.getAttribute('epub:type') ?? '')) link.setAttribute('role', 'doc-noteref');
  }
  // Nothing outside the book can follow a path inside it.
  for (const image of Array.from(chapter.querySelectorAll('img'))) {
    if (resolve(image.getAttribute('src') ?? '', path)) image.removeAttribute('src');
  }
}

/** A list of links into the book says its headings again. Near the end it is an index, which says more. */
function contentsIn(section: Element, isOpening: boolean): Element[] {
  const lettersOf = (element: Element) => (element.textContent ?? '').replace(/\P{L}/gu, '').length;
  return Array.from(section.querySelectorAll('nav, ul, ol, dl, table')).filter((list) => {
    if (list.localName === 'nav') return /\b(?:toc|landmarks|page-list)\b/.test(list.getAttribute('epub:type') ?? '');
    if (!isOpening || list.parentElement?.closest('nav, li, dd, td')) return false;
    const links = Array.from(list.querySelectorAll('a[href^="#"]'));
    return (
      links.length >= FEWEST_ENTRIES && links.reduce((sum, link) => sum + lettersOf(link), 0) >= lettersOf(list) * 0.95
    );
  });
}

export const readEpub: Reader = async ({ bytes, url = '' }, _host, options) => {
  const files = new Map(Object.entries(unpack(bytes, 'EPUB')).map(([name, file]) => [name.toLowerCase(), file]));
  const open = (path: string) => {
    const file = files.get(path.toLowerCase());
    return file && parseXml(file);
  };
  const valuesIn = (document: Document | undefined, element: string, name: string) =>
    document ? elementsNamed(document, element).map((each) => each.getAttribute(name) ?? '') : [];

  const [packagePath = ''] = valuesIn(open('META-INF/container.xml'), 'rootfile', 'full-path');
  const opf = open(packagePath);
  if (!opf) throw new ReadError('damaged', 'EPUB');
  const items = new Map(elementsNamed(opf, 'item').map((item) => [item.id, item]));
  const spine = new Set(
    valuesIn(opf, 'itemref', 'idref').flatMap((id) => {
      const item = items.get(id);
      if (item?.getAttribute('media-type')?.startsWith('image/')) return [];
      return resolve(item?.getAttribute('href') ?? id, packagePath)?.path ?? [];
    }),
  );
  if (spine.size === 0) throw new ReadError('damaged', 'EPUB');
  // Fonts are often listed here too, in books that are not protected.
  const encrypted = valuesIn(open('META-INF/encryption.xml'), 'cipherreference', 'uri');
  if (encrypted.some((uri) => spine.has(resolve(uri)?.path ?? ''))) throw new ReadError('protected');

  const book = parseDom('<!doctype html><body>');
  const numbers = new Map(Array.from(spine, (path, index) => [path, index + 1]));
  const warnings: FileWarning[] = [];
  const contents: Element[] = [];
  for (const [path, number] of numbers) {
    await nextTask();
    if (options.signal?.aborted) {
      warnings.push(fileWarning('stopped', number - 1, spine.size));
      break;
    }
    const chapter = open(path);
    const section = book.body.appendChild(book.createElement('section'));
    if (chapter?.body) {
      relink(chapter, path, numbers);
      for (const node of Array.from(chapter.body.childNodes)) section.appendChild(node);
      contents.push(...contentsIn(section, number <= Math.ceil(spine.size / 5)));
    } else {
      warnings.push(fileWarning('missing-part', path));
      section.textContent = `(Missing from the book: ${path})`;
    }
    options.onProgress?.(number, spine.size);
  }
  const reading = readWhole(book, dublinCore(opf, url), options, contents);
  const stop = warnings.find(({ code }) => code === 'stopped');
  if (stop) reading.tree.children.push(paragraph([text(`(Stopped after ${stop.values.join(' of ')} chapters)`)]));
  return { ...reading, warnings: [...reading.warnings, ...warnings] };
};
