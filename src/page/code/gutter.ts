// Finds line numbers. They must be in nodes of their own, and give one more sign; real digits are never lost.
import { attribute, boxOf, styleOf } from '../snapshot/dom.ts';
import { isText, type Page, type PageElement, type PageNode, type PageText } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { type Line, layOut, type TextOf } from './lines.ts';
import { GUTTER_NAME, isConsecutive, isIncreasing, numbersIn } from './numbers.ts';

export interface Gutter {
  nodes: Set<PageNode>;
  /** The number of the first line. */
  start: number;
  /** What stands between each number and its code, outside the number's node. */
  separator: string;
}

const NUMBER_TOKEN = /number|numeric|literal|constant|(?:^|\s)(?:m[ifhob]?|lit|dv|nu\d|num|mtk\d+|pl-c1)(?:\s|$)/i;
const ONE_NUMBER = /^\s*(\d{1,7})[\s.:|│]*$/;

export function findGutter(page: Page, body: PageElement, lines: Line[], textOf: TextOf): Gutter | undefined {
  if (!lines.some(({ leading }) => leading[0] && /^\s*\d/.test(leading[0].text))) return undefined;
  return numberColumn(page, body, textOf) ?? numbersOnLines(page, body, lines);
}

/** One element that holds all the numbers, beside the code. */
function numberColumn(page: Page, body: PageElement, textOf: TextOf): Gutter | undefined {
  const columns: { element: PageElement; numbers: number[] }[] = [];
  for (let index = body.index + 1; index < body.end && columns.length < 3; index++) {
    const element = page.nodes[index] as PageNode;
    if (isText(element)) continue;
    const numbers = element.size > 0 && !element.hidden ? numbersIn(page, element) : [];
    if (!numbers) continue;
    if (numbers.length > 1 || (numbers.length === 1 && element.size === body.size - restSize(element, body)))
      columns.push({ element, numbers });
    index = element.end - 1;
  }
  for (const { element, numbers } of columns) {
    if (!isIncreasing(numbers) || element.size === body.size) continue;
    const rest = layOut(page, body, (node) => (node === element ? undefined : textOf(node)));
    const matchesLines = isConsecutive(numbers) && numbers.length > 1 && Math.abs(rest.length - numbers.length) <= 1;
    const isColumn = numbers.length > 1 || rest.filter(({ text }) => text.trim()).length === 1;
    if (
      isColumn &&
      (isStyled(page, element, body) || isNamedColumn(page, element) || (matchesLines && standsAside(page, element)))
    ) {
      return { nodes: new Set([element]), start: numbers[0] as number, separator: '' };
    }
  }
  return undefined;
}

/** The size of everything in the body but the element, if the element is a cell or block of its own. */
const restSize = (element: PageElement, body: PageElement): number =>
  element.breaksLine ? body.size - element.size : -1;

function isNamedColumn(page: Page, column: PageElement): boolean {
  return page.nodes
    .slice(column.index, Math.min(column.end, column.index + 8))
    .some((node) => !isText(node) && GUTTER_NAME.test(node.className));
}

function standsAside(page: Page, column: PageElement): boolean {
  if (column.tag === 'td' || column.tag === 'ul' || column.tag === 'ol') return true;
  const other = column.parent?.children.find(
    (child): child is PageElement => !isText(child) && child !== column && child.size > 0,
  );
  const [own, beside] = [boxOf(page, column), other && boxOf(page, other)];
  if (!own || !beside) return column.breaksLine && (other?.index ?? 0) > column.index;
  return own.top < beside.bottom - 1 && beside.top < own.bottom - 1 && column.display !== 'inline';
}

/** The outermost element whose whole text is this node's. */
function holderOf(node: PageText, body: PageElement): PageElement | undefined {
  let holder: PageElement | undefined;
  for (let outer = node.parent; outer && outer !== body && outer.size === node.size; outer = outer.parent) {
    // On a blank line, the line's own element holds only the number too.
    if (
      holder &&
      (outer.tag === 'tr' ||
        outer.tag === 'li' ||
        outer.children.length > 1 ||
        (outer.breaksLine && outer.tag !== 'td'))
    )
      break;
    holder = outer;
  }
  return holder;
}

/** A number at the start of each line, or two in a diff. */
function numbersOnLines(page: Page, body: PageElement, lines: Line[]): Gutter | undefined {
  const styles = new Map<string, boolean>();
  const styled = (node: PageText) => {
    const parent = node.parent as PageElement;
    const key = `${parent.tag} ${parent.className} ${parent.parent?.className} ${attribute(parent, 'style')}`;
    if (!styles.has(key))
      styles.set(
        key,
        closest(parent, (outer) => outer.size === node.size && outer !== body && isStyled(page, outer, body), 3) !==
          undefined,
      );
    return styles.get(key) === true;
  };
  const isNumber = (node: PageText | undefined): node is PageText =>
    node !== undefined && ONE_NUMBER.test(node.text) && node.parent?.size === node.size;

  const marked = lines.flatMap(({ leading: [first, second] }) =>
    isNumber(first) && styled(first) ? (isNumber(second) && styled(second) ? [first, second] : [first]) : [],
  );
  const written = lines.filter(({ text }) => text.trim());
  const firsts = written.map(({ leading }) => leading[0]);
  const numbers =
    marked.length > 0 ? marked : firsts.every(isNumber) && looksLikeGutter(page, body, written, firsts) ? firsts : [];
  const [first] = numbers;
  if (!first) return undefined;

  const nodes = new Set<PageNode>(numbers.map((node) => holderOf(node, body) ?? node));
  return { nodes, start: Number.parseInt(first.text, 10), separator: separatorAfter(page, numbers) };
}

function isStyled(page: Page, element: PageElement, body: PageElement): boolean {
  if (GUTTER_NAME.test(element.className) && element.tag !== 'pre') return true;
  if (attribute(element, 'aria-hidden') === 'true' || attribute(element, 'data-nosnippet') !== null) return true;
  const unselectable = (part: PageElement) => styleOf(page, part, 'user-select') === 'none';
  return unselectable(element) && !unselectable(body);
}

/** For numbers with no gutter styling, which a highlighted column of real numbers resembles. */
function looksLikeGutter(page: Page, body: PageElement, lines: Line[], numbers: PageText[]): boolean {
  const holder = numbers[0]?.parent;
  if (!holder || !isConsecutive(numbers.map((node) => Number.parseInt(node.text, 10)))) return false;
  const rests = lines.map((line, index) => line.text.trimStart().slice(numbers[index]?.size));
  if (!rests.some((rest) => rest.trim())) return false;
  const cell = holderOf(numbers[0] as PageText, body) ?? holder;
  const isSetApart =
    cell.display !== 'inline' ||
    cell.tag === 'a' ||
    ['padding-right', 'margin-right'].some((gap) => Number.parseFloat(styleOf(page, cell, gap)) > 0);
  if (isSetApart) return true;
  if (numbers.length < 2 || NUMBER_TOKEN.test(holder.className) || sharesLookWithCode(page, body, numbers))
    return false;

  const isPadded = numbers.some(({ text }) => /^[\s0]|[\s:|│]$/.test(text));
  const touchesCode = rests.some((rest) => /^\p{L}{3}/u.test(rest));
  const codeLines = rests.filter((rest) => /^\s*$|^\s{3}|[{}();=]/.test(rest)).length;
  const next = page.nodes[cell.end];
  return isPadded || touchesCode || (next !== undefined && isText(next) && codeLines * 3 >= rests.length);
}

/** Whether a number within the code is marked up just as the leading ones are. */
function sharesLookWithCode(page: Page, body: PageElement, numbers: PageText[]): boolean {
  const look = ({ parent }: PageText) => parent && `${parent.tag} ${parent.className} ${attribute(parent, 'style')}`;
  const own = look(numbers[0] as PageText);
  const leading = new Set<PageNode>(numbers);
  return page.nodes
    .slice(body.index, body.end)
    .some(
      (node) => isText(node) && node.size > 0 && !leading.has(node) && look(node) === own && /^\s*\d/.test(node.text),
    );
}

/** A bare space or bar after every number is part of the gutter. Indentation never is: some line would lack it. */
function separatorAfter(page: Page, numbers: PageText[]): string {
  const [first] = numbers;
  if (first?.parent?.display !== 'inline' || /\s$/.test(first.text)) return '';
  if (
    ['padding-right', 'margin-right'].some(
      (gap) => Number.parseFloat(styleOf(page, first.parent as PageElement, gap)) > 0,
    )
  )
    return '';
  let separator: string | undefined;
  for (const number of numbers) {
    const next = page.nodes[number.end];
    if (!next || !isText(next)) return '';
    if (/^\r?\n/.test(next.text)) continue;
    const own = /^(?:[ \u00a0]?[:|│.][ \u00a0]?|[ \u00a0\t])/.exec(next.text)?.[0] ?? '';
    if (separator === undefined || separator.startsWith(own)) separator = own;
    else if (!own.startsWith(separator)) return '';
  }
  return separator ?? '';
}
