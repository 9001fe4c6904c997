// Runs in the browser: the engine's own steps, up to the point where it needs weights.
import { locate } from '../src/page/locate/index.ts';
import { declaredTitle } from '../src/page/metadata/title.ts';
import { readPage } from '../src/page/read.ts';
import type { Structure } from '../src/page/score/features/structure.ts';
import { gatherEvidence } from '../src/page/score/model.ts';

export interface Probed {
  /** Base64. */
  rows: string;
  structure: Structure;
  texts: string[];
  atoms: boolean[];
}

export function probe(document: Document): string {
  const { page, blocks } = readPage(document, {}, []);
  const location = locate(page, blocks, declaredTitle(page));
  const { rows, structure } = gatherEvidence(location);
  return JSON.stringify({
    rows: btoa(Array.from(rows, (byte) => String.fromCharCode(byte)).join('')),
    structure,
    texts: location.lines.map(({ block }) => block.text),
    atoms: location.lines.map(({ block }) => block.kind !== 'text'),
  } satisfies Probed);
}
