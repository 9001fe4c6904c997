// Gaps that the page draws with layout and not with white space.
import { styleOf } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import type { Flow } from './flow.ts';

/** What is not written still parts the text on either side of it. */
export function leaveGap(element: PageElement, flow: Flow): void {
  if (element.breaksLine) flow.endParagraph();
  else if (element.size === 0 && element.children.some(({ text }) => text)) flow.space();
}

const isBox = ({ display, size, construct }: PageElement): boolean =>
  display !== 'inline' && !display.startsWith('ruby') && size > 1 && construct === null;

/** Keeps a name and a date in neighbouring elements from running into one word. */
export function spaceBefore(page: Page, element: PageElement, flow: Flow): void {
  if (element.size === 0 || !flow.isAfterWord) return;
  let before = page.nodes[element.index - 1];
  while (before?.parent && before.parent !== element.parent && before !== element.parent) before = before.parent;
  const sibling = before && before !== element.parent && isElement(before) ? before : undefined;
  const isApart = sibling
    ? isBox(element) || isBox(sibling) || haveGap(page, sibling, element)
    : isBox(element) && /\w/.test(flow.lastCharacter());
  if (isApart) flow.space();
}

function haveGap(page: Page, left: PageElement, right: PageElement): boolean {
  if (left.size < 2 || right.size < 2) return false;
  // A linked name and the date after it.
  if (left.tag === 'a' && (right.tag === 'a' || (right.className !== '' && /^\d/.test(right.children[0]?.text ?? ''))))
    return true;
  const isWide = (element: PageElement, side: string) =>
    element.className !== '' &&
    ['margin', 'padding'].some((gap) => Number.parseFloat(styleOf(page, element, `${gap}-${side}`)) > 2);
  return left.tag !== 'code' && right.tag !== 'code' && (isWide(left, 'right') || isWide(right, 'left'));
}
