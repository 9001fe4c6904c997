import { isUtf8 } from 'node:buffer';
import domino from '@mixmark-io/domino';
import { decodeBuffer } from 'encoding-sniffer';
import { LimitError } from '../document/limits.ts';
import { detectEncoding } from '../text/decode.ts';
import { checkSize } from '../text/limits.ts';

/** Like Chromium's, the parser makes what nests deeper than this a row of siblings. */
const DEEPEST_ELEMENT = 512;
/** Its time still grows with the square of the depth that they stand for. */
const MAX_FLATTENED_NODES = 5000;
const STEPS_BETWEEN_CHECKS = 2000;

/**
 * Parses HTML as a browser would, but runs no script and fetches nothing.
 * `charset` is what a server or a user says of the bytes.
 */
export function parseHtml(input: Uint8Array | string, charset?: string): Document {
  checkSize(input.length);
  const parser = domino.createIncrementalHTMLParser();
  parser.end(typeof input === 'string' ? input : decodeHtml(input, charset));
  let steps = 0;
  while (parser.process(() => ++steps % STEPS_BETWEEN_CHECKS === 0)) checkDepth(parser.document());
  return parser.document();
}

function decodeHtml(bytes: Uint8Array, charset: string | undefined): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // A page that was saved again often still declares the encoding that it had before.
  if (isUtf8(bytes) && !bytes.subarray(0, 4).includes(0)) return decodeBuffer(buffer, { userEncoding: 'utf-8' });
  return decodeBuffer(buffer, { transportLayerEncodingLabel: charset, defaultEncoding: detectEncoding(bytes) });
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
