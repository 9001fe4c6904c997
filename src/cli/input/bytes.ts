import { createGunzip } from 'node:zlib';
import { type Kind, kindOf } from '../../readers/kinds.ts';
import { checkFileSize } from '../../readers/limits.ts';
import type { FileSource } from '../../readers/reader.ts';
import { checkSize } from '../../text/limits.ts';
import { ByteReader, type Bytes } from './byte-reader.ts';

const GZIP = /^1f8b/;
const ZSTD = /^(?:28b52ffd|5.2a4d18)/;
/** The frame in which a `.warc.zst` carries its dictionary. */
const ZSTD_DICTIONARY = '5d2a4d18';
/** Four bytes of zstd can stand for 128 KB. */
const ZSTD_STEP = 1024;
const SNIFFED_BYTES = 4096;
const ALL_TEXT = new Set<Kind>(['html', 'text', 'markdown', 'subtitles']);

/** The bytes, unzipped if they are gzip or zstd. */
export async function unzipped(bytes: Bytes): Promise<ByteReader> {
  const reader = new ByteReader(bytes);
  const magic = (await reader.peek(4)).toString('hex');
  if (magic === ZSTD_DICTIONARY) throw new Error('It is compressed with a zstd dictionary; unpack it first.');
  if (ZSTD.test(magic)) return new ByteReader(unzstd(reader));
  return GZIP.test(magic) ? new ByteReader(gunzip(reader)) : reader;
}

/** zlib reads member after member, but takes zero padding for the end of the file. */
async function* gunzip(reader: ByteReader): Bytes {
  while (await reader.skip(0)) {
    const stream = createGunzip();
    const feed = async () => {
      let fed = 0;
      for (let piece = await reader.next(); piece; piece = await reader.next()) {
        await new Promise((resolve) => stream.write(piece, resolve));
        fed += piece.length;
        if (stream.bytesWritten < fed) return reader.unread(piece.subarray(stream.bytesWritten - fed));
      }
      stream.end();
    };
    const feeding = feed().catch((error) => stream.destroy(error));
    yield* stream;
    await feeding;
  }
}

async function* unzstd(reader: ByteReader): Bytes {
  const blocks: Uint8Array[] = [];
  const stream = new (await import('fzstd')).Decompress((block) => blocks.push(block));
  for (let isLast = false; !isLast; yield* blocks.splice(0)) {
    const piece = await reader.next();
    isLast = !piece;
    if (piece) reader.unread(piece.subarray(ZSTD_STEP));
    try {
      stream.push(Uint8Array.from(piece?.subarray(0, ZSTD_STEP) ?? []), isLast);
    } catch (cause) {
      throw new Error(`The zstd data is damaged or cut short (${(cause as Error).message}).`);
    }
  }
}

/** Stops as soon as the size limit for this kind of file is passed. */
export async function collect(reader: ByteReader, file: Omit<FileSource, 'bytes'>): Promise<Uint8Array> {
  const check = ALL_TEXT.has(kindOf({ ...file, bytes: await reader.peek(SNIFFED_BYTES) })) ? checkSize : checkFileSize;
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of reader) {
    size += piece.length;
    check(size);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
