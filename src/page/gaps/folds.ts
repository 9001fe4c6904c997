// Controls whose text is not in the page until they are pressed.
import { groupBy } from '../group-by.ts';
import { elementAt } from '../ids.ts';
import { attribute, boxOf, select, styleOf } from '../snapshot/dom.ts';
import { contains, headingLevel, isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest, elementsOfKind, find, findAll, nextSibling, previousSibling, textIn } from '../snapshot/query.ts';
import { targetFinder } from '../snapshot/targets.ts';
import { warning } from '../warnings.ts';
import { holdsInput, isDisabled, isInert, isOtherWidget, labelOf, looksPressable, navigates } from './controls.ts';
import type { Area, FoldGap } from './gap.ts';
import { ACTS, NEXT_SLIDE, PREVIOUS_SLIDE, READS_ON, SHOWS_MORE } from './wording.ts';

const LONGEST_LABEL = 60;
const CLOSED_NAME = /(?:^|[\s_-])collapsed(?:\s|$)/;
const LONGEST_COMMAND = 32;

type ById = (id: string) => PageElement | undefined;

export function findFolds(area: Area): FoldGap[] {
  const byId = targetFinder(area.page);
  const more = findMoreButtons(area, byId);
  const disclosures = findDisclosures(area, byId).filter(
    ({ element }) => !more.some((gap) => contains(element, gap.element) || contains(gap.element, element)),
  );
  return [...findTabs(area, byId), ...disclosures, ...more, ...findDecks(area)];
}

const fold = (kind: FoldGap['kind'], element: PageElement, label: string, isSafe: boolean): FoldGap => ({
  kind,
  element,
  isSafe,
  before: [],
  after: [warning('folded-content', label.slice(0, 2 * LONGEST_LABEL).toWellFormed())],
});

const panelOf = (control: PageElement, byId: ById) => byId(attribute(control, 'aria-controls')?.split(' ')[0] ?? '');
const isFilled = (page: Page, panel: PageElement | undefined) =>
  panel !== undefined &&
  (panel.size > 0 || find(page, panel, ({ tag }) => tag === 'img' || tag === 'iframe') !== undefined);

export const tabsIn = (page: Page, list: PageElement): PageElement[] =>
  findAll(page, list, ({ role }) => role === 'tab').filter((tab) => !tab.hidden && !isDisabled(tab));

function findTabs({ page, holds }: Area, byId: ById): FoldGap[] {
  return select(page, '[role="tablist"]').flatMap((list) => {
    if (list.hidden || list.collapsed) return [];
    const tabs = tabsIn(page, list).filter((tab) => !navigates(tab));
    const labelled = new Set([...page.tabLabels].flatMap(([panel, label]) => (isFilled(page, panel) ? label : [])));
    const isUndrawn = (tab: PageElement) =>
      attribute(tab, 'aria-selected') !== 'true' &&
      !isFilled(page, panelOf(tab, byId) ?? byId(attribute(tab, 'href')?.slice(1) ?? '')) &&
      ![...labelled].some((label) => contains(label, tab) || contains(tab, label));
    const undrawn = tabs.filter(isUndrawn);
    const open = tabs.find((tab) => attribute(tab, 'aria-selected') === 'true');
    const group = closest(list, ({ size }) => size > list.size);
    if (!open || !group || undrawn.length === 0) return [];
    const panel = panelOf(open, byId) ?? find(page, group, ({ role, hidden }) => role === 'tabpanel' && !hidden);
    if (!holds(panel ?? list)) return [];
    const isSafe = tabs.every(isInert) && !holdsInput(page, panel ?? group);
    return fold('tabs', list, undrawn.map((tab) => labelOf(page, tab)).join(', '), isSafe);
  });
}

function findDisclosures({ page, holds }: Area, byId: ById): FoldGap[] {
  const stated = select(page, '[aria-expanded]', 'details:not([open]) > summary', 'button[aria-label^="expand " i]');
  const buttons = page.hasLayout
    ? elementsOfKind(page, ({ tag, elements }) => tag === 'button' && elements.length > 1)
    : [];
  const named = page.hasLayout
    ? elementsOfKind(page, ({ className, elements }) => elements.length > 1 && CLOSED_NAME.test(className))
    : [];
  const unstated = [
    ...buttons.filter((button) => button.size > 0 && hasTurningArrow(page, button)),
    ...named.filter(
      (line) =>
        line.size > 0 &&
        line.size < 4 * LONGEST_LABEL &&
        looksPressable(page, line) &&
        !stated.some((inner) => contains(line, inner)),
    ),
  ];
  const all = [...new Set([...stated, ...unstated.filter((control) => isWide(page, control))])];
  const alike = groupBy(all, ({ tag, className }) => `${tag} ${className.split(' ', 1)[0]}`);
  return all.flatMap((control) => {
    if (control.hidden || control.collapsed || attribute(control, 'aria-expanded') === 'true') return [];
    if (
      isOtherWidget(control) ||
      navigates(control) ||
      isDisabled(control) ||
      attribute(control, 'aria-selected') !== null
    )
      return [];
    if (closest(control, ({ construct }) => construct === 'code') || hasPanel(page, control, byId)) return [];
    const label = labelOf(page, control);
    const twins = alike.get(`${control.tag} ${control.className.split(' ', 1)[0]}`) ?? [];
    const isTitle = control.tag === 'summary' || closest(control, (outer) => headingLevel(outer) > 0, 2) !== undefined;
    const isCommand = ACTS.test(label) && label.length < LONGEST_COMMAND && !/[?？]/.test(label);
    const isNamed = /^(?:expand|show|展开)/i.test(attribute(control, 'aria-label') ?? label);
    // An icon that repeats the line beside it opens the same panel.
    if (control.size === 0 && (!isNamed || all.some((other) => other.size > 0 && other.parent === control.parent)))
      return [];
    const isSection =
      isTitle ||
      isNamed ||
      attribute(control, 'aria-controls') !== null ||
      (twins.length > 1 && (isWide(page, control) || hasArrow(page, control)));
    // Closed titles look like a menu, so the accordion is judged as a whole.
    const accordion = closest(
      control.parent,
      (outer) => outer !== page.root && twins.some((twin) => twin !== control && contains(outer, twin)),
      2,
    );
    if (!isSection || (isCommand && !isTitle) || !(holds(control) || (accordion && holds(accordion)))) return [];
    return fold('disclosure', control, label, isInert(control) && !isCommand);
  });
}

/** The panel is in the page already, closed, and is read without a press. */
function hasPanel(page: Page, control: PageElement, byId: ById): boolean {
  if (control.parent?.tag === 'details')
    return (control.parent?.size ?? 0) > control.size || isFilled(page, nextElement(page, control));
  const target = ['data-bs-target', 'data-target', 'href'].map((name) => attribute(control, name)).find(Boolean);
  const stated = panelOf(control, byId) ?? byId(target?.slice(1) ?? '');
  if (stated) return isFilled(page, stated);
  // A button that does not say whether it is open is taken to be, if anything but its like follows it.
  const isUnstated =
    attribute(control, 'aria-expanded') === null &&
    nextElement(page, control)?.tag !== control.tag &&
    control.size > 0 &&
    attribute(control, 'aria-label') === null;
  return (
    closest(
      control,
      (line) => {
        const next = nextElement(page, line);
        return (
          next !== undefined && next.size > 0 && (next.hidden || next.collapsed || (line === control && isUnstated))
        );
      },
      2,
    ) !== undefined || find(page, control, (part) => part.size > 20 && (part.hidden || part.collapsed)) !== undefined
  );
}

function nextElement(page: Page, element: PageElement): PageElement | undefined {
  const next = nextSibling(page, element);
  return next && isElement(next) ? next : undefined;
}

function isWide(page: Page, control: PageElement): boolean {
  const box = boxOf(page, control);
  return box !== undefined && box.right - box.left > 300;
}

const hasArrow = (page: Page, control: PageElement): boolean =>
  /[▸▶►›❯+]/.test(textIn(page, control)) ||
  find(
    page,
    control,
    ({ className, size }) => size === 0 && /arrow|chevron|caret|toggle|collapsed/i.test(className),
  ) !== undefined;

/** With no ARIA, the one sure sign of a panel: an icon that is made to turn. */
function hasTurningArrow(page: Page, button: PageElement): boolean {
  const icon = find(page, button, ({ tag, size }) => size === 0 && (tag === 'svg' || tag === 'i'));
  return (
    icon !== undefined &&
    /transform|rotate/.test(styleOf(page, icon, 'transition-property')) &&
    styleOf(page, button, 'text-align') !== 'center'
  );
}

function findMoreButtons({ page, blocks, adjoins, holds }: Area, byId: ById): FoldGap[] {
  const gaps: FoldGap[] = [];
  const consider = (element: PageElement) => {
    const label = textIn(page, element);
    const isPlain = SHOWS_MORE.test(label);
    if (!isPlain && !READS_ON.test(label)) return;
    const control =
      closest(element, (outer) => outer.size === element.size && /^(?:button|a)$/.test(outer.tag)) ?? element;
    if (control.hidden || control.collapsed || !looksPressable(page, control) || isDisabled(control)) return;
    if (navigates(control) || isOtherWidget(control) || attribute(control, 'aria-expanded') === 'true') return;
    const before = textBefore(page, control);
    const isCut = /(?:…|\.\.\.)\W*$/.test(before ? textIn(page, before).slice(-8) : '');
    const panel = panelOf(control, byId);
    if (
      !isCut &&
      ((panel && (panel.hidden || panel.collapsed) && panel.size > 0) || (before && holdsRest(page, before)))
    )
      return;
    const isSure = isPlain || isCut || attribute(control, 'aria-expanded') !== null;
    // Alone, such words look like a teaser's, so the text that they follow has its say.
    const isInText = adjoins(control) || (before !== undefined && holds(elementAt(before)) && isCut);
    if (isSure && isInText && !closest(control, ({ construct }) => construct === 'code'))
      gaps.push(fold('more', control, label, isInert(control)));
  };
  // A control is the last words of its block, or all of them.
  for (const { kind, text, element, first, index } of blocks) {
    if (
      kind !== 'text' ||
      !/more|show|load|view|see|read|expand|repl|hidden|展开|更多|全[文部]|加载|继续|剩余|更早/i.test(
        text.slice(-LONGEST_LABEL),
      )
    )
      continue;
    for (let at = first.index; at < element.end && (page.nodes[at]?.block ?? 0) <= index; at++) {
      const node = page.nodes[at];
      if (!node?.text || !node.parent || node.size === 0 || node.parent.size > LONGEST_LABEL) continue;
      consider(
        closest(node.parent, ({ tag, role }) => tag === 'button' || tag === 'a' || role === 'button', 2) ?? node.parent,
      );
    }
  }
  return gaps.filter(({ element }, at) => gaps.findIndex((other) => other.element === element) === at);
}

function textBefore(page: Page, control: PageElement) {
  const line = closest(control, (outer) => (previousSibling(page, outer)?.size ?? 0) > 0, 3);
  return line && previousSibling(page, line);
}

/** The rest of the text is in the page, only clipped or closed. */
function holdsRest(page: Page, node: NonNullable<ReturnType<typeof textBefore>>): boolean {
  if (!isElement(node)) return false;
  const isClipped = (part: PageElement) =>
    part.size > 100 &&
    page.hasLayout &&
    part.dom.scrollHeight > part.dom.clientHeight + 4 &&
    /hidden|clip/.test(styleOf(page, part, 'overflow-y'));
  return (
    node.collapsed ||
    isClipped(node) ||
    node.children.some((child) => isElement(child) && (child.collapsed || isClipped(child)))
  );
}

/** The buttons that step a deck, which its counter says holds more slides than the page does. */
export function deckControls(page: Page, deck: PageElement) {
  const named = (wording: RegExp) =>
    find(
      page,
      deck,
      (part) =>
        (part.tag === 'button' || part.role === 'button') &&
        [attribute(part, 'aria-label'), attribute(part, 'title'), textIn(page, part)].some((name) =>
          wording.test(name ?? ''),
        ),
    );
  return { next: named(NEXT_SLIDE), previous: named(PREVIOUS_SLIDE) };
}

function findDecks({ page, holds }: Area): FoldGap[] {
  const buttons = page.kinds.filter(({ tag }) => tag === 'button').flatMap(({ elements }) => elements);
  return buttons.flatMap((button) => {
    const name =
      attribute(button, 'aria-label') ?? attribute(button, 'title') ?? (button.size < 16 ? textIn(page, button) : '');
    const deck = NEXT_SLIDE.test(name) && !button.hidden ? closest(button, ({ size }) => size > 60) : undefined;
    if (!deck || !holds(deck)) return [];
    const { previous } = deckControls(page, deck);
    const holdsOthers = find(
      page,
      deck,
      (part) => part.size > 20 && (part.hidden || part.collapsed || isBeside(page, part, deck)),
    );
    return previous && !holdsOthers
      ? {
          ...fold('deck', deck, '', isInert(button) && isInert(previous) && !holdsInput(page, deck)),
          after: [warning('other-slides')],
        }
      : [];
  });
}

function isBeside(page: Page, slide: PageElement, deck: PageElement): boolean {
  const [own, frame] = [boxOf(page, slide), boxOf(page, deck)];
  return !own || !frame || own.left >= frame.right - 1 || own.right <= frame.left + 1;
}
