import { wordsOf } from '../../text/words.ts';
import { hash } from '../hash.ts';

/** Plain data, so that a worker can make it and another thread compare it. */
export interface Fingerprint {
  /** SHA-256 of the text. */
  hash: string;
  /** MinHash of its runs of five words; absent where only an exact copy counts. */
  signature?: Uint16Array;
}

export const SIGNATURE_LENGTH = 128;
const SHINGLE_WORDS = 5;
/** In a shorter text, the few words that differ are the point. */
const FEWEST_WORDS = 40;

const SEEDS = Uint32Array.from({ length: SIGNATURE_LENGTH }, (_, index) => mix(index + 1));

/** Exact copies have the same `text`, and near ones much the same `wording`. */
export function fingerprint(text: string, wording = text): Fingerprint {
  const words = wordsOf(wording.toLowerCase()).map(hashWord);
  return { hash: hash(text), ...(words.length >= FEWEST_WORDS && { signature: minHash(words) }) };
}

function minHash(words: number[]): Uint16Array {
  const minima = new Uint32Array(SIGNATURE_LENGTH).fill(0xffffffff);
  for (let end = SHINGLE_WORDS; end <= words.length; end++) {
    const shingle = words.slice(end - SHINGLE_WORDS, end).reduce(combine);
    for (let index = 0; index < SIGNATURE_LENGTH; index++) {
      const value = mix(shingle ^ (SEEDS[index] ?? 0));
      if (value < (minima[index] ?? 0)) minima[index] = value;
    }
  }
  // The low 16 bits agree by chance once in 65,536, at half the memory.
  return new Uint16Array(minima);
}

function hashWord(word: string): number {
  let value = 0;
  for (let index = 0; index < word.length; index++) value = combine(value, word.charCodeAt(index));
  return value;
}

export function combine(seed: number, value: number): number {
  return mix(Math.imul(seed, 31) + value);
}

/** MurmurHash3's finalizer: every input bit affects every output bit. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
