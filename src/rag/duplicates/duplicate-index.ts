import { combine, type Fingerprint, SIGNATURE_LENGTH } from './fingerprint.ts';

export interface Match {
  kind: 'exact' | 'near';
  /** The source of the copy that stays. */
  of: string;
  /** Estimated share of five-word runs in common. */
  similarity: number;
}

const NEAR = 0.8;
/** 16 bands of 8 values bring up 95% of pairs at the threshold, and 99% of those at 0.85. */
const BANDS = 16;
const ROWS = SIGNATURE_LENGTH / BANDS;

/** Remembers what it has seen by SHA-256, and by MinHash with locality-sensitive hashing. */
export class DuplicateIndex {
  readonly #sourcesByHash = new Map<string, string>();
  readonly #entries: { source: string; signature: Uint16Array }[] = [];
  /** A bucket keeps its first entry only, so that a look-up takes constant time. */
  readonly #bands = Array.from({ length: BANDS }, () => new Map<number, number>());

  find({ hash, signature }: Fingerprint): Match | undefined {
    const source = this.#sourcesByHash.get(hash);
    if (source !== undefined) return { kind: 'exact', of: source, similarity: 1 };
    if (!signature) return undefined;
    for (const [band, buckets] of this.#bands.entries()) {
      const entry = this.#entries[buckets.get(bucketOf(signature, band)) ?? -1];
      if (!entry) continue;
      const similarity = signature.filter((value, at) => value === entry.signature[at]).length / SIGNATURE_LENGTH;
      if (similarity >= NEAR) return { kind: 'near', of: entry.source, similarity };
    }
    return undefined;
  }

  add({ hash, signature }: Fingerprint, source: string): void {
    this.#sourcesByHash.set(hash, source);
    if (!signature) return;
    for (const [band, buckets] of this.#bands.entries()) {
      const bucket = bucketOf(signature, band);
      if (!buckets.has(bucket)) buckets.set(bucket, this.#entries.length);
    }
    this.#entries.push({ source, signature });
  }
}

/** 30 bits, which JavaScript engines store without a heap object. */
function bucketOf(signature: Uint16Array, band: number): number {
  return signature.subarray(band * ROWS, (band + 1) * ROWS).reduce(combine, 0) >>> 2;
}
