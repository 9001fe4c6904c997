// What a block's text looks like, in any script, from one pass over its start.

/** Enough to tell a sentence from a label; longer blocks are scaled from this sample. */
const SAMPLE = 160;
const OPENING_WORDS = 14;

export interface Wording {
  /** A Chinese or Japanese character counts as half a word. */
  words: number;
  /** Counts in the sample, which is `sampled` characters long. */
  sampled: number;
  pauses: number;
  stops: number;
  digits: number;
  capitals: number;
  symbols: number;
  ideographs: number;
  /** Hashes of the first words in lower case; of character pairs where a script has no spaces. */
  opening: number[];
}

/** Stays a small integer, which engines store without allocating. */
export const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) >> 2;
export const SEED = 0x1c9dc5;

const DIGIT = 48;

export function readWording(text: string): Wording {
  const sampled = Math.min(text.length, SAMPLE);
  const opening: number[] = [];
  let words = 0;
  let pauses = 0;
  let stops = 0;
  let digits = 0;
  let capitals = 0;
  let symbols = 0;
  let ideographs = 0;
  let hash = SEED;
  let ideograph = 0;

  for (let index = 0; index <= sampled; index++) {
    const code = index < sampled ? text.charCodeAt(index) : 32;
    if ((code >= 97 && code <= 122) || (code >= 0xc0 && code < 0x2000) || (code >= 0xac00 && code < 0xd7b0)) {
      hash = Math.imul(hash ^ code, 0x01000193) >> 2;
    } else if (code >= 65 && code <= 90) {
      capitals++;
      hash = mix(hash, code + 32);
    } else if (code >= 48 && code <= 57) {
      digits++;
      hash = mix(hash, DIGIT);
    } else {
      if (hash !== SEED && words++ < OPENING_WORDS) opening.push(hash);
      hash = SEED;
      if (code === 32) continue;
      if (code >= 0x3040 && code < 0xa000) {
        if (ideographs++ < OPENING_WORDS && ideograph) opening.push(mix(mix(SEED, ideograph), code));
        ideograph = code;
      } else if (code === 44 || code === 59 || code === 0xff0c || code === 0x3001) pauses++;
      else if (endsSentence(code)) stops++;
      else if (symbols++ < 3) opening.push(mix(SEED, code));
    }
  }
  const scale = sampled ? text.length / sampled : 0;
  words = (words + ideographs / 2) * scale;
  return { words, sampled, pauses, stops, digits, capitals, symbols, ideographs, opening };
}

export const endsSentence = (code: number): boolean =>
  code === 46 || code === 33 || code === 63 || code === 0x3002 || code === 0xff01 || code === 0xff1f;
