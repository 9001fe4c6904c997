import { contains } from '../snapshot/nodes.ts';
import { findPartialEditors, findPartialTables } from './declared.ts';
import { findCaptions, findEmbeds } from './embeds.ts';
import { findFolds } from './folds/index.ts';
import type { Area, Gap, ScrollGap } from './gap.ts';
import { findGrowingLists, findGrowingTables, findPlaceholders } from './loaders.ts';
import { findPagers } from './pagers.ts';
import { findUnseen } from './unseen.ts';
import { findWindows } from './windows.ts';

/** In reading order. It only looks, and the surer sign of a widget wins. */
export function findGaps(area: Area, baseUrl: string): Gap[] {
  const finders = [findPartialTables, findPartialEditors];
  if (area.page.hasLayout) finders.push(findWindows, findPlaceholders, findGrowingLists, findGrowingTables);
  const scrolled: ScrollGap[] = [];
  for (const gap of finders.flatMap((find) => find(area))) {
    const isKnown = ({ element }: ScrollGap) =>
      contains(element, gap.track) ||
      (!gap.isWindowed && contains(gap.element, element) && element.size > gap.element.size / 2);
    if (!scrolled.some(isKnown)) scrolled.push(gap);
  }
  return [
    ...scrolled,
    ...findUnseen(area),
    ...findFolds(area),
    ...findEmbeds(area, baseUrl),
    ...findCaptions(area),
    ...findPagers(area),
  ].sort((a, b) => a.element.index - b.element.index);
}
