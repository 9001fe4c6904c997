import { attribute, select } from '../../snapshot/dom.ts';
import type { Page, PageElement } from '../../snapshot/nodes.ts';
import { closest, find, findAll } from '../../snapshot/query.ts';
import type { Area, FoldGap } from '../gap.ts';
import { COSTS } from '../wording.ts';
import { holdsInput, isDisabled, isInert, labelOf, navigates } from './controls.ts';
import { type ById, foldGap, isFilled, panelOf } from './panel.ts';
import { findTabBars, isChosenLabel, labelsOfBar } from './tab-bars.ts';

/** A tab that is a link stands for another page. */
export const tabsIn = (page: Page, list: PageElement): PageElement[] =>
  (list.role === 'tablist' ? findAll(page, list, ({ role }) => role === 'tab') : labelsOfBar(page, list)).filter(
    (tab) => !tab.hidden && !isDisabled(tab) && !navigates(tab),
  );

function isSelected(tab: PageElement): boolean {
  const stated = attribute(tab, 'aria-selected');
  return stated === null ? isChosenLabel(tab) : stated === 'true';
}

export function findTabs({ page, holds }: Area, byId: ById): FoldGap[] {
  const paired = new Set([...page.tabLabels].flatMap(([panel, label]) => (isFilled(page, panel) ? label : [])));
  const isPaired = (part: PageElement) => paired.has(part);
  const isDrawn = (tab: PageElement) =>
    isSelected(tab) || isFilled(page, panelOf(tab, byId)) || closest(tab, isPaired, 2) || find(page, tab, isPaired);

  return [...select(page, '[role="tablist"]'), ...findTabBars(page)].flatMap((list) => {
    const tabs = list.hidden || list.collapsed ? [] : tabsIn(page, list);
    const undrawn = tabs.filter((tab) => !isDrawn(tab));
    const open = tabs.find(isSelected);
    const group = closest(list, ({ size }) => size > list.size);
    if (!open || !group || undrawn.length === 0) return [];
    const panel = panelOf(open, byId) ?? find(page, group, ({ role, hidden }) => role === 'tabpanel' && !hidden);
    if (!holds(panel ?? list)) return [];
    const acts = list.role !== 'tablist' && tabs.some((tab) => COSTS.test(labelOf(page, tab)));
    const isSafe = tabs.every(isInert) && !acts && !holdsInput(page, panel ?? group);
    return foldGap('tabs', list, undrawn.map((tab) => labelOf(page, tab)).join(', '), isSafe);
  });
}
