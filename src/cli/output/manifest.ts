import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

const NAME = '.feedmark-outputs';
const VERSION = 1;

export function hashFile(path: string): string {
  const [hash, buffer, file] = [createHash('sha256'), Buffer.allocUnsafe(1 << 16), openSync(path, 'r')];
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer))
      hash.update(buffer.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return hash.digest('hex');
}

/** What the command has written to a folder. Lines are only appended, so that runs can share the folder. */
export class Manifest {
  readonly #hashes = new Map<string, string[]>();

  constructor(readonly folder: string) {
    const path = join(folder, NAME);
    for (const line of existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/) : []) {
      const [version, hash = '', name = ''] = line.split('\t');
      if (Number(version) === VERSION) this.#remember(name, hash);
    }
  }

  /** Whether the file is an output that nobody has edited since. */
  wrote(path: string): boolean {
    return this.#hashes.get(this.#nameOf(path))?.includes(hashFile(path)) ?? false;
  }

  add(path: string, hash: string): void {
    const name = this.#nameOf(path);
    if (this.#hashes.get(name)?.includes(hash)) return;
    appendFileSync(join(this.folder, NAME), `${VERSION}\t${hash}\t${name}\n`);
    this.#remember(name, hash);
  }

  #remember(name: string, hash: string): void {
    this.#hashes.set(name, [...(this.#hashes.get(name) ?? []), hash]);
  }

  /** Quoted, since a file's name may hold a tab or a line end. */
  #nameOf(path: string): string {
    return JSON.stringify(relative(this.folder, path).replaceAll(sep, '/'));
  }
}
