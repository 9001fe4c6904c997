import { defineConfig } from 'vite';
import { leanMathml } from './lean-mathml.ts';

/** `feedmark/browser`: one script that sets `globalThis.FeedMark = { capture, convert }`. */
export default defineConfig({
  publicDir: false,
  plugins: [leanMathml],
  build: {
    outDir: 'dist/package',
    emptyOutDir: false,
    lib: { entry: 'src/browser.ts', formats: ['iife'], name: 'FeedMark', fileName: () => 'browser.js' },
  },
});
