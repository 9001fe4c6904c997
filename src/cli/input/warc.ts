import { createBrotliDecompress } from 'node:zlib';
import { type LimitReader, WARCParser, type WARCRecord } from 'warcio';
import { checkSize } from '../../text/limits.ts';
import { collect } from './bytes.ts';
import type { Passed, RawDocument } from './documents.ts';

const KINDS: Record<string, RawDocument['kind']> = {
  'text/html': 'html',
  'application/xhtml+xml': 'html',
  'text/plain': 'text',
  'text/markdown': 'markdown',
};
const WITH_CONTENT = new Set(['response', 'resource', 'conversion']);

/** Streams a crawl's pages. It throws where the file is cut short or stops being a WARC. */
export async function* readWarc(bytes: AsyncIterable<Uint8Array>, file: string): AsyncGenerator<RawDocument | Passed> {
  let records = 0;
  for await (const record of new WARCParser(bytes)) {
    records++;
    if (
      !record.warcHeaders.statusline.startsWith('WARC/') ||
      !/^\d+$/.test(record.warcHeader('Content-Length') ?? '')
    ) {
      throw new Error(`Record ${records} is damaged, so the rest of the crawl was not read.`);
    }
    // Headers come as Latin-1, and the format says UTF-8.
    const url = Buffer.from(record.warcTargetURI ?? '', 'latin1').toString();
    const unread = record.reader as LimitReader;
    const page = WITH_CONTENT.has(record.warcType) && /^https?:/i.test(url) && (await pageOf(record, url, file));
    // The parser's own way to skip never ends on a file that is cut short.
    for await (const _ of unread);
    if (unread.limit > 0) throw new Error(`The crawl is cut short in record ${records}.`);
    if (page) yield page;
  }
}

async function pageOf(record: WARCRecord, url: string, file: string): Promise<RawDocument | Passed> {
  const name = `${file} (${url})`;
  const http = record.httpHeaders;
  if (http && !String(http.statusCode).startsWith('2')) return { name, leftOut: 'HTTP status' };
  const header = (http ? http.headers.get('Content-Type') : record.warcContentType) ?? '';
  const type = header.split(/[;,]/)[0]?.trim().toLowerCase() ?? '';
  const kind = KINDS[type];
  if ((type && !kind) || url.endsWith('/robots.txt')) return { name, leftOut: 'not a page' };
  try {
    checkSize(record.warcContentLength);
    const charset = /charset=["']?([\w-]+)/i.exec(header)?.[1];
    const bytes = await collect(record);
    return {
      name,
      kind,
      url,
      charset,
      crawled: true,
      bytes: await decompress(bytes, http?.headers.get('Content-Encoding')),
    };
  } catch (error) {
    return { name, error };
  }
}

/** The parser undoes gzip and deflate only. */
async function decompress(bytes: Uint8Array, encoding: string | null | undefined): Promise<Uint8Array> {
  if (encoding === 'zstd') throw new Error('It is compressed with zstd, which FeedMark does not read.');
  return encoding === 'br' ? collect(createBrotliDecompress().end(bytes)) : bytes;
}
