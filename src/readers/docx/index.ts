import { type Unzipped, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { dublinCore, parseXml, readWhole, unpack } from '../archive.ts';
import { parseDom } from '../dom.ts';
import type { Reader } from '../reader.ts';
import { pageRemoval, ReadError } from '../report.ts';
import { MARKS, prepare } from './prepare.ts';

const CODE_STYLES = ['Source Code', 'Code', 'Code Block', 'HTML Preformatted', 'Preformatted Text', 'macro'];
const STYLE_MAP = [
  "p[style-name='Title'] => h1.title:fresh",
  ...CODE_STYLES.map((name) => `p[style-name='${name}'] => pre:separator('\\n')`),
  ...['Verbatim Char', 'HTML Code', 'Source Text', 'Code Char'].map((name) => `r[style-name='${name}'] => code`),
  ...['Quote', 'Intense Quote', 'Block Text', 'Quotations'].map(
    (name) => `p[style-name='${name}'] => blockquote > p:fresh`,
  ),
  'comment-reference => sup',
  ...MARKS.map((mark) => `r.feedmark-${mark} => span.${mark}`),
];

/** An encrypted document is no ZIP, but a compound file that holds one. So is the older `.doc`. */
const isCompoundFile = (bytes: Uint8Array) => bytes[0] === 0xd0 && bytes[1] === 0xcf;

async function toHtml(files: Unzipped) {
  const { formulas, margins } = prepare(files);
  const { buffer } = zipSync(files, { level: 0 });
  // Its build for Node takes the first name, and that for browsers the second.
  const { value } = await mammoth.convertToHtml({ buffer, arrayBuffer: buffer } as { arrayBuffer: ArrayBuffer }, {
    styleMap: STYLE_MAP,
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  const html = value
    .replace(/<span class="formula">([\d ]+)<\/span>/g, (_, list: string) =>
      list.replace(/(\d+) /g, (_, index) => formulas[index] ?? ''),
    )
    .replaceAll('<span class="hidden">', '<span hidden>');
  return { html, margins };
}

/** Markdown counts `1.` and `2.` itself. Any other label stays in the text, where the list's own would only mislead. */
function numberItems(document: Document): void {
  for (const label of Array.from(document.querySelectorAll('li > span.number:first-child'))) {
    const [item, number] = [label.parentElement as Element, /^(\d+)[.)、] $/.exec(label.textContent ?? '')?.[1]];
    const list = item.parentElement as Element;
    if (number && list.localName === 'ol') {
      item.setAttribute('value', number);
      label.remove();
    } else if (list.localName === 'ol') {
      const bulleted = document.createElement('ul');
      for (const node of Array.from(list.childNodes)) bulleted.appendChild(node);
      list.replaceWith(bulleted);
    }
  }
}

export const readDocx: Reader = async ({ bytes, url = '' }, _host, options) => {
  if (isCompoundFile(bytes)) throw new ReadError('protected');
  const files = unpack(bytes, 'DOCX');
  const { html, margins } = await toHtml(files).catch((cause) =>
    Promise.reject(new ReadError('damaged', 'DOCX', { cause })),
  );
  const document = parseDom(`<!doctype html><body>${html}`);
  numberItems(document);
  const metadata = dublinCore(parseXml(files['docProps/core.xml'] ?? new Uint8Array()), url);
  // The stored title is often left over from a template.
  const title = document.querySelector('h1.title');
  if (title?.textContent) metadata.title = title.textContent;
  title?.remove();
  const reading = readWhole(document, metadata, options);
  return { ...reading, removed: [...margins.map((text) => pageRemoval('header', 1, text)), ...reading.removed] };
};
