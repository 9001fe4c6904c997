import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { checkSize } from '../../text/limits.ts';
import { STANDARD_INPUT } from './files.ts';

type Bytes = AsyncIterable<Uint8Array>;

const HEAD_LENGTH = 8;

/** The file's bytes, unzipped if they are gzip, and the first few of them as text. */
export async function open(path: string): Promise<{ head: string; bytes: Bytes }> {
  const raw = await peek(path === STANDARD_INPUT ? process.stdin : createReadStream(path));
  // Either stream's error reaches the reader of the last one.
  return raw.head.startsWith('\x1f\x8b') ? peek(pipeline(Readable.from(raw.bytes), createGunzip(), () => {})) : raw;
}

async function peek(stream: Readable): Promise<{ head: string; bytes: Bytes }> {
  const first: Buffer[] = [];
  const rest = stream[Symbol.asyncIterator]();
  while (Buffer.concat(first).length < HEAD_LENGTH) {
    const { done, value } = await rest.next();
    if (done) break;
    first.push(value);
  }
  async function* bytes() {
    try {
      yield* first;
      yield* rest;
    } finally {
      stream.destroy();
    }
  }
  return { head: Buffer.concat(first).toString('latin1', 0, HEAD_LENGTH), bytes: bytes() };
}

/** Stops as soon as the size limit is passed. */
export async function collect(bytes: Bytes): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of bytes) {
    size += piece.length;
    checkSize(size);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
