// Neither Node nor a worker has an HTML parser, and one parser gives the same result in both.
import domino from '@mixmark-io/domino';
import { LimitError, pastLimit } from '../document/limits.ts';
import { checkSize } from '../text/limits.ts';

/** Elements, attributes and texts. As many fit in a heap of 2 GB, with all that is made of them. */
const MAX_NODES = 1_500_000;
/** Code and comments, whose `<` opens nothing; a start tag; the end of a tag before text. */
const MARKUP = /<(script|style)\b.*?(?:<\/\1|$)|<!--.*?(?:-->|$)|<[a-z]([^<>]*)|>(?=[^<])/gis;
const ATTRIBUTE = /[^\s=/]+(?:=(?:"[^"]*"?|'[^']*'?|\S*))?/g;
/** Like Chromium's, the parser makes what nests deeper than this a row of siblings. */
const DEEPEST_ELEMENT = 512;
/** Its time still grows with the square of the depth that they stand for. */
const MAX_FLATTENED_NODES = 5000;
const STEPS_BETWEEN_CHECKS = 2000;

/** Runs no script and fetches nothing. */
export function parseDom(html: string): Document {
  checkSize(html.length);
  if (html.length > MAX_NODES) checkMarkup(html);
  const parser = domino.createIncrementalHTMLParser();
  parser.end(html);
  let steps = 0;
  while (parser.process(() => ++steps % STEPS_BETWEEN_CHECKS === 0)) {
    checkDepth(parser.document());
    // Unclosed formatting is opened again in every paragraph, so the parser can make more than the markup has.
    if (parser.document()._nextnid > MAX_NODES) throw pastLimit('nodes', MAX_NODES);
  }
  return parser.document();
}

/** Refuses a page before the parser has spent time and memory on it. */
function checkMarkup(html: string): void {
  let nodes = 0;
  for (const [, , tag = ''] of html.matchAll(MARKUP)) {
    nodes += 1 + (tag.replace(/^\S*/, '').match(ATTRIBUTE)?.length ?? 0);
    if (nodes > MAX_NODES) throw pastLimit('nodes', MAX_NODES);
  }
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
