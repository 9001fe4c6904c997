// Warns of content that the result may lack.
import { paragraph, text } from '../document/build.ts';
import type { Analysis } from './analysis.ts';
import { isWritten } from './choose.ts';
import { undrawnLines } from './code/editor.ts';
import type { Insertions } from './insertions.ts';
import { attribute, boxOf } from './snapshot/dom.ts';
import type { PageElement } from './snapshot/nodes.ts';
import { elementsOfKind } from './snapshot/query.ts';
import { headerRowCount } from './table/headers.ts';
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

export function partialTables({ page, constructs }: Analysis, places: Uint8Array, warnings: Warning[]): Insertions {
  const insertions: Insertions = new Map();
  for (const [element, layout] of constructs.tables) {
    if (!layout.declaredRows || !isWritten(places[element.block])) continue;
    const headerRows = headerRowCount(page, layout);
    const [shown, total] = [layout.rows.length - headerRows, layout.declaredRows - headerRows];
    if (total <= shown) continue;
    warnings.push(warning('partial-table', shown, total));
    insertions.set(element, (flow, writeOwn) => {
      writeOwn();
      flow.block(paragraph([text(`(${shown} of ${total} rows)`)]));
    });
  }
  return insertions;
}

export function partialListings({ page, constructs }: Analysis, places: Uint8Array): Warning[] {
  return [...constructs.listings].flatMap(([element, listing]) => {
    const drawn = listing.isEditor && isWritten(places[element.block]) && undrawnLines(page, listing);
    return drawn ? [warning('partial-code', ...drawn)] : [];
  });
}
