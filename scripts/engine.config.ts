import { defineConfig } from 'vite';

/** The engine as one script that sets `globalThis.FeedMark`. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    emptyOutDir: false,
    lib: { entry: 'src/global.ts', formats: ['iife'], name: 'FeedMark', fileName: () => 'feedmark.iife.js' },
  },
});
