// Pairs tab panels with their labels: by ARIA where the page has it, else by a row of labels that matches a row of panels.
import { attribute, styleOf } from './dom.ts';
import { isElement, type Page, type PageElement } from './nodes.ts';
import { childElements, elementsOfKind, findAll, previousSibling } from './query.ts';
import { targetFinder } from './targets.ts';

const LONGEST_LABEL = 60;
const PANEL_CLASS = /tabbed-(?:block|content)|\btab-pane\b/;
/** Utility classes such as `justify-content-end` only lay a bar out. */
const PANEL_WORD = /pane|(?<!(?:justify|align|place)-)content/i;
const MOST_TABS = 40;

const isNamedPanel = ({ className }: { className: string }): boolean =>
  className.includes('tab') && PANEL_CLASS.test(className);

type ControlOf = (panel: PageElement) => PageElement | undefined;

/** Returns a test for tab panels, and fills `page.tabLabels` with every group that it meets. */
export function tabFinder(page: Page, controlOf: ControlOf): (element: PageElement) => boolean {
  const seen = new Set<PageElement>();
  const byId = targetFinder(page);

  function pairGroup(parent: PageElement): void {
    if (seen.has(parent)) return;
    seen.add(parent);
    const children = childElements(parent).filter((child) => child.size > 0 || child.role === 'tabpanel');
    if (children.length > 2 * MOST_TABS) return;
    const declared = children.filter((child) => child.role === 'tabpanel');
    const pairs = pairInterleaved(children) ?? pairByPosition(page, parent, declared.length ? declared : children);
    for (const [panel, label] of pairs ?? []) page.tabLabels.set(panel, label);
    for (const panel of declared) {
      const label = controlOf(panel) ?? byId(attribute(panel, 'aria-labelledby') ?? '');
      if (label) page.tabLabels.set(panel, label);
    }
  }

  // Without their stylesheet, as in a saved page, no panel is hidden; these still declare themselves.
  const named = elementsOfKind(page, isNamedPanel, false);
  for (const { parent } of [...named, ...page.elements.filter(({ role }) => role === 'tabpanel')]) {
    if (parent) pairGroup(parent);
  }

  return (element) => {
    if (element.parent && element.breaksLine) pairGroup(element.parent);
    return element.role === 'tabpanel' || page.tabLabels.has(element);
  };
}

type Pair = [panel: PageElement, label: PageElement];

/** Radio-button tabs: label, panel, label, panel. */
function pairInterleaved(children: PageElement[]): Pair[] | undefined {
  const alternates = children.every((child, index) => (child.tag === 'label') === (index % 2 === 0));
  if (!alternates || children.length < 4 || children.length % 2) return undefined;
  return children.flatMap((child, index): Pair[] => (index % 2 ? [[child, children[index - 1] as PageElement]] : []));
}

/** The title of an accordion's section, which has the section's own panel beside it. */
const isToggle = (element: PageElement): boolean =>
  element.role !== 'tabpanel' && element.size <= LONGEST_LABEL && attribute(element, 'aria-expanded') !== null;

function pairByPosition(page: Page, parent: PageElement, children: PageElement[]): Pair[] | undefined {
  const zip = (panels: PageElement[], labels: PageElement[]) =>
    labels.length === panels.length &&
    (panels.length > 1 || panels[0]?.role === 'tabpanel') &&
    panels.every((panel) => panel.tag === panels[0]?.tag && !isToggle(panel))
      ? panels.map((panel, index): Pair => [panel, labels[index] as PageElement])
      : undefined;
  const [first] = children;
  if (!first) return undefined;

  const loose = childElements(parent).filter((child) => child.size > 0 && isLabel(child));
  if (loose.length > 1)
    return zip(
      children.filter((child) => !isLabel(child)),
      loose,
    );

  // The bar of labels comes just before the first panel, or before a wrapper of the panels.
  let from: PageElement | null = first;
  for (let level = 0; from && level < 4; level++, from = from.parent) {
    const bar = previousSibling(page, from);
    if (!bar || !isElement(bar) || bar.size === 0) continue;
    const pairs = zip(children, labelsIn(page, bar, children.length > 1 && children.every(isNamedPanel)));
    if (pairs) return pairs;
    break;
  }
  return zip(children.slice(1), labelsIn(page, first, false));
}

/** A link that leads nowhere, so it must act on the page. */
export const isScriptLink = (element: PageElement): boolean =>
  element.tag === 'a' && /^(?:#|javascript:|$)/.test(attribute(element, 'href') ?? '');

function isLabel(element: PageElement): boolean {
  if (element.role === 'tab' || element.tag === 'label' || element.tag === 'button') return true;
  return isScriptLink(element);
}

/** Over panels that say what they are, the bar may also hold other things, such as a link to the side. */
function labelsIn(page: Page, bar: PageElement, mayHoldMore: boolean): PageElement[] {
  if (bar.size > MOST_TABS * LONGEST_LABEL) return [];
  const declared = findAll(page, bar, (element) => element.role === 'tab');
  if (declared.length) return declared;
  const clickable = (element: PageElement) =>
    element.size < bar.size &&
    element.tag !== 'a' &&
    !PANEL_WORD.test(`${bar.className} ${element.className}`) &&
    (/tab(?!le)/i.test(`${bar.className} ${element.className}`) || styleOf(page, element, 'cursor') === 'pointer');
  const controls = findAll(page, bar, (element) => element.size > 0 && isLabel(element));
  const labels = controls.length ? controls : findAll(page, bar, (element) => element.size > 0 && clickable(element));
  const covered = labels.reduce((size, label) => size + label.size, 0);
  const row = labels.length === 1 ? labels[0] : undefined;
  if (mayHoldMore && row) return labelsIn(page, row, false);
  const isBar = mayHoldMore || covered >= 0.7 * bar.size;
  return isBar && labels.every((label) => label.size <= LONGEST_LABEL) ? labels : [];
}
