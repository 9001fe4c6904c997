import { compress } from './compress/index.ts';
import { type OutputOptions, resolveOutput } from './options.ts';
import { serialize } from './serialize/index.ts';
import type { FeedDocument } from './tree.ts';

/** Compresses and writes a document from any reader. */
export function toMarkdown(document: FeedDocument, options?: OutputOptions): string {
  const settings = resolveOutput(options);
  return serialize({ ...document, tree: compress(document, settings) }, settings);
}
