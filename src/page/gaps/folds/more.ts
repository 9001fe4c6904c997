// "Show more replies", and text that is cut short.
import { elementAt } from '../../ids.ts';
import { attribute, styleOf } from '../../snapshot/dom.ts';
import { isElement, type Page, type PageElement, type PageNode } from '../../snapshot/nodes.ts';
import { closest, previousSibling, textIn } from '../../snapshot/query.ts';
import type { Area, FoldGap } from '../gap.ts';
import { MAY_SHOW_MORE, READS_ON, SHOWS_MORE } from '../wording.ts';
import { isDisabled, isInert, isOtherWidget, looksPressable, navigates } from './controls.ts';
import { type ById, foldGap, panelOf } from './panel.ts';

const LONGEST_LABEL = 60;

const isButton = ({ tag, role }: PageElement) => tag === 'button' || tag === 'a' || role === 'button';

export function findMoreButtons(area: Area, byId: ById): FoldGap[] {
  const { page, blocks } = area;
  const controls = new Set<PageElement>();
  for (const { kind, text, element, first, index } of blocks) {
    // A control is the last words of its block, or all of them.
    if (kind !== 'text' || !MAY_SHOW_MORE.test(text.slice(-LONGEST_LABEL))) continue;
    for (let at = first.index; at < element.end && (page.nodes[at]?.block ?? 0) <= index; at++) {
      const { text: own, size, parent } = page.nodes[at] as PageNode;
      if (own && size > 0 && parent && parent.size <= LONGEST_LABEL)
        controls.add(closest(parent, isButton, 2) ?? parent);
    }
  }
  return [...controls].flatMap((control) => gapAt(area, control, byId) ?? []);
}

function gapAt({ page, adjoins, holds }: Area, control: PageElement, byId: ById): FoldGap | undefined {
  const label = textIn(page, control);
  const isPlain = SHOWS_MORE.test(label);
  if (!isPlain && !READS_ON.test(label)) return undefined;
  const state = attribute(control, 'aria-expanded');
  if (control.hidden || control.collapsed || state === 'true' || isDisabled(control) || !looksPressable(page, control))
    return undefined;
  if (navigates(control) || isOtherWidget(control) || closest(control, ({ construct }) => construct === 'code'))
    return undefined;

  const line = closest(control, (outer) => (previousSibling(page, outer)?.size ?? 0) > 0, 3);
  const before = line && previousSibling(page, line);
  const isCut = before !== undefined && /(?:…|\.\.\.)\W*$/.test(textIn(page, before).slice(-8));
  const panel = panelOf(control, byId);
  const isInPage =
    (panel && panel.size > 0 && (panel.hidden || panel.collapsed)) || (before && holdsRest(page, before));
  // Alone, such words look like a teaser's, so the text that they cut short has its say.
  const isGap = isCut
    ? adjoins(control) || holds(elementAt(before))
    : !isInPage && (isPlain || state !== null) && adjoins(control);
  return isGap ? foldGap('more', control, label, isInert(control)) : undefined;
}

/** The rest of the text is in the page, only clipped or closed. */
function holdsRest(page: Page, node: PageNode): boolean {
  const isShut = (part: PageNode) =>
    isElement(part) &&
    (part.collapsed ||
      (part.size > 100 &&
        page.hasLayout &&
        part.dom.scrollHeight > part.dom.clientHeight + 4 &&
        /hidden|clip/.test(styleOf(page, part, 'overflow-y'))));
  return isShut(node) || (isElement(node) && node.children.some(isShut));
}
