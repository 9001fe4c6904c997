// Warns of content that the result may lack.
import type { Analysis } from './analysis.ts';
import { isWritten } from './choose.ts';
import { attribute, boxOf } from './snapshot/dom.ts';
import type { PageElement } from './snapshot/nodes.ts';
import { elementsOfKind } from './snapshot/query.ts';
import { type Warning, warning } from './warnings.ts';

const SMALLEST_FRAME = { width: 240, height: 120 };
const ADVERT = /(?:^|[^a-z])ads?(?:[^a-z]|$)|advert|doubleclick|captcha/i;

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

/** Frames from other origins that stand in the main text, or are all that the page shows. */
export function foreignFrames({ page, blocks }: Analysis, places: Uint8Array): Warning[] {
  const isLarge = (frame: PageElement) => {
    const box = boxOf(page, frame);
    return box
      ? box.right - box.left >= SMALLEST_FRAME.width && box.bottom - box.top >= SMALLEST_FRAME.height
      : !page.hasLayout;
  };
  const warnings: Warning[] = [];
  let next = 0;
  for (const frame of elementsOfKind(page, ({ tag }) => tag === 'iframe' || tag === 'frame')) {
    if (frame.hidden || frame.children.length > 0) continue;
    while ((blocks[next]?.first.index ?? Infinity) < frame.index) next++;
    const isAmidText = isWritten(places[next - 1]) || isWritten(places[next]) || page.root.size < 500;
    const source = attribute(frame, 'src') ?? '';
    if (
      isAmidText &&
      source &&
      !source.startsWith('about:') &&
      !ADVERT.test(`${frame.id} ${frame.className} ${source}`) &&
      isLarge(frame)
    ) {
      warnings.push(warning('foreign-frame', source.split(/[?#]/, 1)[0] ?? ''));
    }
  }
  return warnings;
}
