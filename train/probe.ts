// Runs in the browser: the engine's own steps, up to the scorer.
import { readPage } from '../src/page/read.ts';
import { readHead } from '../src/page/snapshot/head.ts';
import { storePage } from './stored-page.ts';

export function probe(document: Document): string {
  const { page } = readPage(document, {}, []);
  return JSON.stringify(storePage(page, readHead(page)));
}
