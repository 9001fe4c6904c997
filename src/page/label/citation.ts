// A citation set as a chip or a raised number. Without its style, "1952" and "5" would read as one number or a power.
import { colourOf } from '../snapshot/colour.ts';
import { attribute, styleOf } from '../snapshot/dom.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { find, textIn } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';
import type { Flow } from './flow.ts';
import { linked } from './link.ts';

const NAME = /cit(?:e|ation)|(?<![a-z])(?:ref(?:erence)?|fn|source)(?![a-z])|note/i;
const NUMBERS = /^\d{1,3}(?: ?[,–-] ?\d{1,3})*$/;
const LONGEST = 40;

const isPressable = ({ tag, role }: PageElement): boolean => tag === 'a' || tag === 'button' || role === 'button';

export function chip(element: PageElement, flow: Flow, context: Context): Handler | undefined {
  if (element.size === 0 || element.size > LONGEST || element.breaksLine || !flow.hasContent) return undefined;
  const { page, footnotes } = context;
  const isNamed = element.className !== '' && NAME.test(element.className);
  const isBadge = element.tag === 'span' && element.size <= 2 && element.attributed && flow.isAfterWord;
  if (!isNamed && !isBadge && element.tag !== 'sup' && !isPressable(element)) return undefined;
  const words = textIn(page, element);
  const isNumber = NUMBERS.test(words);
  if (!isNumber && (!flow.isAfterWord || /^[[(（]/.test(words) || /[([“"‘'（/]/.test(flow.lastCharacter())))
    return undefined;
  const target = isPressable(element) ? element : find(page, element, isPressable);
  if (find(page, element, (part) => footnotes.references.has(part) || footnotes.definitions.has(part)))
    return undefined;

  const isRaised = (part: PageElement) => part.tag === 'sup' || context.lookOf(part).rise === 'super';
  const face = find(page, element, (part) => part.size === element.size && part.end === part.index + 2) ?? element;
  const sizeOf = (part: PageElement | null) => (part ? Number.parseFloat(styleOf(page, part, 'font-size')) : NaN);
  const isSmall = () => face.tag !== 'code' && sizeOf(face) <= 0.85 * sizeOf(element.parent);
  const isFilled = () => colourOf(styleOf(page, face, 'background-color'))[3] > 0;
  function isChip(): boolean {
    if (!isNumber)
      return target !== undefined && element.tag !== 'sup' && (/citation/i.test(element.className) || isSmall());
    if (isRaised(element) || isRaised(face)) return target !== undefined || isNamed;
    return target ? (isNamed && flow.isAfterWord) || isSmall() : isBadge && isSmall() && isFilled();
  }
  if (!isChip()) return undefined;
  const link = target?.size === element.size && attribute(target, 'href') !== null ? target : undefined;
  return () => {
    if (!isNumber) flow.space();
    if (link) linked(link, flow, context, () => flow.text(`[${words}]`));
    else if (target?.tag === 'a') {
      flow.text('[');
      context.visitChildren(element, flow);
      flow.text(']');
    } else flow.text(`[${words}]`);
  };
}
