import { randomUUID } from 'node:crypto';
import { appendFileSync, chmodSync, lstatSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Format } from '../arguments.ts';
import { identityOf, type Source, unzippedName } from '../input/files.ts';
import type { Report } from '../report.ts';
import { type Output, separatorOf } from './index.ts';
import { hashFile, type Manifest } from './manifest.ts';

export const EXTENSIONS: Record<Format, string> = { markdown: '.md', jsonl: '.jsonl', json: '.json' };

/** One file for each input. It takes its name only when it is whole, and never an input's or another author's. */
export function folderOutput(
  sources: Source[],
  manifest: Manifest,
  { format, force }: { format: Format; force: boolean },
  report: Report,
): Output {
  mkdirSync(manifest.folder, { recursive: true });
  const inputs = new Set(sources.map(({ identity }) => identity));
  const names = namesOf(sources);
  let open: { source: Source; path: string; temporary: string } | undefined;

  function finish(): void {
    if (!open) return;
    const { source, path, temporary } = open;
    try {
      const hash = hashFile(temporary);
      const old = statSync(path, { throwIfNoEntry: false });
      if (old && inputs.has(identityOf(old))) {
        throw new Error(`Its output would overwrite the input ${path}; choose another --out.`);
      }
      const isOurs = old?.isFile() && (manifest.wrote(path) || hashFile(path) === hash);
      if (!force && !isOurs && lstatSync(path, { throwIfNoEntry: false })) {
        throw new Error(`Its output would replace ${path}, which is not as FeedMark wrote it; add --force to do so.`);
      }
      if (old?.isFile()) chmodSync(temporary, old.mode);
      manifest.add(path, hash);
      renameSync(temporary, path);
    } catch (error) {
      report.withdrawn(source.path, error);
    }
    discard();
  }

  function discard(): void {
    if (open) rmSync(open.temporary, { force: true });
    open = undefined;
  }

  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      discard();
      process.kill(process.pid, signal);
    });
  }

  return {
    async write(source, text) {
      if (open?.source === source) return appendFileSync(open.temporary, separatorOf(format) + text);
      finish();
      const path = join(manifest.folder, source.outputName ?? names.get(source) + EXTENSIONS[format]);
      mkdirSync(dirname(path), { recursive: true });
      open = { source, path, temporary: join(dirname(path), `.feedmark-${randomUUID()}.tmp`) };
      writeFileSync(open.temporary, text, { flag: 'wx' });
    },
    close: (isWhole) => (isWhole ? finish() : discard()),
  };
}

function namesOf(sources: Source[]): Map<Source, string> {
  const names = new Map<Source, string>();
  const uses = new Map<string, number>();
  const taken = new Set<string>();
  for (const source of sources) {
    const stem = unzippedName(source.relative).replace(/(?<=[^/\\])\.\w+$/, '');
    let name = stem;
    // Some file systems ignore letter case.
    for (let use = uses.get(stem) ?? 1; taken.has(name.toLowerCase()); uses.set(stem, use)) name = `${stem}-${++use}`;
    taken.add(name.toLowerCase());
    names.set(source, name);
  }
  return names;
}
