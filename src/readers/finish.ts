import { compress } from '../document/compress/index.ts';
import { type OutputOptions, resolveOutput } from '../document/options.ts';
import type { FeedDocument } from '../document/tree.ts';
import { detectLanguage } from '../text/language.ts';

export function withLanguage<Document extends FeedDocument>(document: Document): Document {
  const language = document.metadata.language || detectLanguage(document.tree);
  return language ? { ...document, metadata: { ...document.metadata, language } } : document;
}

export function compressed<Document extends FeedDocument>(document: Document, options: OutputOptions): Document {
  return withLanguage({ ...document, tree: compress(document, resolveOutput(options)) });
}
