// Gets every page's features from the engine's own code, running in Chromium.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { visitAll } from './browser.ts';
import type { LabelledPage } from './corpus.ts';
import { type Example, placeOf, type Sample } from './sample.ts';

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

export async function extract(pages: LabelledPage[]): Promise<Sample[]> {
  const samples = new Map<LabelledPage, Sample[]>();
  await visitAll(pages, await bundleProbe(), (page, json) => {
    const examples: Example[] = JSON.parse(json);
    for (const { evidence } of examples)
      evidence.rows = new Uint8ClampedArray(Buffer.from(String(evidence.rows), 'base64'));
    samples.set(
      page,
      examples.map((example) => ({ page, ...placeOf(page), ...example })),
    );
  });
  // The corpus's order, not the tabs', so that every run learns the same weights.
  return pages.flatMap((page) => samples.get(page) ?? []);
}
