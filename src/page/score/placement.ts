// Where a line that the model did not keep stands in the text that it did.
import type { Box } from '../locate/boxes.ts';
import type { Location } from '../locate/index.ts';
import { holds, type Line } from '../locate/outline.ts';
import { addTo } from './features/survey.ts';
import type { Decision } from './verdict.ts';

export interface Placement {
  line: Line;
  /** The smallest box around it that holds a kept line. */
  container: Box;
  /** The marks that it has and its container lacks. */
  marks: number;
  /** The share of the container's words that are kept. */
  keptShare: number;
  /** Kept prose is among the container's own children, as in the body of an article. */
  isBesideProse: boolean;
  /** The container has kept lines on both sides of it. */
  isEnclosed: boolean;
  /** The nearest kept line on each side. */
  before: Line | undefined;
  after: Line | undefined;
}

/** In reading order. */
export function placeUnkept({ lines, boxes }: Location, decisions: Decision[]): Placement[] {
  const kept = lines.filter(({ index }) => decisions[index] === 'keep');
  const keptLines = new Int32Array(boxes.length);
  const keptWords = new Int32Array(boxes.length);
  const hasProse = new Uint8Array(boxes.length);
  for (const { group, words, prose } of kept) {
    keptLines[group.index] = 1;
    addTo(keptWords, group.index, words);
    if (prose > 0) hasProse[group.index] = 1;
  }
  for (let index = boxes.length - 1; index > 0; index--) {
    const parent = ((boxes[index] as Box).parent as Box).index;
    addTo(keptLines, parent, keptLines[index] as number);
    addTo(keptWords, parent, keptWords[index] as number);
  }

  const placements: Placement[] = [];
  for (let index = 0; index < lines.length; index++) {
    if (decisions[index] === 'keep') continue;
    const line = lines[index] as Line;
    const last = placements.at(-1);
    let container = line.group;
    // A box that also holds the last such line has that one's container, which saves the rest of the climb.
    while (container.parent && !keptLines[container.index])
      container = last && container.start <= last.line.index ? last.container : container.parent;
    const passed = index - placements.length;
    const [before, after] = [passed ? kept[passed - 1] : undefined, kept[passed]];
    const isEnclosed = !!before && !!after && holds(container, before) && holds(container, after);
    placements.push({
      line,
      container,
      marks: line.zone & ~container.zone,
      keptShare: (keptWords[container.index] as number) / (container.words || 1),
      // What stands directly in the body may as well be the site's header or footer.
      isBesideProse: hasProse[container.index] === 1 && (container.parent !== null || isEnclosed),
      isEnclosed,
      before,
      after,
    });
  }
  return placements;
}

const MOSTLY = 0.6;
/** Kept lines further apart than this are not one stretch of text. */
const WIDEST_GAP = 12;

export const isInText = ({ isBesideProse, container, keptShare }: Placement): boolean =>
  isBesideProse || (container.parent !== null && keptShare > MOSTLY);

export const isInShortGap = ({ isEnclosed, before, after }: Placement): boolean =>
  isEnclosed && (after as Line).index - (before as Line).index <= WIDEST_GAP;
