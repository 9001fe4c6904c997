// Sections that a script fades in once they are scrolled to. Until then nothing tells them from hidden text.
import { FAINTEST } from '../snapshot/colour.ts';
import { boxOf, styleOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { findAll } from '../snapshot/query.ts';
import type { Area, ScrollGap } from './gap.ts';

const LEAST_SIZE = 30;

/** One gap for them all, and no note: text that stays unseen was hidden. */
export function findUnseen({ page, top, holds }: Area): ScrollGap[] {
  const hidden = page.hasLayout ? findAll(page, top.parent ?? top, (element) => element.hidden) : [];
  const unseen = hidden.filter((element) => element.size >= LEAST_SIZE && mayFadeIn(page, element) && holds(element));
  const [first] = unseen;
  return first
    ? [{ kind: 'unseen', element: first, track: first, unseen, isWindowed: false, before: [], after: [] }]
    : [];
}

/** Transparent, in its place in the flow, and out of view. */
function mayFadeIn(page: Page, element: PageElement): boolean {
  if (element.display === 'none' || Number(styleOf(page, element, 'opacity')) >= FAINTEST) return false;
  const box = boxOf(page, element);
  const isAway = box !== undefined && (box.top > 0.7 * innerHeight || box.bottom < 0);
  return isAway && !/absolute|fixed/.test(styleOf(page, element, 'position'));
}
