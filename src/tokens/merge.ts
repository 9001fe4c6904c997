import FlatQueue from 'flatqueue';
import type { RankOf } from './vocabulary.ts';

/**
 * Byte-pair encoding, for its length only: joins the lowest-ranking pair of neighbours, leftmost first, until none is
 * a token. With a queue, a long unbroken run takes n log n steps, where js-tiktoken's own encoder takes n².
 */
export function countMerged(bytes: string, rankOf: RankOf): number {
  if (rankOf(bytes) >= 0) return 1;
  const { length } = bytes;
  // Parts are a linked list, each known by its first byte.
  const next = new Int32Array(length);
  const previous = new Int32Array(length);
  /** The rank of each part joined to the next. */
  const ranks = new Int32Array(length);
  const queue = new FlatQueue<number>();
  const priorityOf = (part: number) => (ranks[part] as number) * length + part;

  function offer(part: number): void {
    const end = next[next[part] as number];
    const rank = end === undefined ? -1 : rankOf(bytes.slice(part, end));
    ranks[part] = rank;
    if (rank >= 0) queue.push(part, priorityOf(part));
  }

  for (let part = length - 1; part >= 0; part--) {
    next[part] = part + 1;
    previous[part] = part - 1;
    offer(part);
  }
  let parts = length;
  while (queue.length > 0) {
    const priority = queue.peekValue();
    const part = queue.pop() as number;
    // One of the pair has joined another since.
    if (priority !== priorityOf(part)) continue;
    const joined = next[part] as number;
    const after = next[joined] as number;
    ranks[joined] = -1;
    next[part] = after;
    if (after < length) previous[after] = part;
    parts--;
    offer(part);
    if (part > 0) offer(previous[part] as number);
  }
  return parts;
}
