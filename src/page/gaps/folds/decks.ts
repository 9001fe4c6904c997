// Decks and carousels that have only one slide in the page.
import { attribute, boxOf } from '../../snapshot/dom.ts';
import type { Page, PageElement } from '../../snapshot/nodes.ts';
import { closest, find, textIn } from '../../snapshot/query.ts';
import { warning } from '../../warnings.ts';
import type { Area, FoldGap } from '../gap.ts';
import { NEXT_SLIDE, PREVIOUS_SLIDE } from '../wording.ts';
import { holdsInput, isInert } from './controls.ts';

const LEAST_SLIDE = 60;

const isNamed = (page: Page, button: PageElement, wording: RegExp): boolean =>
  (button.tag === 'button' || button.role === 'button') &&
  !button.hidden &&
  wording.test(
    attribute(button, 'aria-label') ?? attribute(button, 'title') ?? (button.size < 16 ? textIn(page, button) : ''),
  );

export const deckControls = (page: Page, deck: PageElement) => ({
  next: find(page, deck, (part) => isNamed(page, part, NEXT_SLIDE)),
  previous: find(page, deck, (part) => isNamed(page, part, PREVIOUS_SLIDE)),
});

export function findDecks({ page, holds }: Area): FoldGap[] {
  return page.elements
    .filter(({ tag, role }) => tag === 'button' || role === 'button')
    .flatMap((next): FoldGap[] => {
      const deck = isNamed(page, next, NEXT_SLIDE) ? closest(next, ({ size }) => size > LEAST_SLIDE) : undefined;
      const previous = deck && holds(deck) && deckControls(page, deck).previous;
      if (!previous || find(page, deck, (part) => isOtherSlide(page, part, deck))) return [];
      const isSafe = isInert(next) && isInert(previous) && !holdsInput(page, deck);
      return [{ kind: 'deck', element: deck, isSafe, before: [], after: [warning('other-slides')] }];
    });
}

function isOtherSlide(page: Page, part: PageElement, deck: PageElement): boolean {
  if (part.size < LEAST_SLIDE / 3) return false;
  const [own, frame] = [boxOf(page, part), boxOf(page, deck)];
  return part.hidden || part.collapsed || !own || !frame || own.left >= frame.right - 1 || own.right <= frame.left + 1;
}
