// Two learned weights for each known word, in a hash table that is used as it is stored.

/** A slot is three bytes: a fingerprint (0 if the slot is free) and the two weights. */
export const SLOT = 3;
export const WEIGHT_STEP = 1 / 24;

export const homeSlot = (hash: number, slots: number): number => (hash >>> 8) % slots;
export const fingerprint = (hash: number): number => hash & 255 || 1;

export type WeightPair = [number, number];

/** Sums the words' weights, scaled so that a long list does not outshout a short one. `table` has a byte a character. */
export function weigh(table: string, hashes: number[]): WeightPair {
  const slots = table.length / SLOT;
  let first = 0;
  let second = 0;
  for (let index = 0; index < hashes.length; index++) {
    const hash = hashes[index] as number;
    const wanted = fingerprint(hash);
    for (let at = homeSlot(hash, slots) * SLOT; ; at = (at + SLOT) % table.length) {
      const found = table.charCodeAt(at);
      if (found === wanted) {
        first += table.charCodeAt(at + 1) - 128;
        second += table.charCodeAt(at + 2) - 128;
      }
      if (found === wanted || found === 0) break;
    }
  }
  const scale = WEIGHT_STEP / Math.sqrt(hashes.length || 1);
  return [first * scale, second * scale];
}
