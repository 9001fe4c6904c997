// Puts a page from disk into a corpus, as one file with its stylesheets.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { JSDOM } from 'jsdom';

/** With the sheets that it imports. One that is not on disk is left out. */
function stylesheet(path: string): string {
  if (!existsSync(path)) return '';
  return readFileSync(path, 'utf8').replace(/@import url\(["']?([\w./-]+)["']?\);/g, (_, other) =>
    stylesheet(join(dirname(path), other)),
  );
}

/** `root` is the folder that the site's absolute paths start from. */
export function readSaved(path: string, root: string): { html: string; document: Document } {
  const dom = new JSDOM(readFileSync(path));
  const { document } = dom.window;
  const sheets = [...document.querySelectorAll('link[rel=stylesheet][href]:not([media=print])')]
    .map((link) => (link.getAttribute('href') as string).split('?')[0] as string)
    .map((href) => stylesheet(join(href.startsWith('/') ? root : dirname(path), href)));
  return { document, html: dom.serialize().replace('</head>', () => `<style>${sheets.join('\n')}</style></head>`) };
}

export function addPage(
  corpus: string,
  id: string,
  page: { html: string; url: string; type: string; mainText: string },
): void {
  const truth = { url: page.url, _internal: { page_type: page.type }, ground_truth: { main_content: page.mainText } };
  for (const part of ['html', 'ground-truth']) mkdirSync(join(corpus, part), { recursive: true });
  writeFileSync(join(corpus, 'html', `${id}.html.gz`), gzipSync(page.html));
  writeFileSync(join(corpus, 'ground-truth', `${id}.json`), JSON.stringify(truth));
}
