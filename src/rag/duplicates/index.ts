import type { FeedDocument } from '../../document/tree.ts';
import { type Chunk, type ChunkOptions, chunk } from '../chunk/index.ts';
import { Batch, type Repeat } from './batch.ts';
import { batchPage, withFingerprint } from './prepare.ts';

export type { Repeat };

export interface BatchOptions extends Omit<ChunkOptions, 'file'> {
  /** Also leaves out near-duplicate pages, shared chunks and site templates, and with them the facts that differ. */
  dropSimilar?: boolean | undefined;
}

/** Chunks many documents, leaving out each page that is identical to an earlier one. */
export function chunkBatch(
  documents: (FeedDocument & { file?: string })[],
  { dropSimilar = false, ...options }: BatchOptions,
): { chunks: Chunk[]; repeats: Repeat[] } {
  const repeats: Repeat[] = [];
  const batch = new Batch((repeat) => repeats.push(repeat), dropSimilar);
  const pages = batch.distinctPages(documents.map((document) => batchPage(document, document.file ?? '', dropSimilar)));
  const chunks = pages.flatMap((page) => {
    const all = chunk(page, { ...options, file: page.source });
    return dropSimilar ? batch.distinctChunks(page.source, all.map(withFingerprint)) : all;
  });
  return { chunks, repeats };
}
