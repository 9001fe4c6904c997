import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { MAX_FILE_BYTES } from './limits.ts';

/** The detector's names for the encodings that we read, and their labels in the Encoding Standard. */
const LABELS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  // With a byte order mark, which then gives the byte order.
  'utf-16': 'utf-16le',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',

  cp1252: 'windows-1252',
};

/** The label of the most likely encoding. */
export function detectEncoding(bytes: Uint8Array): string {
  const options = { includeEncodings: Object.keys(LABELS), compatNames: false, maxBytes: MAX_FILE_BYTES };
  // Opening ASCII is no evidence, and the detector would take "BMW" for the signature of a bitmap.
  const first = bytes.findIndex((byte) => byte === 0 || byte > 0x7f);
  const label = first < 0 ? 'utf-8' : LABELS[chardet.detect(bytes.subarray(first & ~1), options).encoding ?? ''];
  if (!label) throw new TypeError('The file is not text: it is binary, or in an encoding that FeedMark does not read.');
  return label;
}

export function decode(bytes: Uint8Array, encoding = detectEncoding(bytes)): string {
  return legacyHookDecode(bytes, normalizeEncoding(encoding) ?? encoding);
}
