// Lays a listing out in lines, as the browser does.
import { boxOf, inlineStyle, styleOf } from '../snapshot/dom.ts';
import { isElement, isText, type Page, type PageElement, type PageNode, type PageText } from '../snapshot/nodes.ts';
import { childElements } from '../snapshot/query.ts';
import { drawnSignReader, namedSign, type Sign } from './signs.ts';
import { isPre, preservesSpace } from './typeface.ts';

export interface Line {
  text: string;
  /** The line's first text nodes that are not blank: where a gutter would be. */
  leading: PageText[];
  /** Where the page marks the line as added or removed. */
  marker: Sign;
}

/** The part of a node's text to use; undefined leaves the node out. */
export type TextOf = (node: PageNode) => string | undefined;

const STRUCTURAL = new Set(['table', 'tbody', 'thead', 'tr', 'ol', 'ul']);
const NUMBER_ONLY = /^[\s\d.:|]*$/;
const LINE_NAME = /(?:^|[\s_-])line(?:$|\s)/i;

export function layOut(page: Page, body: PageElement, textOf: TextOf): Line[] {
  const lines: Line[] = [];
  let line: Line = { text: '', leading: [], marker: '' };
  /** A block has just ended the line, so a newline next in the source ends nothing more. */
  let justEnded = false;
  /** The sign of the changed lines that are being laid out. */
  let marker: Sign = '';

  function endLine(): void {
    lines.push(line);
    line = { text: '', leading: [], marker: '' };
  }

  function addText(node: PageText, text: string): void {
    let from = justEnded && text[0] === '\n' ? 1 : 0;
    justEnded = false;
    for (;;) {
      const end = text.indexOf('\n', from);
      const part = text.slice(from, end < 0 ? undefined : end);
      line.text += part;
      if (part) line.marker ||= marker;
      if (line.leading.length < 3 && node.size > 0 && part.trim()) line.leading.push(node);
      if (end < 0) return;
      endLine();
      from = end + 1;
    }
  }

  function visitChildren(element: PageElement, inPre: boolean): void {
    const only = element.children.length === 1 ? element.children[0] : undefined;
    // Most elements are a highlighter's tokens.
    if (only && isText(only)) {
      const text = textOf(only);
      if (text !== undefined) visitText(only, text, inPre, false);
      return;
    }
    const children = inReadingOrder(element);
    const sample = children.find(
      (child): child is PageElement =>
        isElement(child) && child.size > 0 && textOf(child) !== undefined && isLine(child),
    );
    const perRow = sample ? childrenPerRow(page, element) : 1;
    let [cells, rowStart] = [0, lines.length];
    children.forEach((child, at) => {
      const text = textOf(child);
      if (isText(child)) {
        if (text !== undefined) visitText(child, text, inPre, sample !== undefined);
      } else if (perRow > 1 && child.tag !== 'br') {
        if (text !== undefined) visitChildren(child, inPre || isPre(child));
        if (++cells % perRow === 0 && (line.text || lines.length === rowStart)) endLine();
        if (cells % perRow === 0) rowStart = lines.length;
      } else if (text === undefined) return;
      else if (child.tag === 'br') {
        endLine();
        justEnded = false;
      } else if (child.size > 0 ? isLine(child) : sample && areAlike(child, sample)) {
        const isSibling = (other: PageNode | undefined) =>
          other !== undefined && isElement(other) && areAlike(other, child);
        visitLine(
          child,
          inPre || isPre(child),
          [-2, -1, 1, 2].some((step) => isSibling(children[at + step])),
        );
      } else {
        // CodeMirror draws a tab as spaces.
        if (child.className === 'cm-tab') line.text += '\t';
        else visitMarked(child, inPre, false);
      }
    });
  }

  function visitText(node: PageText, text: string, inPre: boolean, amidLines: boolean): void {
    const parent = node.parent as PageElement;
    const wraps = !inPre && text.includes('\n');
    if (
      node.size === 0 &&
      (STRUCTURAL.has(parent.tag) ||
        (wraps && (amidLines || (parent.breaksLine && node.end === parent.end && line.text !== ''))))
    )
      return;
    addText(node, wraps && !keepsNewlines(parent) ? unwrapped(text, line) : text);
  }

  /** A block with no like beside it is a part of a line, such as its gutter or its code. */
  function visitLine(element: PageElement, inPre: boolean, isOneOfMany: boolean): void {
    if (line.text !== '' && (isOneOfMany || !NUMBER_ONLY.test(line.text))) endLine();
    const before = lines.length;
    justEnded = false;
    visitMarked(element, inPre, true);
    const ends =
      line.text !== '' ? isOneOfMany || !NUMBER_ONLY.test(line.text) : isOneOfMany && lines.length === before;
    if (ends) endLine();
    justEnded ||= ends;
  }

  /** Visits the element, and signs its lines if it is a whole line that is marked as changed, or several. */
  function visitMarked(element: PageElement, inPre: boolean, isWholeLine: boolean): void {
    const next = page.nodes[element.end];
    const fillsLine =
      isWholeLine ||
      (element.size > 0 && element.size === element.parent?.size && isLine(element.parent)) ||
      (NUMBER_ONLY.test(line.text) &&
        (element.end === body.end ||
          next?.tag === 'br' ||
          next?.text?.[0] === '\n' ||
          page.nodes[element.end - 1]?.text?.endsWith('\n')));
    const outer = marker;
    if (fillsLine && element.size < body.size) {
      const parts = element.className ? [element, ...childElements(element).slice(0, 2)] : [];
      marker = namedSign(element) || parts.map(drawnSign).find(Boolean) || outer;
      if (isWholeLine) line.marker ||= marker;
    }
    visitChildren(element, inPre);
    marker = outer;
  }

  const drawnSign = drawnSignReader(page);
  const keepsNewlines = (element: PageElement) =>
    page.hasLayout ? preservesSpace(page, element) : !element.children.some(({ tag }) => tag === 'br');
  const unstyledLines = linesWithoutBreaks(page, body);
  const isLine = (element: PageElement) => element.breaksLine || unstyledLines.has(element);

  visitChildren(body, isPre(body) || body.className.includes('mermaid'));
  if (line.text) endLine();
  return lines;
}

const unwrapped = (text: string, line: Line): string =>
  (line.text ? text : text.replace(/^[ \t\n]+/, '')).replace(/[ \t\n]+/g, ' ');

const firstClass = (element: PageElement) => element.className.trim().split(/[\s\d]/, 1)[0];

/** An empty element is a blank line if it is built like the lines around it. */
const areAlike = (element: PageElement, line: PageElement): boolean =>
  element.tag === line.tag &&
  (line.tag === 'li' ||
    line.tag === 'tr' ||
    line.tag === 'pre' ||
    firstClass(element) === firstClass(line) ||
    !line.className !== !element.className);

function childrenPerRow(page: Page, element: PageElement): number {
  const { display } = element;
  if (element.tag === 'tr' || display === 'table-row') return Infinity;
  if (display.endsWith('grid')) return gridColumns(page, element);
  const isRow = display.endsWith('flex') && /^(?:row nowrap|)$/.test(styleOf(page, element, 'flex-flow'));
  return isRow ? Infinity : 1;
}

/** By position: reading `grid-template-columns` inside a closed `details` can crash Chromium's tab. */
function gridColumns(page: Page, grid: PageElement): number {
  let [count, drawn, left] = [0, 0, -Infinity];
  for (const child of childElements(grid)) {
    const box = boxOf(page, child);
    if (box && box.left <= left) return drawn > 1 ? count : 1;
    count++;
    if (!box) continue;
    drawn++;
    left = box.left;
  }
  return drawn > 1 ? Infinity : 1;
}

/** Editors place each line by its `top`, and reuse line elements in any order. */
function inReadingOrder(element: PageElement): PageNode[] {
  const { children } = element;
  const [first] = children;
  if (children.length < 2 || !first || isText(first) || !first.breaksLine || !inlineStyle(first, 'top'))
    return children;
  const placed = children.map((child) => ({
    child,
    top: isText(child) ? Number.NaN : Number.parseFloat(inlineStyle(child, 'top')),
  }));
  return placed.some(({ top }) => Number.isNaN(top))
    ? children
    : placed.sort((a, b) => a.top - b.top).map(({ child }) => child);
}

/** Without their stylesheet, line spans run together; they are still lines if nothing else ends one. */
function linesWithoutBreaks(page: Page, body: PageElement): Set<PageElement> {
  const lines = new Set<PageElement>();
  for (let index = body.index + 1; index < body.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (isText(node) ? node.text.includes('\n') && index < body.end - 1 : node.tag === 'br' && node.parent?.size !== 0)
      return new Set();
    if (isText(node)) continue;
    if ((node.tag === 'code' && node.parent?.tag === 'pre') || LINE_NAME.test(node.className)) lines.add(node);
  }
  return lines;
}
