import { defineConfig } from 'vite';
import { eagerFunctions } from './eager-functions.ts';
import { leanMathml } from './lean-mathml.ts';

/** The engine as one script that sets `globalThis.FeedMark`. */
export default defineConfig({
  publicDir: false,
  plugins: [leanMathml, eagerFunctions],
  build: {
    outDir: 'dist/lib',
    emptyOutDir: false,
    lib: { entry: 'src/global.ts', formats: ['iife'], name: 'FeedMark', fileName: () => 'feedmark.iife.js' },
  },
});
