import { fstatSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative as relativeTo, sep } from 'node:path';
import { declaredKind } from '../../readers/kinds.ts';
import type { Manifest } from '../output/manifest.ts';
import type { Report } from '../report.ts';
import type { RawDocument } from './documents.ts';

export const STANDARD_INPUT = '-';
export const CRAWL_NAME = /\.(?:warc|wet)$/i;

/** A file to read, standard input, or a page that was fetched. */
export interface Source {
  path: string;
  /** Its place under `--out`: the path below the folder that was given, or else its name. */
  relative: string;
  size: number;
  /** The same for every path to one file; absent for a pipe. */
  identity?: string | undefined;
  /** What its chunks' ids follow. */
  key?: string | undefined;
  /** For a fetched page: its whole name under `--out`, and the page itself. */
  outputName?: string;
  load?(): Promise<RawDocument>;
}

export const unzippedName = (path: string): string => path.replace(/\.(?:gz|zst)$/i, '');

export function identityOf(stats: Stats | undefined): string | undefined {
  return stats?.isFile() || stats?.isDirectory() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** One spelling for every path to a file. Below the working folder it is relative, so that a project can move. */
function keyOf(path: string): string {
  const real = realpathSync.native(path);
  const below = relativeTo('.', real);
  return (below.startsWith(`..${sep}`) || isAbsolute(below) ? real : below).replaceAll(sep, '/');
}

function isReadable(path: string): boolean {
  const name = unzippedName(path);
  return CRAWL_NAME.test(name) || declaredKind({ name }) !== undefined;
}

/** Expands folders, in order of name. The output folder, and earlier output, are read only if they are given themselves. */
export function listSources(inputs: string[], manifest: Manifest | undefined, report: Report): Source[] {
  const sources: Source[] = [];
  const seen = new Set<string | undefined>();
  const output = manifest && identityOf(statSync(manifest.folder, { throwIfNoEntry: false }));

  function visit(path: string, relative: string): void {
    try {
      const stats = path === STANDARD_INPUT ? fstatSync(0) : statSync(path);
      const identity = identityOf(stats);
      if (relative && ((output && identity === output) || manifest?.wrote(path))) return;
      if (relative && !stats.isDirectory() && !(stats.isFile() && isReadable(path))) report.passedOver(path);
      else if (seen.size === seen.add(identity ?? path).size) return;
      else if (stats.isDirectory()) visitFolder(path, relative);
      else {
        const name = path === STANDARD_INPUT ? 'stdin' : basename(path);
        const key = identity && path !== STANDARD_INPUT ? keyOf(path) : undefined;
        sources.push({ path, relative: relative || name, size: stats.size, identity, key });
      }
    } catch (error) {
      report.failed(path, error);
    }
  }

  function visitFolder(path: string, relative: string): void {
    const before = sources.length;
    for (const name of readdirSync(path).sort()) {
      if (name.startsWith('.feedmark-')) continue;
      if (name.startsWith('.') || name === 'node_modules') report.passedOver(join(path, name));
      else visit(join(path, name), join(relative, name));
    }
    if (!relative && sources.length === before)
      throw new Error('The folder has no file of a kind that FeedMark reads.');
  }

  for (const input of inputs) visit(input, '');
  return sources;
}
