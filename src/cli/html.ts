import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { parseDom } from '../readers/dom.ts';
import { asHtml, decodeMarkup } from '../readers/markup.ts';
import type { Host } from '../readers/reader.ts';

/** Parses HTML as a browser would, but runs no script and fetches nothing. `charset` is what a server says of the bytes. */
export function parseHtml(input: Uint8Array | string, charset?: string): Document {
  return parseDom(asHtml(typeof input === 'string' ? input : decodeMarkup(input, { declared: charset }).text));
}

/** What `readFile` needs of Node. */
export const nodeHost: Host = {
  readCmap: (file) => readFile(createRequire(import.meta.url).resolve(`pdfjs-dist/cmaps/${file}`)),
};
