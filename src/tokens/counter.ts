import type { TiktokenBPE } from 'js-tiktoken/lite';
import { ENCODINGS, type EncodingName } from './encodings.ts';
import { countMerged } from './merge.ts';
import { indexVocabulary } from './vocabulary.ts';

export type CountTokens = (text: string) => number;

const RANKS: Record<EncodingName, () => Promise<{ default: TiktokenBPE }>> = {
  o200k_base: () => import('js-tiktoken/ranks/o200k_base'),
  cl100k_base: () => import('js-tiktoken/ranks/cl100k_base'),
};

const LONGEST_CACHED_PIECE = 128;
const CACHED_PIECES = 100_000;

const utf8 = new TextEncoder();
const counters = new Map<EncodingName, Promise<CountTokens>>();

/** Loads an encoding once. The count is exact, and takes `<|endoftext|>` as ordinary text. */
export function loadCounter(name: EncodingName = 'o200k_base'): Promise<CountTokens> {
  if (!ENCODINGS.includes(name)) {
    return Promise.reject(new RangeError(`Unknown tokenizer "${name}"; choose from ${ENCODINGS.join(', ')}.`));
  }
  const counter = counters.get(name) ?? RANKS[name]().then((ranks) => createCounter(ranks.default));
  counters.set(name, counter);
  return counter;
}

/** UTF-8, as one character for each byte. */
const bytesOf = (piece: string) =>
  piece.replace(/[^\0-\x7f]{1,1024}/gu, (run) => String.fromCharCode(...utf8.encode(run)));

function createCounter({ bpe_ranks, pat_str }: TiktokenBPE): CountTokens {
  const rankOf = indexVocabulary(bpe_ranks);
  const pieces = new RegExp(pat_str, 'gu');
  const cache = new Map<string, number>();

  function countPiece(piece: string): number {
    let tokens = cache.get(piece);
    if (tokens === undefined) {
      tokens = countMerged(bytesOf(piece), rankOf);
      if (cache.size >= CACHED_PIECES) cache.clear();
      // A substring would keep its whole document alive.
      if (piece.length <= LONGEST_CACHED_PIECE) cache.set(structuredClone(piece), tokens);
    }
    return tokens;
  }

  return (text) => {
    let tokens = 0;
    for (const piece of text.match(pieces) ?? []) tokens += countPiece(piece);
    return tokens;
  };
}
