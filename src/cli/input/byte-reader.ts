export type Bytes = AsyncIterable<Uint8Array>;

const LINE_FEED = 10;

/** Reads a stream by pieces, lines or lengths, and can put bytes back. */
export class ByteReader implements Bytes {
  readonly #source: AsyncIterator<Uint8Array>;
  readonly #returned: Uint8Array[] = [];

  constructor(source: Bytes) {
    this.#source = source[Symbol.asyncIterator]();
  }

  /** Nothing at the end. */
  async next(): Promise<Uint8Array | undefined> {
    return this.#returned.pop() ?? (await this.#source.next()).value;
  }

  unread(piece: Uint8Array): void {
    if (piece.length > 0) this.#returned.push(piece);
  }

  /** Fewer than `length` bytes only at the end. */
  async *take(length: number): Bytes {
    for (let left = length; left > 0; ) {
      const piece = await this.next();
      if (!piece) return;
      this.unread(piece.subarray(left));
      yield piece.subarray(0, left);
      left -= piece.length;
    }
  }

  async peek(length: number): Promise<Buffer> {
    const pieces: Uint8Array[] = [];
    for await (const piece of this.take(length)) pieces.push(piece);
    const head = Buffer.concat(pieces);
    this.unread(head);
    return head;
  }

  /** With its line end, which it lacks if the stream ends or `most` bytes come first. */
  async line(most: number): Promise<string> {
    const pieces: Uint8Array[] = [];
    for await (const piece of this.take(most)) {
      const end = piece.indexOf(LINE_FEED) + 1;
      pieces.push(end > 0 ? piece.subarray(0, end) : piece);
      if (end === 0) continue;
      this.unread(piece.subarray(end));
      break;
    }
    return Buffer.concat(pieces).toString();
  }

  /** Passes over these bytes, and says whether anything follows them. */
  async skip(...padding: number[]): Promise<boolean> {
    for (let piece = await this.next(); piece; piece = await this.next()) {
      const start = piece.findIndex((byte) => !padding.includes(byte));
      if (start < 0) continue;
      this.unread(piece.subarray(start));
      return true;
    }
    return false;
  }

  [Symbol.asyncIterator](): AsyncIterator<Uint8Array> {
    return this.take(Infinity)[Symbol.asyncIterator]();
  }
}
