import { type CrxPlugin, crx } from '@crxjs/vite-plugin';
import { defineConfig, type Plugin } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import { firefoxManifest } from './scripts/firefox-manifest.ts';

/** CRXJS exposes injected scripts to every site, which would let a site detect the extension. */
const noWebAccessibleResources: CrxPlugin = {
  name: 'no-web-accessible-resources',
  enforce: 'post',
  apply: 'build',
  renderCrxManifest: ({ web_accessible_resources: _, ...rest }) => rest,
};

const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

const tidyInjectedScripts: Plugin = {
  name: 'tidy-injected-scripts',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === 'chunk') {
          // CRXJS bundles each injected script twice, and uses only the self-contained copy, which is an asset.
          if (file.facadeModuleId?.includes('/extension/content/')) delete bundle[name];
        } else if (/\/content\/\w+\.js$/.test(name)) {
          // Chrome refuses a script that holds a noncharacter, such as the U+FFFF that ends a regex's range.
          file.source = String(file.source).replace(/\p{Noncharacter_Code_Point}/gu, (found) =>
            found.split('').map(escapeUnit).join(''),
          );
        }
      }
    },
  },
};

/** `vite build` writes the extension for Chrome and Edge; `--mode firefox` writes it for Firefox. */
export default defineConfig(({ mode }) => {
  const isFirefox = mode === 'firefox';
  const pages = ['batch', isFirefox ? 'panel' : 'offscreen'];
  return {
    plugins: [
      crx(isFirefox ? { manifest: firefoxManifest, browser: 'firefox' } : { manifest }),
      noWebAccessibleResources,
      tidyInjectedScripts,
    ],
    worker: { format: 'es' },
    build: {
      outDir: isFirefox ? 'dist/firefox' : 'dist/extension',
      target: ['chrome123', 'firefox142'],
      modulePreload: false,
      reportCompressedSize: false,
      // A tokenizer's ranks are a few megabytes, and load only in the worker.
      chunkSizeWarningLimit: 2500,
      // The pages that the manifest does not name.
      rolldownOptions: { input: pages.map((page) => `src/extension/${page}/${page}.html`) },
    },
  };
});
