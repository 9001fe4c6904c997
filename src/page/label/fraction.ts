// A fraction set in raised and lowered digits, or stacked over a rule. Written plainly, 1¼ would read as 11/4.
import { styleOf } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { childElements, nextSibling, textIn } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';

const LONGEST = 12;

export function fraction(element: PageElement, context: Context): Handler | undefined {
  if (element.size === 0 || element.size > LONGEST || element.breaksLine) return undefined;
  const { page } = context;
  const stacked = stackedParts(page, element);
  if (stacked)
    return writer(
      stacked.map((part) => textIn(page, part)),
      [],
    );

  // A font may draw the whole of it as one sign.
  const whole = element.attributed && /^(\d+)[/⁄](\d+)$/.exec(element.children[0]?.text ?? '');
  if (whole && whole[0].length === element.size && element.tag === 'span') return writer(whole.slice(1), []);

  const slash = nextSibling(page, element);
  if (!slash || slash.size === 0 || slash.size > LONGEST || !/^\d+$/.test(textIn(page, element))) return undefined;
  const [, sign, digits] = /^([/⁄∕])(\d*)/.exec(textIn(page, slash)) ?? [];
  if (!sign) return undefined;
  const below = digits ? undefined : nextSibling(page, slash);
  const isScript = (node: PageNode | undefined, tag: string) =>
    node && isElement(node) && (node.tag === tag || context.lookOf(node).rise?.startsWith(tag));
  const sizeOf = (node: PageNode | null | undefined) =>
    node && isElement(node) ? Number.parseFloat(styleOf(page, node, 'font-size')) : NaN;
  const isSmall = (node: PageNode | undefined) => sizeOf(node) < sizeOf(element.parent);
  const isRaised = isScript(element, 'sup') && (digits || isScript(below, 'sub'));
  if (sign === '/' && !isRaised && !(isSmall(element) && isSmall(below))) return undefined;
  const isWhole = below && isElement(below) && slash.size === 1 && /^\d+$/.test(textIn(page, below));
  // Otherwise the slash and the denominator follow as the text that they are.
  return isWhole
    ? writer([textIn(page, element), textIn(page, below)], [slash, below])
    : writer([textIn(page, element)], []);
}

function stackedParts(page: Page, element: PageElement): PageElement[] | undefined {
  if (element.display === 'inline' || element.children.length < 2) return undefined;
  const parts = childElements(element).filter(({ size, hidden }) => size > 0 && !hidden);
  const [above, below] = parts;
  if (!above || !below || above.size + below.size !== element.size || above.display === 'inline') return undefined;
  const isRuled = (part: PageElement, side: string) =>
    Number.parseFloat(styleOf(page, part, `border-${side}-width`)) > 0;
  const hasBar =
    (isRuled(above, 'bottom') || isRuled(below, 'top')) && !isRuled(above, 'top') && !isRuled(below, 'bottom');
  return hasBar ? parts : undefined;
}

const writer =
  (terms: string[], rest: PageNode[]): Handler =>
  (_, flow, { taken }) => {
    for (const node of rest) taken.add(node);
    if (/\d/.test(flow.lastCharacter())) flow.space();
    flow.text(terms.map((term) => (/^[\p{L}\d.]+$/u.test(term) ? term : `(${term})`)).join('/'));
  };
