import { fstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join } from 'node:path';

export const STANDARD_INPUT = '-';

/** A file to read, or standard input. */
export interface Source {
  path: string;
  /** Its place under `--out`: the path below the folder that was given, or else its name. */
  relative: string;
  size: number;
  /** The same for every path to one file; absent for a pipe. */
  identity?: string | undefined;
}

const READABLE = /\.(?:x?html?|shtml|te?xt|md|markdown|mdown|mkd|mdx|warc|wet)(?:\.gz)?$/i;

export function identityOf(stats: Stats | undefined): string | undefined {
  return stats?.isFile() || stats?.isDirectory() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Expands folders, in order of name. The output folder is passed over unless it is given itself. */
export function listSources(
  inputs: string[],
  out: string | undefined,
  fail: (path: string, error: unknown) => void,
): Source[] {
  const sources: Source[] = [];
  const seen = new Set<string | undefined>();
  const output = out && identityOf(statSync(out, { throwIfNoEntry: false }));

  function visit(path: string, relative: string): void {
    try {
      const stats = path === STANDARD_INPUT ? fstatSync(0) : statSync(path);
      const identity = identityOf(stats);
      if (relative && (identity === output || !(stats.isDirectory() || (stats.isFile() && READABLE.test(path)))))
        return;
      if (seen.size === seen.add(identity ?? path).size) return;
      if (!stats.isDirectory()) {
        const name = path === STANDARD_INPUT ? 'stdin' : basename(path);
        sources.push({ path, relative: relative || name, size: stats.size, identity });
        return;
      }
      const before = sources.length;
      for (const name of readdirSync(path).sort()) {
        if (!name.startsWith('.') && name !== 'node_modules') visit(join(path, name), join(relative, name));
      }
      if (!relative && sources.length === before)
        throw new Error('The folder has no HTML, text, Markdown or WARC file.');
    } catch (error) {
      fail(
        path,
        /^https?:\/\//i.test(path)
          ? new Error('FeedMark fetches nothing. Save the page, and give its address with --url.')
          : error,
      );
    }
  }

  for (const input of inputs) visit(input, '');
  return sources;
}
