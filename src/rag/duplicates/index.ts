import type { FeedDocument } from '../../document/tree.ts';
import { type Chunk, type ChunkOptions, chunk } from '../chunk/index.ts';
import { Batch, type Repeat } from './batch.ts';
import { batchPage, withFingerprint } from './prepare.ts';

export type { Repeat };

/** Chunks many documents, leaving out duplicate pages, duplicate chunks and each site's template. */
export function chunkBatch(
  documents: (FeedDocument & { file?: string })[],
  options: Omit<ChunkOptions, 'file'>,
): { chunks: Chunk[]; repeats: Repeat[] } {
  const repeats: Repeat[] = [];
  const batch = new Batch((repeat) => repeats.push(repeat));
  const pages = batch.distinctPages(documents.map((document) => batchPage(document, document.file)));
  const chunks = pages.flatMap((page) =>
    batch.distinctChunks(page.source, chunk(page, { ...options, file: page.source }).map(withFingerprint)),
  );
  return { chunks, repeats };
}
