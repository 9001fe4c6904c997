// Buttons and the lines that open a section.
import { attribute } from '../snapshot/dom.ts';
import { headingLevel, isText, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest, find, nextSibling, previousSibling, textIn } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';

const ACTION =
  /^(?:cop(?:y|ied)\b|share|reply|like|edit|close|print|sort|toggle|(?:read|show|see|load) (?:more|less)|expand|collapse|复制|分享|回复|点赞|收藏|展开|收起|关闭)/i;

/** A button's words stay unless they only name an action: an accordion's question and a term in a sentence are buttons too. */
export const control: Handler = (element, flow, context) => {
  if (!isAction(element, context) || !context.omit(element)) context.visitChildren(element, flow);
};

function isAction(element: PageElement, { page, clipped }: Context): boolean {
  if (/^[↕↑↓▲▼▴▾⇅×✕]$/.test(textIn(page, element))) return true;
  // The steppers of a quantity.
  const isBesideField = [previousSibling(page, element), nextSibling(page, element)].some(
    (node) => node?.tag === 'input',
  );
  if (isBesideField && /^[-+−–]$/.test(textIn(page, element))) return true;
  if (clipped || element.size > 24 || attribute(element, 'aria-controls') !== null) return false;
  const line = closest(element.parent, (outer) => outer.breaksLine);
  if (line && (line.tag === 'th' || headingLevel(line) > 0 || isAmidWords(page, element))) return false;
  return ACTION.test(textIn(page, element));
}

const isAmidWords = (page: Page, element: PageElement): boolean =>
  [previousSibling(page, element), nextSibling(page, element)].every((node) => node && isText(node));

export const summary: Handler = (element, flow, context) => {
  if (element.size <= 24 && /^(?:expand|collapse)\b/i.test(textIn(context.page, element)) && context.omit(element))
    return;
  const isTitled = find(context.page, element, (part) => headingLevel(part) > 0 || part.construct === 'code');
  if (isTitled) context.visitChildren(element, flow);
  else flow.marked({ type: 'strong' }, () => context.visitChildren(element, flow));
};
