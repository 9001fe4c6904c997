// Tells a closed panel, which a reader can open, from text that is merely hidden.
import { rectOf } from './box.ts';
import { attribute, select, styleOf } from './dom.ts';
import { headingLevel, isElement, type Kind, type Page, type PageElement, type PageNode } from './nodes.ts';
import { closest, find, nextSibling, previousSibling, textIn } from './query.ts';
import { slideFinder } from './slides.ts';
import { isScriptLink, tabFinder } from './tabs.ts';

const TRANSIENT_ROLES = /^(?:(?:alert)?dialog|menu|listbox|tooltip|navigation)$/;
const TRANSIENT_NAMES = /modal|popup|popover|tooltip|dropdown|menu|overlay|drawer/i;
const PANEL_NAMES = /accordion|collaps|spoiler|faq|toggle|expand|tab-?(?:pane|content)|answer/i;
const SHOW_MORE =
  /^(?:\W{0,3})(?:(?:read|show|see|view) (?:more|all|full)|more\b|expand|展开|查看(?:更多|全部|全文)|阅读全文|显示全部)/i;
/** In pixels: what the padding and borders of a shut panel may leave. */
const LOWEST_PANEL = 14;
const TARGET_ATTRIBUTES = ['aria-controls', 'data-bs-target', 'data-target', 'href'];

const CONTROLS = [
  '[aria-controls]',
  '[data-bs-target]',
  '[data-target]',
  'a[role]',
  'a[data-toggle]',
  'a[data-bs-toggle]',
];

const isControl = (element: PageElement): boolean =>
  element.tag === 'button' || element.tag === 'summary' || element.role === 'button' || element.role === 'tab';

/** A note inside its sentence, which a stylesheet moves to the margin or shows on hover. */
export const isInlineNote = ({ tag, className }: Omit<Kind, 'elements'>): boolean =>
  tag === 'd-footnote' ||
  (tag === 'span' &&
    className.includes('note') &&
    /(?:^|\s)(?:sidenote|marginnote|ltx_role_footnote)(?:\s|$)/.test(className));

export type Opens = (element: PageElement, concealment: 'folded' | 'erased') => boolean;

/** Returns a test for elements that are not shown. It also records the labels of the tab panels that it meets. */
export function readerOpens(page: Page): Opens {
  let controls: Map<string, PageElement> | undefined;
  const controlOf = (element: PageElement) => {
    if (!element.id) return undefined;
    controls ??= controlsByTarget(page);
    return controls.get(element.id);
  };
  const isTabPanel = tabFinder(page, controlOf);
  const isSlide = slideFinder(page);

  const opens: Opens = (element, concealment) => {
    if (element.size === 0 || element.tag === 'dialog' || TRANSIENT_ROLES.test(element.role)) return false;
    if (isTabPanel(element) || isSlide(element)) return true;
    if (concealment === 'erased') return false;
    if (attribute(element, 'hidden') === 'until-found') return true;
    if (isDrawnBeside(page, element) || closest(element, isInlineNote, 1)) return true;
    if (element.parent?.tag === 'details') return false;
    if (TRANSIENT_NAMES.test(element.className)) return false;
    const control = controlOf(element);
    if (control) return !control.hidden && attribute(control, 'aria-haspopup') === null;
    return followsToggle(page, element) || precedesShowMore(page, element);
  };

  /** A panel may be shut while it is something inside that clips or shrinks. */
  const isShutPanel = (outer: PageElement) => {
    const box = outer.breaksLine && outer.parent ? rectOf(outer) : undefined;
    return box !== undefined && box.height <= LOWEST_PANEL && opens(outer, 'folded');
  };
  return (element, concealment) =>
    opens(element, concealment) ||
    (page.hasLayout &&
      element.display !== 'none' &&
      element.breaksLine &&
      !element.collapsed &&
      closest(element.parent, isShutPanel, 2) !== undefined &&
      !/absolute|fixed/.test(styleOf(page, element, 'position')));
}

function controlsByTarget(page: Page): Map<string, PageElement> {
  const controls = new Map<string, PageElement>();
  for (const element of select(page, ...CONTROLS)) {
    const targets = TARGET_ATTRIBUTES.map((name) => attribute(element, name)).find(Boolean);
    for (const target of targets?.split(' ') ?? []) {
      const id = target.replace(/^#/, '');
      if (!controls.has(id)) controls.set(id, element);
    }
  }
  return controls;
}

/** A number that the empty element before it draws as a badge, as for the marks in an annotated listing. */
function isDrawnBeside(page: Page, element: PageElement): boolean {
  const badge = element.size <= 4 ? previousSibling(page, element) : undefined;
  const value = badge && isElement(badge) && badge.size === 0 ? attribute(badge, 'data-value') : null;
  return value !== null && textIn(page, element).replace(/[()]/g, '') === value;
}

/** An accordion without ARIA wiring: the panel comes right after the line that opens it. */
function followsToggle(page: Page, panel: PageElement): boolean {
  const line = previousSibling(page, panel);
  if (!line || !isElement(line) || line.hidden || line.size === 0 || line.size > 300 || !panel.breaksLine) return false;
  // A row's button opens all the rows that are closed below it.
  if (panel.tag === 'tr' && line.collapsed && !panel.parent?.collapsed) return true;
  const expands = (element: PageElement) => attribute(element, 'aria-expanded') !== null;
  if (expands(line) || find(page, line, expands)) return true;
  if (isControl(line) || line.tag === 'label' || attribute(line, 'onclick') !== null) return true;
  if (
    line.tag !== 'a' &&
    line.breaksLine &&
    styleOf(page, line, 'cursor') === 'pointer' &&
    styleOf(page, panel, 'cursor') !== 'pointer'
  )
    return true;
  const isNamed = ({ className }: PageElement) => PANEL_NAMES.test(className);
  // In a heading, the name is often on the arrow.
  const named = closest(panel, isNamed, 2) || isNamed(line) || (headingLevel(line) > 0 && find(page, line, isNamed));
  const looksLikeTitle = headingLevel(line) > 0 || line.tag !== 'p';
  return Boolean(named) && looksLikeTitle;
}

function precedesShowMore(page: Page, element: PageElement): boolean {
  const next: PageNode | undefined =
    nextSibling(page, element) ?? (element.parent ? nextSibling(page, element.parent) : undefined);
  if (!next || !isElement(next) || next.size > 24) return false;
  return (isControl(next) || isScriptLink(next)) && SHOW_MORE.test(textIn(page, next));
}
