import { isUtf8 } from 'node:buffer';
import domino from '@mixmark-io/domino';
import { decodeBuffer } from 'encoding-sniffer';
import { LimitError } from '../document/limits.ts';
import { detectEncoding } from '../text/decode.ts';
import { checkSize } from '../text/limits.ts';

/** The parser's time grows with the square of the depth. Chromium's own parser stops nesting at 512. */
export const MAX_HTML_DEPTH = 2000;
const TOKENS_BETWEEN_CHECKS = 2000;

/**
 * Parses HTML as a browser would, but runs no script and fetches nothing.
 * `charset` is what a server or a user says of the bytes.
 */
export function parseHtml(input: Uint8Array | string, charset?: string): Document {
  checkSize(input.length);
  const parser = domino.createIncrementalHTMLParser();
  parser.end(typeof input === 'string' ? input : decodeHtml(input, charset));
  let tokens = 0;
  let more = true;
  while (more) {
    more = parser.process(() => ++tokens % TOKENS_BETWEEN_CHECKS === 0);
    if (openDepth(parser.document()) > MAX_HTML_DEPTH) {
      throw new LimitError(`The page nests deeper than the limit of ${MAX_HTML_DEPTH} elements.`);
    }
  }
  return parser.document();
}

function decodeHtml(bytes: Uint8Array, charset: string | undefined): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // A page that was saved again often still declares the encoding that it had before.
  if (isUtf8(bytes) && !bytes.subarray(0, 4).includes(0)) return decodeBuffer(buffer, { userEncoding: 'utf-8' });
  return decodeBuffer(buffer, { transportLayerEncodingLabel: charset, defaultEncoding: detectEncoding(bytes) });
}

/** How deep the place is where the parser is adding nodes. */
function openDepth(document: Document): number {
  let depth = 0;
  for (let node: Node | null = document; node; depth++) {
    const last: Node | null = (node.nodeName === 'TEMPLATE' ? (node as HTMLTemplateElement).content : node).lastChild;
    // What does not belong in a table is put before it.
    node = last?.nodeName === 'TABLE' && !last.lastChild ? last.previousSibling : last;
  }
  return depth;
}
