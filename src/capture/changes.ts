// Watches a part of the page for what a step changes.
import type { Run } from './run.ts';

/** A page with a clock or a spinner is never quiet. */
const LONGEST_UNREST_MS = 300;

export class Changes {
  readonly #observer: MutationObserver;
  #count = 0;

  constructor(root: Node, onRecord?: (record: MutationRecord) => void) {
    this.#observer = new MutationObserver((records) => {
      this.#count += records.length;
      if (onRecord) for (const record of records) onRecord(record);
    });
    this.#observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['style', 'hidden'],
    });
  }

  /** Whether anything has changed since this was last asked. */
  take(): boolean {
    const count = this.#count;
    this.#count = 0;
    return count > 0;
  }

  /** Waits for a frame in which nothing changes. */
  async quiet(run: Run): Promise<void> {
    this.take();
    await run.until(() => !this.take(), LONGEST_UNREST_MS);
  }

  close(): void {
    this.#observer.disconnect();
  }
}
