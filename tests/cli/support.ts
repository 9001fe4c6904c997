import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll } from 'vitest';

/** Written by `npm run build`. */
export const COMMAND = resolve('dist/package/cli.js');

const root = mkdtempSync(join(tmpdir(), 'feedmark-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder with these files, and a way to run the command in it. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const path = mkdtempSync(join(root, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  const run = (args: string, input: string | Uint8Array = '') =>
    spawnSync(process.execPath, [COMMAND, ...args.split(' ').filter(Boolean)], {
      cwd: path,
      input,
      encoding: 'utf8',
      timeout: 100_000,
    });
  return { path, run };
}

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
