// Controls whose text is not in the page until they are pressed.
import { closest } from '../../snapshot/query.ts';
import { targetFinder } from '../../snapshot/targets.ts';
import { isInChrome } from '../area.ts';
import type { Area, FoldGap } from '../gap.ts';
import { findDecks } from './decks.ts';
import { findDisclosures } from './disclosures.ts';
import { findMoreButtons } from './more.ts';
import { findTabs } from './tabs.ts';
import { findTrees } from './trees.ts';

export function findFolds(area: Area): FoldGap[] {
  const byId = targetFinder(area.page);
  const more = findMoreButtons(area, byId);
  const taken = new Set(more.map(({ element }) => element));
  const disclosures = findDisclosures(area, byId).filter(
    ({ element }) => !closest(element, (outer) => taken.has(outer), 2),
  );
  const folds = [...findTabs(area, byId), ...disclosures, ...more, ...findDecks(area), ...findTrees(area)];
  // A sidebar's words may be kept, but nothing is pressed there.
  return isInChrome(area.top) ? folds : folds.filter(({ element }) => !isInChrome(element));
}
