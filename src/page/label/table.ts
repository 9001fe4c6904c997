import * as build from '../../document/build.ts';
import { plainText } from '../../document/text.ts';
import type { Block, Grid, GridRow } from '../../document/tree.ts';
import { attribute } from '../snapshot/dom.ts';
import { tickOf } from '../snapshot/fields.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { closest, find, findAll, textIn } from '../snapshot/query.ts';
import { isCell, isRow } from '../table/aria.ts';
import { headerRowCount } from '../table/headers.ts';
import type { PlacedCell, TableLayout } from '../table/layout.ts';
import type { Context, Handler } from './context.ts';
import { Flow, inlinesOf } from './flow.ts';
import { iconMeaning } from './icon.ts';
import { cleanText, plainWords } from './text.ts';

const LONGEST_PATH = 8;
/** More in a hidden header is no name of a column. */
const LONGEST_UNSEEN = 36;
const LONG_NAME = /^(.{40}).+/su;

const paragraph = (value: string): Block => build.paragraph([build.text(value)]);

export const table: Handler = (element, flow, context) => {
  const layout = context.constructs.tables.get(element);
  if (!layout) return;
  const isCut = context.isCut(element);
  const cells = isCut ? layout.rows.flat().filter((cell) => context.included[cell.element.index]) : [];
  // The user named one cell, or the caption.
  if (isCut && !context.clipped && cells.length <= 1) {
    context.visitChildren(element, flow);
    return;
  }
  flow.block(gridOf(layout, isCut, context));
  // An ARIA grid may hold a toolbar or a status line besides its rows.
  if (element.tag !== 'table' && element.role && !context.clipped) writeStrays(element, layout, flow, context);
};

function writeStrays(element: PageElement, { rows }: TableLayout, flow: Flow, context: Context): void {
  // Not only the placed cells: a pinned pane draws some of them again.
  const drawn = findAll(context.page, element, isRow).flatMap((row) => findAll(context.page, row, isCell));
  const cells = new Set([...drawn, ...rows.flat().map((cell) => cell.element)]);
  if ([...cells].reduce((size, cell) => size + (cell.hidden ? 0 : cell.size), 0) === element.size) return;
  for (const cell of cells) context.taken.add(cell);
  context.visitChildren(element, flow);
}

function gridOf(layout: TableLayout, isCut: boolean, context: Context): Grid {
  const headerRows = headerRowCount(context.page, layout);
  const rows = isCut ? selectedRows(layout, headerRows, context) : layout.rows;
  const children = rows.map((cells, y) => {
    const row: GridRow = {
      type: 'gridRow',
      children: cells.map(({ element, column, rowSpan, colSpan, header }) => ({
        type: 'gridCell',
        column,
        rowSpan,
        colSpan,
        header: header || y < headerRows,
        children: cellContent(element, y < headerRows, context),
      })),
    };
    if (cells[0]?.element.parent?.parent?.tag === 'tfoot') row.footer = true;
    return row;
  });
  nameAncestors(rows, children);
  const all = context.insertions?.size ? children.flatMap((row, y) => withInsertions(row, rows[y], context)) : children;
  const grid: Grid = { type: 'grid', columns: layout.columns, headerRows, children: all };
  const caption = layout.caption && inlinesOf(context.blocksIn(layout.caption)).inlines;
  if (caption?.length) grid.caption = caption;
  return grid;
}

/** Like rows that were collected below a row follow it. Nothing else can stand between rows, so that joins its last cell. */
function withInsertions(row: GridRow, cells: PlacedCell[] | undefined, { insertions }: Context): GridRow[] {
  const element = closest(cells?.[0]?.element ?? null, isRow, 3);
  const insertion = element && insertions?.get(element);
  if (!insertion) return [row];
  const rows: GridRow[] = [];
  const flow = new Flow();
  insertion(flow, () => rows.push(row));
  for (const block of flow.blocks) {
    const isAlike = block.type === 'grid' && block.headerRows === 0 && block.columns === row.children.length;
    if (isAlike) rows.push(...block.children);
    else row.children.at(-1)?.children.push(block);
  }
  return rows;
}

/** In a tree grid only an indent says what a row belongs to, so its name becomes its path. */
function nameAncestors(rows: PlacedCell[][], written: GridRow[]): void {
  const path: { level: number; name: string }[] = [];
  rows.forEach((cells, y) => {
    const row = closest(cells[0]?.element ?? null, isRow, 3);
    const level = Number(row && attribute(row, 'aria-level'));
    if (!(level > 0)) return;
    const name = written[y]?.children.find(({ children }) => children[0]?.type === 'paragraph')?.children[0];
    if (name?.type !== 'paragraph') return;
    while ((path.at(-1)?.level ?? 0) >= level) path.pop();
    const above = path.slice(-LONGEST_PATH).map((step) => `${step.name} › `);
    path.push({ level, name: plainText(name).replace(LONG_NAME, '$1…') });
    if (above.length > 0) name.children.unshift(build.text(above.join('')));
  });
}

function cellContent(cell: PageElement, isHeader: boolean, context: Context): Block[] {
  const { page, included } = context;
  if (context.dropped?.has(cell) || context.dropped?.has(cell.parent as PageElement)) return [];
  // A selection, and a header that is hidden from the eye, leave the header outside what is included.
  if (isHeader && !included[cell.index] && cell.size > 0)
    return cell.hidden && cell.size > LONGEST_UNSEEN ? [] : [paragraph(cleanText(textIn(page, cell)))];
  const words = plainWords(cell, context);
  if (words) return [paragraph(words)];
  // A lone box is a tick or a cross, or only selects its row.
  const box = cell.size === 0 && find(page, cell, (part) => part.tag === 'input' && tickOf(part)?.isRadio === false);
  if (box) context.taken.add(box);
  const flow = new Flow();
  if (cell.construct || cell.tag === 'a' || cell.tag === 'code') context.visit(cell, flow);
  else context.visitChildren(cell, flow);
  const blocks = flow.blocks.map(fitForCell);
  if (blocks.length > 0 || cell.hidden || !included[cell.index]) return blocks;
  const meaning = iconMeaning(page, cell, isHeader);
  return meaning ? [paragraph(meaning)] : [];
}

/** A heading or a one-line formula would keep the table from being a pipe table, and says the same as a paragraph. */
function fitForCell(block: Block): Block {
  if (block.type === 'heading') return { type: 'paragraph', children: block.children };
  const isOneLine = block.type === 'math' && !/\\\\|\\tag/.test(block.value);
  return isOneLine ? { type: 'paragraph', children: [{ type: 'inlineMath', value: block.value }] } : block;
}

/** The header and the rows that the selection touches, with the cells that reach into them from above. */
function selectedRows({ rows }: TableLayout, headerRows: number, { included, dropped }: Context): PlacedCell[][] {
  const isSelected = (row: PlacedCell[], y: number) =>
    y >= headerRows && row.some(({ element }) => included[element.index]);
  const [first, last] = [rows.findIndex(isSelected), rows.findLastIndex(isSelected)];
  if (first < 0) return rows.slice(0, headerRows);
  const clip = (cell: PlacedCell, y: number) => ({
    ...cell,
    rowSpan: Math.min(y + cell.rowSpan, last + 1) - Math.max(y, first),
  });
  const body = rows.slice(first, last + 1).map((row, at) => row.map((cell) => clip(cell, first + at)));
  const reaching = rows
    .slice(headerRows, first)
    .flatMap((row, at) => row.map((cell) => clip(cell, headerRows + at)))
    .filter(({ rowSpan }) => rowSpan > 0);
  for (const { element } of reaching) if (!dropped?.has(element)) included.fill(1, element.index, element.end);
  body[0] = [...reaching, ...(body[0] ?? [])].sort((a, b) => a.column - b.column);
  return [...rows.slice(0, headerRows), ...body];
}
