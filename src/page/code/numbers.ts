import { isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';

export const GUTTER_NAME =
  /gutter|line[-_]?n(?:um|o|r)|numbering|line-index|blob-num|(?:^|[\s_-])(?:ln[tr]?|nums)(?:$|[\s_-])/i;
const NUMBERS = /^[\s\d.:|│]*$/;

/** The integers in the element, in order, if its visible text is nothing else. */
export function numbersIn(page: Page, element: PageElement): number[] | undefined {
  const numbers: number[] = [];
  for (let index = element.index; index < element.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (!isText(node) || node.hidden || node.size === 0) continue;
    // Fold markers sit among the numbers.
    if (!NUMBERS.test(node.text) && !/^[⌄›▸▾▶▼]$/.test(node.text)) return undefined;
    for (const digits of node.text.match(/\d+/g) ?? []) numbers.push(Number(digits));
  }
  return numbers.length > 0 ? numbers : undefined;
}

/** The number that opens the element's first text; NaN if there is none. */
export function leadingNumber(page: Page, element: PageElement): number {
  const first = page.nodes.slice(element.index, element.end).find((node) => isText(node) && node.size > 0);
  return Number.parseInt(first?.text ?? '', 10);
}

export const isConsecutive = (numbers: number[]): boolean =>
  numbers.every((number, index) => number === (numbers[0] as number) + index);

export const isIncreasing = (numbers: number[]): boolean =>
  numbers.every((number, index) => index === 0 || number > (numbers[index - 1] as number));

export function holdsOnlyNumbers(page: Page, element: PageElement): boolean {
  const numbers = numbersIn(page, element);
  return numbers !== undefined && isIncreasing(numbers);
}
