// How a page says that a line of code was added or removed.
import { attribute, generatedText, hasOnlyClass } from '../snapshot/dom.ts';
import type { Kind, Page, PageElement } from '../snapshot/nodes.ts';

export type Sign = '+' | '-' | '';

const ADDED = /(?:^|[\s_-])(?:add(?:ed|ition)?(?:line)?|ins(?:ert(?:ed|ion)?)?)(?:$|[\s_-])/i;
const REMOVED = /(?:^|[\s_-])(?:del(?:et(?:ed?|ion))?(?:line)?|remov(?:ed?|al))(?:$|[\s_-])/i;
const STATES = ['data-diff', 'data-diff-type', 'data-line-type', 'data-type'];

export const signIn = (text: string): Sign => {
  const mark = text.trim();
  return mark === '+' ? '+' : mark === '-' || mark === '−' ? '-' : '';
};

export const isNamedChange = ({ className }: Pick<Kind, 'className'>): boolean =>
  className.length > 2 && (ADDED.test(className) || REMOVED.test(className));

export function namedSign(element: PageElement): Sign {
  if (element.tag === 'ins' || element.tag === 'del') return element.tag === 'ins' ? '+' : '-';
  if (!element.attributed) return '';
  const names = `${element.className} ${STATES.map((name) => attribute(element, name) ?? '').join(' ')}`;
  return REMOVED.test(names) ? '-' : ADDED.test(names) ? '+' : '';
}

/** Returns a reader of the sign that a stylesheet draws in an element. Those that look alike are asked once. */
export function drawnSignReader(page: Page): (element: PageElement) => Sign {
  const known = new Map<string, Sign>();
  return (element) => {
    const stated = attribute(element, 'data-code-marker') ?? attribute(element, 'data-marker');
    if (stated !== null) return signIn(stated);
    const { parent } = element;
    const look = [element, parent, parent?.parent].map((part) => `${part?.tag}.${part?.className}`).join();
    const isPlain = hasOnlyClass(element) && (!parent || hasOnlyClass(parent));
    const remembered = isPlain ? known.get(look) : undefined;
    if (remembered !== undefined) return remembered;
    const sign = signIn(generatedText(page, element, '::before'));
    // A sign that depends on another attribute differs from line to line.
    if (isPlain) known.set(look, sign);
    return sign;
  };
}
