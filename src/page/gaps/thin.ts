import type { Analysis } from '../analysis.ts';
import { isWritten } from '../places.ts';
import { type Warning, warning } from '../warnings.ts';

export function thinResult({ blocks }: Analysis, places: Uint8Array): Warning[] {
  let [kept, prose, total] = [0, 0, 0];
  for (const block of blocks) {
    if (block.kind === 'hidden') continue;
    total += block.size;
    prose += block.size - block.linkSize;
    if (isWritten(places[block.index])) kept += block.size;
  }
  const isThin = kept === 0 ? total > 0 : (kept < 1500 && prose > 10 * kept) || (kept < 200 && total > 10 * kept);
  return isThin ? [warning('thin', kept, total)] : [];
}
