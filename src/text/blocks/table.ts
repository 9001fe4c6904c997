import type { Grid, GridRow } from '../../document/tree.ts';
import { isBlank, type Line, skipWhile } from '../lines.ts';
import { splitColumns } from './columns.ts';
import type { Context, Reader } from './context.ts';
import { FIGURE, rowsOfBands, rowsOfLines } from './rows.ts';

const BORDER = /^[-=+|:\s\u2500-\u257f]+$/;
export const GAP = /\t|\S(?: {2}|\u3000)|[|│┃║]/;
/** Two spaces after a full stop, or assignments lined up in a program. */
const NOT_A_ROW = /^[^\t|]{30,200}?[.?!] {2}\p{Lu}\S* \S|[;{]$|\s(?:[+:]?=|\/\/|#)\s/u;
const RETRIED_LINES = 20;
/** A rule under some columns, beside a cell that spans the rows on both sides of it. */
const PARTIAL_RULE = /^[-─]{3,}$/;

const isBorder = ({ content }: Line) => BORDER.test(content) && /[-=─━═]{2}/.test(content);

export const readTable: Reader = (lines, start, context) => {
  const first = lines[start];
  if (!first || start < context.noTableBefore || !(GAP.test(first.content) || isBorder(first))) return undefined;
  const end = skipWhile(lines, start, (line) => {
    // An indented line with no gap is a cell that wrapped, or a row with one value.
    return !isBlank(line) && (GAP.test(line.content) || isBorder(line) || line.indent > first.indent + 3);
  });
  const grid = tableOf(lines.slice(start, end), context);
  if (!grid && end - start > RETRIED_LINES) context.noTableBefore = end;
  return grid && [[grid], end];
};

function tableOf(all: Line[], { addNodes }: Context): Grid | undefined {
  const rowLines = all.filter((line) => !isBorder(line));
  const ruled = rowLines.length < all.length;
  const tabbed = rowLines[0]?.content.includes('\t');
  if (rowLines.length < 2) return undefined;
  if (!ruled && rowLines.filter(({ content }) => NOT_A_ROW.test(content)).length * 2 >= rowLines.length)
    return undefined;

  const rows = splitColumns(rowLines)?.map((row) => row.map((cell) => cell.trim()));
  const [header] = rows ?? [];
  if (!rows || !header || (!ruled && !tabbed && rows.length * header.length < 6)) return undefined;
  if (!ruled && rows.every(([cell = '']) => /^(?:[-*+•o]|\(?\w{1,2}[.)]|)$/.test(cell))) return undefined;

  // A cell holds a paragraph.
  addNodes(rows.length * (1 + 2 * header.length));

  const labels = header.every(
    (cell) => !/^-|[:：]$/.test(cell) && !FIGURE.test(cell) && !/^(?:\S+ ){4}.*\p{Ll}{3}/u.test(cell),
  );
  const years = header.slice(1).every((cell) => /^(?:19|20)\d\d$/.test(cell));
  if (ruled && !tabbed) return gridOf(rowsOfBands(bandsOf(all, rows)), true);
  return gridOf(tabbed ? rows : rowsOfLines(rows, false), ruled || labels || years);
}

function bandsOf(lines: Line[], rows: string[][]): string[][][] {
  const bands: string[][][] = [[]];
  let next = 0;
  for (const line of lines) {
    const cells = isBorder(line) ? undefined : rows[next++];
    if (cells) bands.at(-1)?.push(cells.map((cell) => cell.replace(PARTIAL_RULE, '')));
    if (!cells || cells.some((cell) => PARTIAL_RULE.test(cell))) bands.push([]);
  }
  return bands.filter((band) => band.length > 0);
}

function gridOf(rows: string[][], hasHeader: boolean): Grid {
  const columns = rows[0]?.length ?? 0;
  const children = rows.map(
    (row, index): GridRow => ({
      type: 'gridRow',
      children: row.map((value, column) => ({
        type: 'gridCell',
        column,
        rowSpan: 1,
        colSpan: 1,
        header: hasHeader && index === 0,
        children: value ? [{ type: 'paragraph', children: [{ type: 'text', value }] }] : [],
      })),
    }),
  );
  return { type: 'grid', columns, headerRows: hasHeader ? 1 : 0, children };
}
