import { compress } from '../document/compress/index.ts';
import { type OutputOptions, resolveOutput } from '../document/options.ts';
import type { FeedDocument } from '../document/tree.ts';
import { cleanUrl } from '../document/url.ts';
import { detectLanguage } from '../text/language.ts';
import type { Reading } from './reader.ts';
import { pageRemoval } from './report.ts';

export function withLanguage<Document extends FeedDocument>(document: Document): Document {
  const language = document.metadata.language || detectLanguage(document.tree);
  return language ? { ...document, metadata: { ...document.metadata, language } } : document;
}

export function compressed(reading: Reading, options: OutputOptions): Reading {
  const images: string[] = [];
  const tree = compress(reading, resolveOutput(options), ({ alt, url }) => images.push(alt || cleanUrl(url)));
  const removed =
    images.length > 0 ? [...reading.removed, pageRemoval('image', 1, images.join('\n'))] : reading.removed;
  return withLanguage({ ...reading, tree, removed });
}
