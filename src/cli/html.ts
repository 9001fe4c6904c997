import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import domino from '@mixmark-io/domino';
import { LimitError } from '../document/limits.ts';
import { asHtml, decodeMarkup } from '../readers/markup.ts';
import type { Host } from '../readers/reader.ts';
import { checkSize } from '../text/limits.ts';

/** Like Chromium's, the parser makes what nests deeper than this a row of siblings. */
const DEEPEST_ELEMENT = 512;
/** Its time still grows with the square of the depth that they stand for. */
const MAX_FLATTENED_NODES = 5000;
const STEPS_BETWEEN_CHECKS = 2000;

/** Parses HTML as a browser would, but runs no script and fetches nothing. `charset` is what a server says of the bytes. */
export function parseHtml(input: Uint8Array | string, charset?: string): Document {
  return parse(asHtml(typeof input === 'string' ? input : decodeMarkup(input, { declared: charset }).text));
}

/** What `readFile` needs of Node. */
export const nodeHost: Host = {
  parseHtml: parse,
  readCmap: (file) => readFile(createRequire(import.meta.url).resolve(`pdfjs-dist/cmaps/${file}`)),
};

function parse(html: string): Document {
  checkSize(html.length);
  const parser = domino.createIncrementalHTMLParser();
  parser.end(html);
  let steps = 0;
  while (parser.process(() => ++steps % STEPS_BETWEEN_CHECKS === 0)) checkDepth(parser.document());
  return parser.document();
}

/** Looks at the place where the parser is adding nodes. */
function checkDepth(document: Document): void {
  let node: Node | null = document;
  for (let depth = 0; node && depth <= DEEPEST_ELEMENT; depth++) node = node.lastChild;
  for (let passed = 0; node && passed < MAX_FLATTENED_NODES; passed++) node = node.previousSibling;
  if (node) {
    throw new LimitError(
      `The page is past the nesting limit: over ${MAX_FLATTENED_NODES} nodes lie more than ${DEEPEST_ELEMENT} elements deep.`,
    );
  }
}
