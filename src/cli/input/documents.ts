import { MARKDOWN_NAME } from '../../text/index.ts';
import { collect, open } from './bytes.ts';
import { type Source, STANDARD_INPUT } from './files.ts';

/** One document's bytes, with what is known about them. */
export interface RawDocument {
  /** What messages call it: its path, or its URL in a crawl. */
  name: string;
  bytes: Uint8Array;
  /** Absent where only the content can tell. */
  kind?: 'html' | 'text' | 'markdown' | 'chunks' | undefined;
  url?: string | undefined;
  charset?: string | undefined;
  crawled?: boolean;
}

/** A record that is not a page, or something that could not be read. */
export type Passed = { name: string } & ({ leftOut: string } | { error: unknown });

export const CRAWL_NAME = /\.(?:warc|wet)(?:\.gz)?$/i;

const KINDS: [RegExp, RawDocument['kind']][] = [
  [/\.(?:x?html?|shtml)$/i, 'html'],
  [MARKDOWN_NAME, 'markdown'],
  [/\.te?xt$/i, 'text'],
  [/\.jsonl$/i, 'chunks'],
];

/** The one document of a file, or those of a crawl as they are read. */
export async function* documentsOf({ path }: Source): AsyncGenerator<RawDocument | Passed> {
  const name = path === STANDARD_INPUT ? 'stdin' : path;
  try {
    const { head, bytes } = await open(path);
    if (/^WARC\/\d/.test(head)) return yield* (await import('./warc.ts')).readWarc(bytes, name);
    if (CRAWL_NAME.test(path)) throw new Error('The file does not start with a WARC record.');
    const kind = KINDS.find(([pattern]) => pattern.test(path.replace(/\.gz$/i, '')))?.[1];
    yield { name, kind, bytes: await collect(bytes) };
  } catch (error) {
    yield { name, error };
  }
}
