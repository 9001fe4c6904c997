import { createReadStream } from 'node:fs';
import type { FileSource } from '../../readers/reader.ts';
import { collect, unzipped } from './bytes.ts';
import { CRAWL_NAME, type Source, STANDARD_INPUT, unzippedName } from './files.ts';
import { readWarc } from './warc.ts';

/** One document's bytes, with what is known about them. */
export interface RawDocument {
  /** What messages call it: its path, or its URL in a crawl. */
  name: string;
  file: FileSource;
  /** The same however its path is spelled. */
  key?: string | undefined;
  isCrawled?: boolean;
  /** Only some of its bytes were stored. */
  isPartial?: boolean;
  /** The bytes are a document that has been read already, as `node:v8` serializes it. */
  isRead?: boolean;
}

/** A record that is not a page, or something that could not be read. */
export type Passed = { name: string } & ({ leftOut: string } | { error: unknown });

/** The one document of a file, or those of a crawl as they are read. */
export async function* documentsOf({ path, key, load }: Source): AsyncGenerator<RawDocument | Passed> {
  if (load) return yield await load();
  const name = path === STANDARD_INPUT ? 'stdin' : path;
  const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  try {
    const reader = await unzipped(stream);
    if (/^WARC\/\d/.test(String(await reader.peek(6)))) return yield* readWarc(reader, name);
    const file = { name: unzippedName(path) };
    if (CRAWL_NAME.test(file.name)) throw new Error('The file does not start with a WARC record.');
    yield { name, key, file: { ...file, bytes: await collect(reader, file) } };
  } catch (error) {
    yield { name, error };
  } finally {
    stream.destroy();
  }
}
