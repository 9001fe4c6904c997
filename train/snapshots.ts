// Gets every page's snapshot from the engine's own code, running in Chromium, and keeps it for later runs.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { visitAll } from './browser.ts';
import type { LabelledPage, Truth } from './corpus.ts';
import type { StoredPage } from './stored-page.ts';

async function bundleProbe(): Promise<string> {
  const entry = fileURLToPath(new URL('probe.ts', import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { write: false, lib: { entry, formats: ['iife'], name: 'Probe' } },
  });
  const [result] = [built].flat();
  if (!result || !('output' in result)) throw new Error('The probe did not build.');
  return result.output[0].code;
}

const digest = (data: string | Buffer): string => createHash('sha1').update(data).digest('hex');

/**
 * Returns each readable page's snapshot file. It is named after the page's markup and the code that read it, so a change
 * to features or policies opens no browser.
 */
export async function takeSnapshots(pages: LabelledPage[]): Promise<Map<Truth, string>> {
  const script = await bundleProbe();
  const folder = join(tmpdir(), 'feedmark-snapshots', digest(script));
  mkdirSync(folder, { recursive: true });
  const files = new Map(pages.map((page) => [page, join(folder, `${digest(page.html())}.json.gz`)]));
  const unread = pages.filter((page) => !existsSync(files.get(page) as string));
  if (unread.length > 0) {
    console.log(`Reading ${unread.length} pages in the browser`);
    await visitAll(unread, script, (page, json) =>
      writeFileSync(files.get(page) as string, gzipSync(json, { level: 1 })),
    );
  }
  return new Map([...files].filter(([, file]) => existsSync(file)));
}

export const readSnapshot = (file: string): StoredPage => JSON.parse(gunzipSync(readFileSync(file)).toString());
