import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import type { Format } from '../arguments.ts';
import { identityOf, type Source } from '../input/files.ts';

/** Where the documents go. They come in the order of their sources. */
export interface Output {
  write(source: Source, text: string): Promise<void>;
  /** `isWhole` is false if the run broke off. */
  close(isWhole: boolean): void;
}

export const separatorOf = (format: Format): string => (format === 'markdown' ? '\n---\n\n' : '');

export function standardOutput(sources: Source[], format: Format): Output {
  const stats = fstatSync(1);
  if (stats.isFile() && sources.some(({ identity }) => identity === identityOf(stats))) {
    throw new Error('Standard output is one of the inputs.');
  }
  let separator = '';
  return {
    async write(_, text) {
      // On a file, the stream takes a write that a full disk cut short for a whole one.
      if (stats.isFile()) writeFileSync(1, separator + text);
      else if (!process.stdout.write(separator + text)) await once(process.stdout, 'drain');
      separator = separatorOf(format);
    },
    close() {},
  };
}
