// Any file as a clip, through the table of readers. It runs in the worker.
import { cleanMetadata } from '../../document/clean.ts';
import { LimitError } from '../../document/limits.ts';
import { resolveOutput } from '../../document/options.ts';
import { serialize } from '../../document/serialize/index.ts';
import {
  type FileSource,
  type Host,
  ReadError,
  type Reading,
  type ReadOptions,
  readFile,
} from '../../readers/index.ts';
import type { Removal, TreeClip } from '../clip.ts';
import { causeOf, Failure, type FailureCode } from '../failure.ts';

export const host: Host = {
  // Put there by scripts/cmaps.ts.
  readCmap: async (file) => new Uint8Array(await (await fetch(`/cmaps/${encodeURIComponent(file)}`)).arrayBuffer()),
};

const FAILURES: Record<ReadError['code'], FailureCode> = {
  'needs-password': 'needsPassword',
  'wrong-password': 'wrongPassword',
  protected: 'protectedFile',
  damaged: 'damagedFile',
  'bad-range': 'badRange',
  'past-end': 'pastEnd',
};

export function failureOf(error: unknown): Error {
  if (error instanceof ReadError) return new Failure(FAILURES[error.code], error.detail);
  return error instanceof LimitError ? error : new Failure('unreadableFile', causeOf(error).detail);
}

function removalOf(removed: Reading['removed'][number], id: number, name: string): Removal {
  if ('id' in removed) return removed;
  const { reason, text } = removed;
  return {
    id,
    path: 'page' in removed ? `${name}#page=${removed.page}` : `${name}:${removed.line}`,
    tag: '',
    reason: reason === 'hidden' || reason === 'image' ? reason : `text-${reason}`,
    score: 0,
    excerpt: text,
    text,
    size: text.length,
    links: 0,
  };
}

export async function clipFile(
  file: FileSource & { name: string },
  options: ReadOptions,
): Promise<TreeClip & Pick<Reading, 'encoding'>> {
  const title = file.name.replace(/\.\w+$/, '');
  const reading = await readFile(file, host, options).catch((error) => Promise.reject(failureOf(error)));
  const { tree, encoding, pageCount } = reading;
  if (tree.children.length === 0 && !reading.metadata.title) throw new Failure('empty');
  const metadata = cleanMetadata({ ...reading.metadata, title: reading.metadata.title || title });
  return {
    markdown: serialize({ tree, metadata }, resolveOutput(options)),
    tree,
    metadata,
    warnings: [
      ...reading.warnings,
      ...(reading.encodingUnsure ? [{ code: 'encoding' as const, values: [encoding ?? ''] }] : []),
    ],
    removed: reading.removed.map((removed, id) => removalOf(removed, id, file.name)),
    ...(encoding && { encoding }),
    ...(pageCount && { pageCount }),
  };
}
