import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { MAX_FILE_BYTES } from './limits.ts';

export interface DecodeOptions {
  /** The user's choice, such as `gbk`. Only a byte order mark outranks it. */
  encoding?: string | undefined;
  /** The label that a server or the file itself gives. */
  declared?: string | undefined;
}

export interface ReadAs {
  /** Its name in the Encoding Standard. */
  encoding: string;
  /** The encoding is a close guess, or some bytes are not valid in it. */
  encodingUnsure: boolean;
}

export interface Decoded extends ReadAs {
  text: string;
}

/** The detector's names that are not labels of the Encoding Standard. */
const LABELS: Record<string, string> = {
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  CP932: 'shift_jis',
  CP949: 'euc-kr',
  CP874: 'windows-874',
  MacRoman: 'macintosh',
  MacCyrillic: 'x-mac-cyrillic',
  'iso8859-16': 'iso-8859-16',
};
/** An encoding with this share of the best one's confidence is as likely. */
const CLOSE = 0.98;
/** Where a few bytes say next to nothing, the commonest encoding is the best guess. */
const PRIOR = { label: 'windows-1252', confidence: 0.05 };

export function decode(bytes: Uint8Array, { encoding, declared = '' }: DecodeOptions = {}): Decoded {
  const chosen = getBOMEncoding(bytes) ?? encoding;
  if (chosen) return decodeAs(bytes, chosen);
  // Valid UTF-8 is no accident, and a page that was saved again often still declares its former encoding.
  const utf8 = decodeAs(bytes, 'utf-8');
  // UTF-16 and ISO-2022 can pass for it, but have zeros or escapes.
  if (!utf8.encodingUnsure && !utf8.text.includes('\0') && !utf8.text.includes('\x1b$')) return utf8;
  if (normalizeEncoding(declared)) return decodeAs(bytes, declared);
  return utf8.encodingUnsure && isMostlyValid(utf8.text) ? utf8 : detect(bytes);
}

function decodeAs(bytes: Uint8Array, label: string): Decoded {
  const strict = new TextDecoder(label, { fatal: true });
  try {
    return { text: strict.decode(bytes), encoding: strict.encoding, encodingUnsure: false };
  } catch {
    return { text: new TextDecoder(label).decode(bytes), encoding: strict.encoding, encodingUnsure: true };
  }
}

/** The detector rules UTF-8 out for one bad byte, and its next guess would garble all the rest. */
function isMostlyValid(text: string): boolean {
  const beyondAscii = text.replace(/\p{ASCII}+/gu, '');
  return beyondAscii.replaceAll('\ufffd', '').length * 3 > beyondAscii.length * 2;
}

function detect(bytes: Uint8Array): Decoded {
  const guesses = chardet.detectAll(bytes, { maxBytes: MAX_FILE_BYTES, ignoreThreshold: true });
  const readable = guesses.flatMap(({ encoding: name, confidence }) => {
    const label = name && normalizeEncoding(LABELS[name] ?? name);
    return label && label !== 'replacement' ? [{ label, confidence }] : [];
  });
  const best =
    ((readable[0]?.confidence ?? 0) < PRIOR.confidence && readable.find(({ label }) => label === PRIOR.label)) ||
    readable[0];
  if (!best) throw new TypeError('The file is not text: it is binary, or in an encoding that FeedMark does not read.');
  const decoded = decodeAs(bytes, best.label);
  const isWeak = best.confidence < chardet.MINIMUM_THRESHOLD || best.confidence < (guesses[0]?.confidence ?? 0);
  const hasRival = readable.some(
    ({ label, confidence }) => confidence >= best.confidence * CLOSE && decodeAs(bytes, label).text !== decoded.text,
  );
  return { ...decoded, encodingUnsure: decoded.encodingUnsure || isWeak || hasRival };
}
