import { once } from 'node:events';
import { appendFileSync, fstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Format } from './arguments.ts';
import { identityOf, type Source } from './input/files.ts';

const EXTENSIONS: Record<Format, string> = { markdown: '.md', jsonl: '.jsonl', json: '.json' };

/** Standard output, or under `--out` one file for each input. It never writes to an input. */
export class Output {
  readonly #inputs: Set<string | undefined>;
  readonly #paths = new Map<Source, string>();
  readonly #started = new Set<string | undefined>();
  readonly #separator: string;

  constructor(sources: Source[], folder: string | undefined, format: Format) {
    this.#inputs = new Set(sources.flatMap(({ identity }) => identity ?? []));
    this.#separator = format === 'markdown' ? '\n---\n\n' : '';
    if (folder === undefined) {
      if (this.#inputs.has(identityOf(fstatSync(1)))) throw new Error('Standard output is one of the inputs.');
      return;
    }
    mkdirSync(folder, { recursive: true });
    const uses = new Map<string, number>();
    const taken = new Set<string>();
    for (const source of sources) {
      const stem = source.relative.replace(/\.gz$/i, '').replace(/(?<=[^/\\])\.\w+$/, '');
      let name = stem;
      // Some file systems ignore letter case.
      for (let use = uses.get(stem) ?? 1; taken.has(name.toLowerCase()); uses.set(stem, use)) name = `${stem}-${++use}`;
      taken.add(name.toLowerCase());
      this.#paths.set(source, join(folder, name + EXTENSIONS[format]));
    }
  }

  /** Throws if this input's output would land on an input. */
  check(source: Source): void {
    const path = this.#paths.get(source);
    if (path && this.#inputs.has(identityOf(statSync(path, { throwIfNoEntry: false })))) {
      throw new Error(`Its output would overwrite the input ${path}; choose another --out.`);
    }
  }

  async write(source: Source, text: string): Promise<void> {
    const path = this.#paths.get(source);
    const isFirst = this.#started.size !== this.#started.add(path).size;
    const separated = isFirst ? text : this.#separator + text;
    if (path === undefined) {
      if (!process.stdout.write(separated)) await once(process.stdout, 'drain');
    } else if (isFirst) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    } else appendFileSync(path, separated);
  }
}
