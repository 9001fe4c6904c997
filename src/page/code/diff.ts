// Finds diffs that are laid out in rows and cells: unified, side by side, or in two panes.
import { colourOf } from '../snapshot/colour.ts';
import { attribute, generatedText, styleOf } from '../snapshot/dom.ts';
import { isElement, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { childElements, closest, find, findAll, rawText, textIn } from '../snapshot/query.ts';
import { layOut } from './lines.ts';
import { drawnSignReader, namedSign, type Sign, signIn } from './signs.ts';
import type { FontTest } from './typeface.ts';

export interface DiffLine {
  /** The old and the new line, or the one line of a unified diff. */
  sides: Side[];
}

export interface Side {
  code: PageElement;
  text: string;
  sign: Sign;
  /** The line numbers beside it; an empty place is false. */
  numbers: boolean[];
}

/** A hunk's header is a string, and any other row, such as a review comment, is its element. */
export type DiffRow = DiffLine | string | PageElement;

export interface Diff {
  root: PageElement;
  rows: DiffRow[];
  /** The rows that are lines or headers, as opposed to those that hold other content. */
  lineElements: Set<PageElement>;
}

interface Cell {
  element: PageElement;
  /** Its first column, and one past its last. */
  from: number;
  to: number;
}

const MARGIN = /^[\s\d+−.…-]*$/;
const HUNK = /^@@ .*@@/;
/** Where the columns of a row's second half begin, when each half has a wrapper. */
const SECOND_HALF = 100;

const shownChildren = (element: PageElement) => childElements(element).filter(({ hidden }) => !hidden);
const isButton = (node: PageNode) => isElement(node) && (node.tag === 'button' || node.role === 'button');
const isRowOfCells = (element: PageElement) =>
  element.tag === 'tr' ||
  /flex|grid|table-row/.test(element.display) ||
  shownChildren(element).every(({ display }) => display === 'inline-block');

/** Returns a search from a line of code, or from a cell that is named as changed. Each list of rows is tried once. */
export function diffFinder(page: Page, isCodeFont: FontTest): (seed: PageElement) => Diff | undefined {
  const tried = new Set<PageElement>();
  const drawnSign = drawnSignReader(page);
  const isMargin = ({ element }: Cell) =>
    element.size === 0 ||
    (element.size < 16 && MARGIN.test(textIn(page, element))) ||
    findAll(page, element, isButton).some(({ size }) => size === element.size);

  function readSide(cells: Cell[], column: number, row: PageElement | undefined): Side | undefined {
    const own = cells.find(({ from, to }) => from <= column && column < to);
    const margins = cells.filter((cell) => cell !== own);
    if (!own || !margins.every(isMargin) || (own.to - own.from > 1 && own.element.size > 0)) return undefined;
    if (find(page, own.element, ({ tag, hidden }) => !hidden && /^(?:p|h\d|ul|table|textarea|time)$/.test(tag)))
      return undefined;
    const { code, wrappers, prefix } = narrow(page, own.element);
    if (row) wrappers.push(row);
    const before = margins.filter(({ from }) => from < column).map(({ element }) => element);
    const marks = [...before, ...before.flatMap(childElements), ...wrappers];
    const first = (elements: PageElement[], read: (element: PageElement) => Sign) => elements.map(read).find(Boolean);
    const isWritten = (node: PageNode) => !node.hidden && !isButton(node);
    const lines = layOut(page, code, (node) => (isWritten(node) ? (node.text ?? '') : undefined));
    return {
      code,
      text: lines
        .map(({ text }) => text)
        .join('\n')
        .replace(/\n+$/, '')
        .replaceAll('\u00a0', ' '),
      sign:
        prefix ||
        first(before, (cell) => signIn(textIn(page, cell))) ||
        first(wrappers, namedSign) ||
        first(marks, drawnSign) ||
        '',
      numbers: before.flatMap((cell) => numbersOf(page, cell)),
    };
  }

  function readDiff(root: PageElement, panes: PageElement[][]): Diff | undefined {
    const elements = (panes[0] ?? []).map((_, at) => panes.map((rows) => rows[at] as PageElement));
    const grid = elements.map((parts) => parts.flatMap((part, half) => cellsOf(part, half * SECOND_HALF)));
    const columns = codeColumns(
      grid.map((cells) =>
        cells.length > 1 ? cells.filter((cell) => cell.to - cell.from === 1 && !isMargin(cell)) : [],
      ),
    );
    const [left, right] = columns;
    if (left === undefined || columns.length > 2) return undefined;
    const sample = grid
      .flat()
      .find((cell) => columns.includes(cell.from) && cell.to - cell.from === 1 && !isMargin(cell))?.element;
    const isNamed = closest(root, ({ className }) => /diff(?!ic|er)/i.test(className), 2) !== undefined;
    if (!sample || !(isNamed || isCodeFont(narrow(page, sample).code))) return undefined;

    const lineElements = new Set<PageElement>();
    const rows = grid.flatMap((cells, at): DiffRow[] => {
      const parts = elements[at] as PageElement[];
      const row = parts[0] as PageElement;
      const header = cells
        .map(({ element }) => (element.size < 300 ? textIn(page, element) : ''))
        .find((text) => HUNK.test(text));
      const sides =
        right === undefined
          ? [readSide(cells, left, row)]
          : [
              readSide(
                cells.filter(({ from }) => from <= left),
                left,
                undefined,
              ),
              readSide(
                cells.filter(({ from }) => from > left),
                right,
                undefined,
              ),
            ];
      const isLine = sides.every((side) => side !== undefined) && row.parent?.tag !== 'thead';
      if (header === undefined && !isLine) return parts.filter(({ size }) => size > 0);
      for (const part of parts) lineElements.add(part);
      return [header ?? { sides: sides as Side[] }];
    });
    const lines = rows.filter((row) => typeof row !== 'string' && 'sides' in row);
    const isDiff = right === undefined ? signUnified(lines) : isComparison(page, lines);
    // A table with headers over its columns holds data.
    const hasHeaders = grid[0]?.some(({ element }) => element.tag === 'th' && !isMargin({ element, from: 0, to: 1 }));
    return isDiff && (isNamed || !hasHeaders) && 2 * lines.length >= rows.length
      ? { root, rows, lineElements }
      : undefined;
  }

  return (seed) => {
    for (let row: PageElement | null = seed, level = 0; row?.parent && level < 6; row = row.parent, level++) {
      const list = row.tag === 'tr' ? closest(row, ({ tag }) => tag === 'table', 2) : row.parent;
      if (!list?.parent || tried.has(list) || !isRowOfCells(row)) continue;
      const [first, second] = cellsOf(row, 0);
      if (!first || !second || !isMargin(first)) continue;
      tried.add(list);
      const rows = rowsOf(list);
      const twin = twinPane(page, list, rows.length);
      const diff =
        (twin && readDiff(twin.root, twin.lists.map(rowsOf))) || (rows.length > 1 ? readDiff(list, [rows]) : undefined);
      if (diff) return diff;
    }
    return undefined;
  };
}

const rowsOf = (list: PageElement): PageElement[] =>
  shownChildren(list).flatMap((child) =>
    /^t(?:head|body|foot)$/.test(child.tag) ? shownChildren(child) : child.tag === 'colgroup' ? [] : child,
  );

function cellsOf(row: PageElement, start: number): Cell[] {
  const children = row.tag === 'tr' ? childElements(row) : shownChildren(row);
  const hasCells = (part: PageElement) => shownChildren(part).length > 1 && isRowOfCells(part);
  if (row.children.some((child) => isText(child) && child.size > 0)) return [];
  if (row.tag !== 'tr' && start === 0 && children.length <= 2 && children.some(hasCells)) {
    return children.flatMap((half, at) => {
      const from = at * SECOND_HALF;
      return hasCells(half) ? cellsOf(half, from) : { element: half, from, to: from + SECOND_HALF };
    });
  }
  let to = start;
  return children.map((element) => {
    const from = to;
    to += Number(attribute(element, 'colspan')) || 1;
    return { element, from, to };
  });
}

/** The columns in which rows usually have their words. */
function codeColumns(rows: Cell[][]): number[] {
  const counts = new Map<number, number>();
  for (const { from } of rows.flat()) counts.set(from, (counts.get(from) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => a - b);
}

/** The old and the new file may each have a pane of their own, with a row for every row of the other. */
function twinPane(page: Page, list: PageElement, rowCount: number) {
  const pane = closest(list, ({ parent }) => parent !== null && parent.size > list.size, 4);
  const panes = pane?.parent ? shownChildren(pane.parent).filter(({ size }) => size > 0) : [];
  if (!pane?.parent || panes.length !== 2 || panes.some(({ tag }) => tag !== pane.tag)) return undefined;
  const isList = (part: PageElement) => part.tag === list.tag && rowsOf(part).length === rowCount;
  const lists = panes.flatMap((part) => (isList(part) ? part : (find(page, part, isList) ?? [])));
  const isBeside =
    /flex|grid|table-row/.test(pane.parent.display) || /side/.test(pane.className) || pane.display === 'inline-block';
  const isWhole = lists.reduce((size, part) => size + part.size, 0) === pane.parent.size;
  return lists.length === 2 && isBeside && isWhole ? { root: pane.parent, lists } : undefined;
}

/** From a cell to the element that holds only its code, past wrappers and a sign in front. */
function narrow(page: Page, cell: PageElement): { code: PageElement; wrappers: PageElement[]; prefix: Sign } {
  const wrappers = [cell];
  let prefix: Sign = '';
  for (let code = cell; ; wrappers.push(code)) {
    // White space that spans lines only lays out the markup.
    const parts = code.children.filter((child) =>
      isText(child)
        ? child.size > 0 || !child.text.includes('\n')
        : !child.hidden && !isButton(child) && child.end > child.index + 1,
    );
    const [first, second] = parts;
    const isPrefix =
      parts.length === 2 &&
      first !== undefined &&
      isElement(first) &&
      /^[+−\u00a0 -]$/.test(rawText(page, first)) &&
      (first.display !== 'inline' ||
        /prefix|mark|sign/i.test(first.className) ||
        styleOf(page, first, 'user-select') === 'none');
    const inner = isPrefix ? second : parts.length === 1 ? first : undefined;
    // Inside a line, these mark the words that changed.
    if (
      !inner ||
      isText(inner) ||
      (wrappers.length > 1 && !isPrefix && namedSign(inner) !== '' && inner.display === 'inline')
    )
      return { code, wrappers, prefix };
    if (isPrefix) prefix = signIn(rawText(page, first));
    code = inner;
  }
}

/** A margin's cell holds one number, or the old and the new in boxes of their own. */
function numbersOf(page: Page, cell: PageElement): boolean[] {
  if (signIn(textIn(page, cell))) return [];
  const hasNumber = (part: PageElement) =>
    /\d/.test(
      part.size > 0
        ? textIn(page, part)
        : (attribute(part, 'data-line-number') ?? generatedText(page, part, '::before')),
    );
  const parts = childElements(cell).filter((part) => !isButton(part));
  return parts.length === 2 ? parts.map(hasNumber) : [hasNumber(cell) || parts.some(hasNumber)];
}

/** Where nothing else tells, a removed line lacks its new number and an added one its old. False if no line changed. */
function signUnified(lines: DiffLine[]): boolean {
  const sides = lines.map(({ sides: [side] }) => side as Side);
  if (!sides.some(({ sign }) => sign)) {
    const context = sides.find(({ numbers }) => numbers.filter(Boolean).length === 2)?.numbers;
    const [before = -1, after = -1] = context?.flatMap((isSet, at) => (isSet ? at : [])) ?? [];
    const isPaired = sides.some(({ numbers }) => numbers[after] && !numbers[before]);
    for (const side of isPaired ? sides : []) {
      if (side.numbers[before] !== side.numbers[after]) side.sign = side.numbers[before] ? '-' : '+';
    }
  }
  return sides.some(({ sign }) => sign);
}

/** Two columns of code are a diff if a line is signed, or if they are numbered, agree in part and are tinted where not. */
function isComparison(page: Page, lines: DiffLine[]): boolean {
  const pairs = lines.map(({ sides }) => sides as [Side, Side]);
  if (pairs.some(([before, after]) => before.sign === '+' || after.sign === '-')) return false;
  if (pairs.some(([before, after]) => before.sign || after.sign)) return true;
  const tint = ({ code }: Side) => {
    const painted = closest(code, (outer) => colourOf(styleOf(page, outer, 'background-color'))[3] > 0, 3);
    return painted && styleOf(page, painted, 'background-color');
  };
  const equal = pairs.find(([before, after]) => before.text === after.text && before.numbers.includes(true));
  const changed = pairs.find(([before, after]) => before.text !== after.text);
  return page.hasLayout && equal !== undefined && changed !== undefined && tint(changed[0]) !== tint(changed[1]);
}
