// What a block's text looks like, in any script, from one pass over its start.

/** Enough to tell a sentence from a label; longer blocks are scaled from this sample. */
const SAMPLE = 72;

export interface Wording {
  /** A Chinese or Japanese character counts as half a word, and a letter of another script without spaces as a fifth. */
  words: number;
  /** Commas and full stops in the sample. */
  pauses: number;
  digits: number;
  hasCurrency: boolean;
  /** Hashes of the sample's words and signs in lower case; of character pairs where a script has no spaces. */
  opening: number[];
}

export const SEED = 0x1c9dc5;
/** Stays a small integer, which engines store without allocating. */
export const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) >> 2;

const MOST_PAIRS = 12;
const ANY_DIGIT = 48;

export function readWording(text: string): Wording {
  const sampled = Math.min(text.length, SAMPLE);
  const opening: number[] = [];
  let words = 0;
  let pauses = 0;
  let digits = 0;
  let hasCurrency = false;
  let ideographs = 0;
  let ideograph = 0;
  let unspaced = 0;
  let hash = SEED;

  for (let index = 0; index <= sampled; index++) {
    const code = index < sampled ? text.charCodeAt(index) : 32;
    if (code >= 97 && (code <= 122 || (code >= 0xc0 && code < 0x2000) || (code >= 0xac00 && code < 0xd7b0))) {
      hash = mix(hash, code);
      if (code > 122 && isUnspaced(code)) unspaced++;
    } else if (code >= 65 && code <= 90) hash = mix(hash, code + 32);
    else if (code >= 48 && code <= 57) {
      digits++;
      hash = mix(hash, ANY_DIGIT);
    } else {
      if (hash !== SEED) {
        words++;
        opening.push(hash);
        hash = SEED;
      }
      if (code === 32) continue;
      if (code >= 0x3040 && code < 0xa000) {
        if (ideographs++ < MOST_PAIRS && ideograph) opening.push(mix(mix(SEED, ideograph), code));
        ideograph = code;
      } else if (code === 44 || code === 0xff0c || code === 0x3001 || endsSentence(code)) pauses++;
      else {
        hasCurrency ||= isCurrency(code);
        opening.push(mix(SEED, code));
      }
    }
  }
  // An address or a formula has few words or none, but is still something to read.
  words = sampled && Math.ceil((Math.max(1, words + ideographs / 2, unspaced / 5) * text.length) / sampled);
  return { words, pauses, digits, hasCurrency, opening };
}

export const endsSentence = (code: number): boolean =>
  code === 46 || code === 33 || code === 63 || code === 0x3002 || code === 0xff01 || code === 0xff1f;

/** From Thai over Lao and Tibetan to Burmese, and Khmer. */
const isUnspaced = (code: number): boolean => (code >= 0xe00 && code < 0x10a0) || (code >= 0x1780 && code < 0x1800);

const isCurrency = (code: number): boolean =>
  code === 36 || code === 0xa3 || code === 0xa5 || code === 0xffe5 || (code >= 0x20a0 && code < 0x20c0);
