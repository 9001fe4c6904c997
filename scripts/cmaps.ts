import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FOLDER = new URL('cmaps/', import.meta.resolve('pdfjs-dist/package.json'));

/** Ships the character maps of pdf.js, with their licence. Without them, fonts that are not embedded give no Chinese. */
export const cmaps: Plugin = {
  name: 'cmaps',
  generateBundle() {
    for (const file of readdirSync(FOLDER)) {
      this.emitFile({ type: 'asset', fileName: `cmaps/${file}`, source: readFileSync(new URL(file, FOLDER)) });
    }
  },
};
