import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { paragraph, text } from '../../document/build.ts';
import { compressed } from '../finish.ts';
import { checkFileSize } from '../limits.ts';
import { nextTask } from '../next-task.ts';
import type { Reader, ReadOptions } from '../reader.ts';
import { type FileWarning, fileWarning, ReadError } from '../report.ts';
import { extractPage, type Shared } from './extract.ts';
import { layOut } from './layout/index.ts';
import { bookmarksOf, type Link, linksOn, metadataOf, openPdf } from './open.ts';
import type { Bookmark, Page } from './page.ts';
import { pagesIn, rangeOf } from './range.ts';

/** Until it is told to forget them, pdf.js keeps all that it has parsed. */
const PAGES_BETWEEN_CLEANUPS = 250;
const PAGES_AT_ONCE = 50;

async function readPages(pdf: PDFDocumentProxy, numbers: number[], bookmarks: Bookmark[], options: ReadOptions) {
  const [labels, marking, layers] = await Promise.all([
    pdf.getPageLabels().catch(() => null),
    pdf.getMarkInfo().catch(() => null),
    pdf.getOptionalContentConfig(),
  ]);
  const shared: Shared = {
    fonts: new Map(),
    isTagged: Boolean(marking?.Marked),
    isLayerShown: (group) => layers.isVisible(group),
  };
  const pages: Page[] = [];
  let links: Link[] = [];
  for (const [index, number] of numbers.entries()) {
    await nextTask();
    if (options.signal?.aborted) break;
    if (index % PAGES_AT_ONCE === 0) links = await linksOn(pdf, numbers.slice(index, index + PAGES_AT_ONCE));
    try {
      const source = await pdf.getPage(number);
      const own = links.filter(({ pageIndex }) => pageIndex === number - 1);
      pages.push({ ...(await extractPage(source, own, shared)), label: labels?.[number - 1] });
      for (const bookmark of bookmarks) {
        if (bookmark.page === number && bookmark.top !== undefined) bookmark.top = (source.view[3] ?? 0) - bookmark.top;
      }
      source.cleanup();
    } catch {
      pages.push({
        number,
        width: 0,
        height: 0,
        runs: [],
        rules: [],
        dots: [],
        turned: [],
        hidden: [],
        gap: 'unreadable',
      });
    }
    if (pages.length % PAGES_BETWEEN_CLEANUPS === 0) await pdf.cleanup();
    options.onProgress?.(pages.length, numbers.length);
  }
  return pages;
}

export const readPdf: Reader = async ({ bytes, url = '' }, host, options) => {
  checkFileSize(bytes.length);
  const pdf = await openPdf(bytes, options.password, host);
  const pageCount = pdf.numPages;
  const read = async () => {
    const numbers = pagesIn(options.pages, pageCount);
    const [metadata, bookmarks] = [await metadataOf(pdf, url), await bookmarksOf(pdf)];
    return { numbers, metadata, bookmarks, pages: await readPages(pdf, numbers, bookmarks, options) };
  };
  const { numbers, metadata, bookmarks, pages } = await read().finally(() => pdf.destroy());
  if (pages.length === pageCount && pages.every(({ width }) => width === 0)) throw new ReadError('damaged', 'PDF');

  const { blocks, title, removed } = layOut(pages, bookmarks, metadata.title);
  const warnings: FileWarning[] = [];
  for (const kind of ['picture', 'unreadable'] as const) {
    const gaps = pages.filter(({ gap }) => gap === kind).map(({ number }) => number);
    if (gaps.length > 0) warnings.push(fileWarning(`${kind}-pages`, rangeOf(gaps)));
  }
  if (pages.length < numbers.length) warnings.push(fileWarning('stopped', pages.length, numbers.length));
  if (pages.length < pageCount) {
    const which = rangeOf(pages.map(({ number }) => number));
    blocks.unshift(paragraph([text(`(${pages.length > 1 ? 'Pages' : 'Page'} ${which || 0} of ${pageCount})`)]));
  }
  const tree = { type: 'root' as const, children: blocks };
  return compressed({ tree, metadata: { ...metadata, title }, removed, warnings, pageCount }, options);
};
