import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';

/** The library and the command as ES modules, with their dependencies left to npm. */
export default defineConfig({
  publicDir: false,
  // npm makes the command executable only when it first links it.
  plugins: [{ name: 'executable', writeBundle: () => chmodSync('dist/package/cli.js', 0o755) }],
  build: {
    ssr: true,
    outDir: 'dist/package',
    rolldownOptions: {
      input: { index: 'src/index.ts', html: 'src/cli/html.ts', cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      output: { chunkFileNames: 'shared/[name].js' },
    },
  },
});
