import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import { dublinCore, parseXml, readWhole, unpack } from './archive.ts';
import type { Reader } from './reader.ts';
import { ReadError } from './report.ts';

const CODE_STYLES = ['Source Code', 'Code', 'Code Block', 'HTML Preformatted', 'Preformatted Text', 'macro'];
const STYLE_MAP = [
  "p[style-name='Title'] => h1.title:fresh",
  ...CODE_STYLES.map((name) => `p[style-name='${name}'] => pre:separator('\\n')`),
  ...['Verbatim Char', 'HTML Code', 'Source Text', 'Code Char'].map((name) => `r[style-name='${name}'] => code`),
  ...['Quote', 'Intense Quote', 'Block Text', 'Quotations'].map(
    (name) => `p[style-name='${name}'] => blockquote > p:fresh`,
  ),
  'comment-reference => sup',
];

/** An encrypted document is no ZIP, but a compound file that holds one. So is the older `.doc`. */
const isCompoundFile = (bytes: Uint8Array) => bytes[0] === 0xd0 && bytes[1] === 0xcf;

export const readDocx: Reader = async ({ bytes, url = '' }, host, options) => {
  if (isCompoundFile(bytes)) throw new ReadError('protected');
  const files = unpack(bytes, 'DOCX');
  // Packed again, so that only what was measured against the limit is read.
  const { buffer } = zipSync(files, { level: 0 });
  const { value } = await mammoth
    // Its build for Node takes the first name, and that for browsers the second.
    .convertToHtml({ buffer, arrayBuffer: buffer } as { arrayBuffer: ArrayBuffer }, {
      styleMap: STYLE_MAP,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    })
    .catch((cause) => {
      throw new ReadError('damaged', 'DOCX', { cause });
    });
  const document = host.parseHtml(`<!doctype html><body>${value}`);
  const metadata = dublinCore(parseXml(files['docProps/core.xml'] ?? new Uint8Array(), host), url);
  // The stored title is often left over from a template.
  const title = document.querySelector('h1.title');
  if (title?.textContent) metadata.title = title.textContent;
  title?.remove();
  return readWhole(document, metadata, options);
};
