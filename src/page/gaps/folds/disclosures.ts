// The titles of accordions, and other lines that open a section of their own.
import { groupBy } from '../../group-by.ts';
import { attribute, boxOf, select, styleOf } from '../../snapshot/dom.ts';
import { contains, headingLevel, isElement, type Page, type PageElement } from '../../snapshot/nodes.ts';
import { closest, elementsOfKind, find, nextSibling, textIn } from '../../snapshot/query.ts';
import { isRow } from '../../table/aria.ts';
import type { Area, FoldGap } from '../gap.ts';
import { ACTS, COSTS } from '../wording.ts';
import { holdsInput, isDisabled, isInert, isOtherWidget, labelOf, looksPressable, navigates } from './controls.ts';
import { type ById, foldGap, isFilled, panelOf } from './panel.ts';

const LONGEST_TITLE = 240;
const LONGEST_COMMAND = 32;
const WIDE_PX = 300;
const CLOSED_NAME = /(?:^|[\s_-])collapsed(?:\s|$)/;

const stateOf = (control: PageElement) => attribute(control, 'aria-expanded');

export function findDisclosures(area: Area, byId: ById): FoldGap[] {
  const { page, holds } = area;
  const families = groupBy(candidatesIn(page), ({ tag, className }) => `${tag} ${className.split(' ', 1)[0]}`);
  return [...families.values()].flatMap((family) => {
    // Opening one section may close another, and lose what the user typed there.
    let hasInput: boolean | undefined;
    const holdsTyped = (open: PageElement) =>
      stateOf(open) === 'true' &&
      holdsInput(page, panelOf(open, byId) ?? closest(open, ({ size }) => size > open.size) ?? open);

    return family.flatMap((control, at) => {
      if (!isClosed(control) || hasPanel(page, control, byId)) return [];
      const label = labelOf(page, control);
      const isTitle =
        control.tag === 'summary' || closest(control, (outer) => headingLevel(outer) > 0, 2) !== undefined;
      const isNamed = /^(?:expand|show|展开)/i.test(attribute(control, 'aria-label') ?? label);
      // An icon beside a title opens the same panel.
      if (
        control.size === 0 &&
        (!isNamed || control.parent?.children.some((other) => other.size > 0 && isElement(other) && stateOf(other)))
      )
        return [];
      const isOneOfMany = family.length > 1 && (isTitle || isWide(page, control) || hasArrow(page, control));
      // Among the titles of an accordion, "Install on Linux" is a topic.
      const isCommand =
        (isOneOfMany ? COSTS : ACTS).test(label) && label.length < LONGEST_COMMAND && !/[?？]/.test(label);
      if (!isTitle && (isCommand || !(isNamed || isOneOfMany || attribute(control, 'aria-controls')))) return [];

      // Closed titles look like a menu, so the accordion is judged as a whole.
      const twins = [family[at - 1], family[at + 1]];
      const accordion = closest(
        control.parent,
        (outer) => outer !== page.root && twins.some((twin) => twin && contains(outer, twin)),
        2,
      );
      if (!holds(control) && !(accordion && holds(accordion))) return [];
      hasInput ??= family.some(holdsTyped);
      return foldGap('disclosure', control, label, isInert(control) && !isCommand && !hasInput);
    });
  });
}

function candidatesIn(page: Page): Set<PageElement> {
  const stated = select(page, '[aria-expanded]', 'details:not([open]) > summary', 'button[aria-label^="expand " i]');
  if (!page.hasLayout) return new Set(stated);
  const repeated = elementsOfKind(
    page,
    ({ tag, className, elements }) => elements.length > 1 && (tag === 'button' || CLOSED_NAME.test(className)),
  );
  const unstated = repeated.filter(
    (line) =>
      line.size > 0 &&
      line.size < LONGEST_TITLE &&
      !line.hidden &&
      (CLOSED_NAME.test(line.className)
        ? looksPressable(page, line) && !find(page, line, (part) => stateOf(part) !== null)
        : hasTurningArrow(page, line)) &&
      isWide(page, line),
  );
  return new Set([...stated, ...unstated]);
}

const isClosed = (control: PageElement): boolean =>
  !control.hidden &&
  !control.collapsed &&
  stateOf(control) !== 'true' &&
  attribute(control, 'aria-selected') === null &&
  !isOtherWidget(control) &&
  !navigates(control) &&
  !isDisabled(control) &&
  !closest(control, ({ construct }) => construct === 'code');

/** The panel is in the page already, and is read without a press. */
function hasPanel(page: Page, control: PageElement, byId: ById): boolean {
  const next = (line: PageElement) => {
    const node = nextSibling(page, line);
    return node && isElement(node) ? node : undefined;
  };
  if (control.parent?.tag === 'details') return control.parent.size > control.size || isFilled(page, next(control));
  const stated = panelOf(control, byId);
  if (stated) return isFilled(page, stated);
  // A button that does not say whether it is open is taken to be, if anything but its like follows it.
  const isUnstated = stateOf(control) === null && attribute(control, 'aria-label') === null;
  if (isUnstated && isFilled(page, next(control)) && next(control)?.tag !== control.tag) return true;
  const isShut = (part: PageElement | undefined, least: number) =>
    part !== undefined && part.size > least && (part.hidden || part.collapsed);
  const row = closest(control, isRow, 4);
  if (row && next(row)?.collapsed && !row.collapsed) return true;
  return (
    (closest(control, (line) => isShut(next(line), 0), 2) ?? find(page, control, (part) => isShut(part, 20))) !==
    undefined
  );
}

function isWide(page: Page, control: PageElement): boolean {
  const box = boxOf(page, control);
  return box !== undefined && box.right - box.left > WIDE_PX;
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
