import { crx } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import { cmaps } from './scripts/cmaps.ts';
import { firefoxManifest } from './scripts/firefox-manifest.ts';
import { injectedScripts } from './scripts/injected-scripts.ts';

/** `vite build` writes the extension for Chrome and Edge; `--mode firefox` writes it for Firefox. */
export default defineConfig(({ mode }) => {
  const isFirefox = mode === 'firefox';
  const pages = ['batch', 'site', 'collection', ...(isFirefox ? ['panel'] : ['offscreen', 'popup'])];
  return {
    plugins: [
      crx(isFirefox ? { manifest: firefoxManifest, browser: 'firefox' } : { manifest }),
      injectedScripts,
      cmaps,
    ],
    worker: { format: 'es' },
    build: {
      outDir: isFirefox ? 'dist/firefox' : 'dist/extension',
      target: ['chrome127', 'firefox142'],
      modulePreload: false,
      reportCompressedSize: false,
      // A tokenizer's ranks are a few megabytes, and load only in the worker.
      chunkSizeWarningLimit: 2500,
      // The pages that the manifest does not name.
      rolldownOptions: { input: pages.map((page) => `src/extension/${page}/${page}.html`) },
    },
  };
});
