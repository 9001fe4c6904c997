// How each line stands to the lines that are probably main text: the title, the quoted line and the lead.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import type { Line } from '../../locate/outline.ts';
import { amount, offset, percent, type Rows, TOP } from './scale.ts';
import type { LineShape } from './structure.ts';

const EACH = 8;
export const ANCHOR_FEATURES = 3 * EACH;

/** Fills `ANCHOR_FEATURES` columns of each row from `column` on. */
export function writeAnchors(rows: Rows, width: number, column: number, location: Location, shapes: LineShape[]): void {
  const { lines, root, core, titleLine, quotedLine, leadLine } = location;
  [titleLine, quotedLine, leadLine].forEach((anchor, place) => {
    const first = column + place * EACH;
    if (!anchor) {
      for (let at = first; at < rows.length; at += width) rows.fill(TOP, at, at + EACH);
      return;
    }
    const { template, setting } = shapes[anchor.index] as LineShape;
    let coreFork = anchor.box;
    while (coreFork.start > core.start || coreFork.end < core.end) coreFork = coreFork.parent as Box;
    // Going out from the anchor, each box is the smallest one that holds both it and the lines that the box adds.
    let from = anchor.index;
    let to = from;
    for (let fork: Box | null = anchor.box; fork; from = fork.start, to = fork.end, fork = fork.parent) {
      const links = percent(fork.linkWords, fork.words);
      const prose = percent(fork.prose, root.prose);
      const size = amount(fork.end - fork.start);
      for (let index = fork.start; index < fork.end; index++) {
        if (index === from) index = to;
        if (index === fork.end) break;
        const shape = shapes[index] as LineShape;
        const at = index * width + first;
        rows[at] = offset(index - anchor.index);
        rows[at + 1] = anchor.box.depth - fork.depth;
        rows[at + 2] = (lines[index] as Line).box.depth - fork.depth;
        rows[at + 3] = (shape.setting === setting ? 1 : 0) + (shape.template === template ? 1 : 0);
        rows[at + 4] = links;
        rows[at + 5] = prose;
        rows[at + 6] = size;
        rows[at + 7] = core.depth - coreFork.depth;
      }
    }
  });
}
