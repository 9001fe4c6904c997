// Rows of tabs that have no ARIA, and say what they are only in their class names.
import type { Page, PageElement } from '../../snapshot/nodes.ts';
import { childElements, closest, elementsOfKind, nextSibling, textIn } from '../../snapshot/query.ts';
import { REORDERS } from '../wording.ts';
import { looksPressable } from './controls.ts';

export const CHOSEN_CLASS = /(?:^|[\s_-])(?:active|selected|current)(?:$|[\s_])/;
const TAB_CLASS = /(?:^|[^a-z])tabs?(?![a-z])|[a-z]Tabs?(?![a-z])/;
const MOST_TABS = 12;
const LONGEST_LABEL = 40;

const filledChildren = (element: PageElement) => childElements(element).filter(({ size }) => size > 0);

/** Each label's control, or else its innermost element, since a press there reaches whichever one listens. */
function innermost(outer: PageElement): PageElement {
  const inner = childElements(outer).find(({ size }) => size === outer.size);
  return inner && !/^(?:a|button|label)$/.test(outer.tag) ? innermost(inner) : outer;
}

/** The open tab may have lost its pointer, and a caption may share the row. */
export const labelsOfBar = (page: Page, bar: PageElement): PageElement[] =>
  filledChildren(bar)
    .map(innermost)
    .filter((label) => isChosenLabel(label) || looksPressable(page, label));

export const isChosenLabel = (label: PageElement): boolean =>
  closest(label, ({ className, size }) => size === label.size && CHOSEN_CLASS.test(className), 3) !== undefined;

export function findTabBars(page: Page): PageElement[] {
  if (!page.hasLayout) return [];
  const chosen = elementsOfKind(page, ({ className }) => CHOSEN_CLASS.test(className));
  const bars = chosen.flatMap((tab) => {
    const bar = tab.size > 0 && tab.size <= LONGEST_LABEL && closest(tab, ({ size }) => size > tab.size, 2);
    const isNamed = bar && TAB_CLASS.test(`${tab.className} ${bar.className} ${bar.parent?.className}`);
    return isNamed && !closest(bar, ({ role }) => role === 'tablist', 2) ? bar : [];
  });
  return [...new Set(bars)].filter((bar) => {
    const labels = labelsOfBar(page, bar);
    return (
      labels.length > 1 &&
      labels.length <= MOST_TABS &&
      labels.every((label) => label.size <= LONGEST_LABEL && !REORDERS.test(textIn(page, label))) &&
      labels.filter(isChosenLabel).length === 1 &&
      !hasAllPanels(page, bar, labels.length)
    );
  });
}

/** As many like boxes follow the bar, side by side or in a wrapper, as it has tabs. */
function hasAllPanels(page: Page, bar: PageElement, tabs: number): boolean {
  const row = closest(bar, (outer) => nextSibling(page, outer) !== undefined, 3);
  const following = row?.parent ? filledChildren(row.parent).filter(({ index }) => index > row.index) : [];
  return [following, ...following.slice(0, 1).map(filledChildren)].some(
    (boxes) =>
      boxes.length === tabs &&
      boxes.every(({ tag }) => tag === boxes[0]?.tag && /^(?:div|section|[uo]l|li)$/.test(tag)),
  );
}
