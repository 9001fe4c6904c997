// An HTTP response as a crawler stored it, which is looser than any parser of live traffic allows.
import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { brotliDecompressSync, inflateRawSync, inflateSync } from 'node:zlib';
import { MAX_FILE_BYTES } from '../../text/limits.ts';
import type { ByteReader } from './byte-reader.ts';
import { collect, unzipped } from './bytes.ts';

/** A first line and its header fields, by their names in lower case. WARC records start the same way. */
export interface Head {
  start: string;
  fields: Map<string, string>;
}

const LONGEST_HEAD = 1024 * 1024;
const CHUNK_SIZE = /^(?:\r?\n)?([\da-f]{1,8})[ \t]*(?:;[^\n]*)?\r?\n/i;
const LONGEST_CHUNK_LINE = 256;

/** Nothing if no blank line ends it. */
export async function readHead(reader: ByteReader): Promise<Head | undefined> {
  let text = '';
  for (let line = ''; !/^\r?\n/.test(line); text += line) {
    line = await reader.line(LONGEST_HEAD - text.length);
    if (!line.endsWith('\n')) return undefined;
  }
  const [start = '', ...lines] = text.split(/\n(?![ \t])/);
  const fields = lines.map((line) => line.split(/:(.*)/s));
  return { start, fields: new Map(fields.map(([name = '', value = '']) => [name.trim().toLowerCase(), value.trim()])) };
}

/** The final response's head, after any such as "103 Early Hints". */
export async function readResponseHead(reader: ByteReader): Promise<Head & { status: number }> {
  for (;;) {
    const head = await readHead(reader);
    const status = Number(/^HTTP\/[\d.]+ +(\d{3})/i.exec(head?.start ?? '')?.[1]);
    if (!head || !status) throw new Error('Its HTTP headers are damaged.');
    if (status >= 200) return { ...head, status };
  }
}

/** The content of a body, and whether all of it is there. A crawler may have undone a coding and kept its header. */
export async function decodeBody(
  stored: Uint8Array,
  { fields, status }: Head & { status: number },
): Promise<{ bytes: Uint8Array; isWhole: boolean }> {
  const chunked = /chunked/i.test(fields.get('transfer-encoding') ?? '') ? joinChunks(stored) : undefined;
  const body = chunked?.bytes ?? stored;
  const [, last, total] = /^bytes 0-(\d+)\/(\d+)$/i.exec(fields.get('content-range') ?? '') ?? [];
  const isWhole =
    (status !== 206 || Number(last) + 1 === Number(total)) &&
    (chunked?.isWhole ?? !(Number(fields.get('content-length')) > stored.length));
  const coding = isUtf8(body) ? '' : (fields.get('content-encoding') ?? '').toLowerCase();
  const limit = { maxOutputLength: MAX_FILE_BYTES + 1 };
  if (coding === 'br') return { bytes: brotliDecompressSync(body, limit), isWhole };
  // Some servers leave out the zlib header, whose first byte ends in 8.
  if (coding === 'deflate')
    return { bytes: ((body[0] ?? 0) % 16 === 8 ? inflateSync : inflateRawSync)(body, limit), isWhole };
  return { bytes: await collect(await unzipped(Readable.from([body])), { type: fields.get('content-type') }), isWhole };
}

/** Nothing if the body does not start as a chunk. */
function joinChunks(body: Uint8Array): { bytes: Uint8Array; isWhole: boolean } | undefined {
  const chunks: Uint8Array[] = [];
  for (let at = 0; ; ) {
    const [line, digits = ''] =
      CHUNK_SIZE.exec(String.fromCharCode(...body.subarray(at, at + LONGEST_CHUNK_LINE))) ?? [];
    const size = Number.parseInt(digits, 16);
    if (!line && at === 0) return undefined;
    if (!line || size === 0) return { bytes: Buffer.concat(chunks), isWhole: size === 0 };
    at += line.length + size;
    chunks.push(body.subarray(at - size, at));
  }
}
