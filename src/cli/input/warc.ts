import { cleanUrl } from '../../document/url.ts';
import { declaredKind } from '../../readers/kinds.ts';
import { ByteReader, type Bytes } from './byte-reader.ts';
import { collect } from './bytes.ts';
import type { Passed, RawDocument } from './documents.ts';
import { decodeBody, readHead, readResponseHead } from './http.ts';

type Fields = Map<string, string>;

const WITH_CONTENT = new Set(['response', 'resource', 'conversion']);
/** Records that stand for a page which is stored elsewhere. */
const WITHOUT_PAGE = new Set(['revisit', 'continuation']);
const PADDING = [0, 10, 13];

/** Streams a crawl's pages. It throws where the file is cut short or stops being a WARC. */
export async function* readWarc(reader: ByteReader, file: string): AsyncGenerator<RawDocument | Passed> {
  for (let number = 1; await reader.skip(...PADDING); number++) {
    const head = await readHead(reader);
    const length = head?.fields.get('content-length') ?? '';
    if (!head?.start.startsWith('WARC/') || !/^\d+$/.test(length)) {
      throw new Error(`Record ${number} is damaged, so the rest of the crawl was not read.`);
    }
    let missing = Number(length);
    // The crawl's own failure ends the crawl, while a page's only skips the page.
    let failure: unknown;
    async function* counted(): Bytes {
      try {
        for await (const piece of reader.take(missing)) {
          missing -= piece.length;
          yield piece;
        }
      } catch (error) {
        failure = error;
      }
    }
    const block = new ByteReader(counted());
    const page = await pageOf(head.fields, block, file);
    while (await block.next());
    if (missing > 0) throw failure ?? new Error(`The crawl is cut short in record ${number}.`);
    if (page) yield page;
  }
}

async function pageOf(record: Fields, block: ByteReader, file: string): Promise<RawDocument | Passed | undefined> {
  const recordType = record.get('warc-type')?.toLowerCase() ?? '';
  // WARC 1.0 puts an address in angle brackets.
  const url = record.get('warc-target-uri')?.replace(/^<(.*)>$/, '$1') ?? '';
  const name = `${file} (${cleanUrl(url)})`;
  if (WITHOUT_PAGE.has(recordType)) return { name, leftOut: `${recordType} record` };
  if (!WITH_CONTENT.has(recordType)) return undefined;
  if (!/^https?:/i.test(url) || url.endsWith('/robots.txt')) return { name, leftOut: 'not a page' };
  try {
    const response = recordType === 'response' ? await readResponseHead(block) : undefined;
    if (response && response.status >= 300) return { name, leftOut: 'HTTP status' };
    const type = (response?.fields ?? record).get('content-type')?.split(',')[0];
    if (type && !declaredKind({ type })) return { name, leftOut: 'not a page' };
    const stored = await collect(block, { type });
    const { bytes, isWhole } = response ? await decodeBody(stored, response) : { bytes: stored, isWhole: true };
    const isPartial = !isWhole || record.has('warc-truncated') || record.has('warc-segment-number');
    return { name, file: { bytes, type, url }, isCrawled: true, isPartial };
  } catch (error) {
    return { name, error };
  }
}
