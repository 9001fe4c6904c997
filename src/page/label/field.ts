// The values of form fields.
import { cleanRemoved } from '../../document/clean.ts';
import { attribute, styleOf } from '../snapshot/dom.ts';
import { isDraft, labelOf, shownValue, tickOf } from '../snapshot/fields.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { isSeen } from '../snapshot/seen.ts';
import type { Context, Handler } from './context.ts';
import type { Flow } from './flow.ts';
import { cleanText } from './text.ts';

export const field: Handler = (element, flow, context) => {
  const { page } = context;
  if (!context.included[element.index]) return;
  // The options that were not chosen are a menu.
  if (element.tag === 'select' && !context.omit(element)) {
    context.visitChildren(element, flow);
    return;
  }
  const value = shownValue(page, element);
  if (!value) {
    // A secret, or a text that the user has deleted.
    if (element.tag === 'textarea' && element.size > 0 && !context.omit(element, 'draft'))
      context.visitChildren(element, flow);
    return;
  }
  if (!isSeen(page, element) || (isDraft(page, element) && context.omit(element, 'draft'))) return;
  const words = cleanRemoved(value).trimEnd();
  if (words.includes('\n')) flow.block({ type: 'code', value: words });
  else writeApart(cleanText(words), flow);
};

export const tick: Handler = (element, flow, context) => {
  const state = tickOf(element);
  if (
    state &&
    context.included[element.index] &&
    hasFace(element, state.isRadio, context) &&
    !lostLabel(element, context)
  ) {
    const mark = state.isOn ? 'x' : ' ';
    writeApart(state.isRadio ? `(${mark})` : `[${mark}]`, flow);
  }
  context.visitChildren(element, flow);
};

/** Without the words that it stood beside, a tick says nothing. */
function lostLabel(element: PageElement, { page, included }: Context): boolean {
  const label = labelOf(page, element);
  if (!label || label.hidden || label.size === 0) return false;
  return !page.nodes.slice(label.index, label.end).some(({ text, size, index }) => text && size > 0 && included[index]);
}

/** A styled box hides the real one behind its label. One that only opens a menu or a tab has no such label, or no box. */
function hasFace(element: PageElement, isRadio: boolean, { page }: Context): boolean {
  if (isSeen(page, element)) return true;
  if (attribute(element, 'aria-hidden') === 'true' || (!isRadio && styleOf(page, element, 'display') === 'none'))
    return false;
  const label = labelOf(page, element);
  return label !== undefined && label.size > 0 && !label.hidden && ![...page.tabLabels.values()].includes(label);
}

export const gauge: Handler = (element, flow, { page, included }) => {
  const value = attribute(element, 'value');
  const most = attribute(element, 'max') ?? '1';
  if (value && Number.isFinite(Number(value) + Number(most)) && included[element.index] && isSeen(page, element))
    writeApart(`${Number(value)}/${Number(most)}`, flow);
};

export function writeApart(words: string, flow: Flow): void {
  flow.space();
  flow.text(words);
  flow.gap();
}
