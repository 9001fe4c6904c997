import { plainText } from '../../document/text.ts';
import { toMarkdown } from '../../document/to-markdown.ts';
import type { FeedDocument } from '../../document/tree.ts';
import { cleanUrl } from '../../document/url.ts';
import type { Chunk } from '../chunk/index.ts';
import type { BatchPage } from './batch.ts';
import { type Fingerprint, fingerprint } from './fingerprint.ts';

/** A document's part in a batch. Without a URL, its site is the folder of its `file`, if that is a saved page. */
export function batchPage({ tree, metadata }: FeedDocument, file: string, dropSimilar: boolean): BatchPage {
  const host = URL.canParse(metadata.url) ? new URL(metadata.url).host : '';
  const folder = /\.x?html?(\.gz)?$/i.test(file) ? `/${file.slice(0, file.search(/[^/\\]*$/))}` : '';
  // A title, a date, a link or a ticked box tells two pages apart. Their own addresses do not.
  const written = toMarkdown({ tree, metadata: { ...metadata, url: '' } }, { frontMatter: true, images: 'url' });
  return {
    tree,
    metadata,
    source: cleanUrl(metadata.url) || file,
    site: host || folder,
    fingerprint: fingerprint(written, dropSimilar ? plainText(tree) : ''),
  };
}

/** Prose is compared without its heading path. Code and tables that differ in one value are different. */
export function withFingerprint(chunk: Chunk): [Chunk, Fingerprint] {
  const { title_path: path, chunk_type: type } = chunk.metadata;
  if (type === 'text' || type === 'list') {
    const prose = fingerprint(path.length > 0 ? chunk.text.slice(chunk.text.indexOf('\n\n') + 2) : chunk.text);
    if (prose.signature) return [chunk, prose];
  }
  return [chunk, { hash: chunk.metadata.hash }];
}
