import { Tiktoken, type TiktokenBPE } from 'js-tiktoken/lite';
import { ENCODINGS, type EncodingName } from './encodings.ts';

export type CountTokens = (text: string) => number;

const RANKS: Record<EncodingName, () => Promise<{ default: TiktokenBPE }>> = {
  o200k_base: () => import('js-tiktoken/ranks/o200k_base'),
  cl100k_base: () => import('js-tiktoken/ranks/cl100k_base'),
};

/** Merging is quadratic in a piece's length. Words, Chinese clauses and ruled lines are shorter than this. */
const LONGEST_EXACT_PIECE = 128;
const SLICE = /.{1,16}/gsu;
const CACHED_PIECES = 100_000;

const counters = new Map<EncodingName, Promise<CountTokens>>();

/** Loads an encoding once. The count is exact, except in an unbroken run of more than 128 characters. */
export function loadCounter(name: EncodingName = 'o200k_base'): Promise<CountTokens> {
  if (!ENCODINGS.includes(name)) {
    return Promise.reject(new RangeError(`Unknown tokenizer "${name}"; choose from ${ENCODINGS.join(', ')}.`));
  }
  const counter = counters.get(name) ?? RANKS[name]().then((ranks) => createCounter(ranks.default));
  counters.set(name, counter);
  return counter;
}

function createCounter(ranks: TiktokenBPE): CountTokens {
  const encoder = new Tiktoken(ranks);
  const pieces = new RegExp(ranks.pat_str, 'gu');
  const cache = new Map<string, number>();

  function countPiece(piece: string): number {
    let tokens = cache.get(piece);
    if (tokens === undefined) {
      // With both lists empty, `<|endoftext|>` is ordinary text.
      tokens = encoder.encode(piece, [], []).length;
      if (cache.size >= CACHED_PIECES) cache.clear();
      // A substring would keep its whole document alive.
      cache.set(structuredClone(piece), tokens);
    }
    return tokens;
  }

  return (text) => {
    let tokens = 0;
    for (const piece of text.match(pieces) ?? []) {
      if (piece.length <= LONGEST_EXACT_PIECE) tokens += countPiece(piece);
      else for (const [slice] of piece.matchAll(SLICE)) tokens += countPiece(slice);
    }
    return tokens;
  };
}
