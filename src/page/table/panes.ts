// Widgets draw one table as several: a fixed header above the body, and pinned columns over or beside it.
import { type Box, boxOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { textIn } from '../snapshot/query.ts';
import type { PlacedCell, TableLayout } from './layout.ts';

export interface Pane {
  table: PageElement;
  layout: TableLayout;
}

const TOUCHING_PX = 3;

const hasText = (row: PlacedCell[]) => row.some(({ element }) => element.size > 0 && !element.hidden);
const isHeaderOnly = ({ layout }: Pane) =>
  layout.rows.every(
    (row, y) =>
      y < layout.headRows || !hasText(row) || row.every(({ header, element }) => header || element.size === 0),
  );

/** The one table that the panes show, if they are one. */
export function joinPanes(page: Page, panes: Pane[]): TableLayout | undefined {
  const heads = panes.filter(isHeaderOnly);
  const bodies = panes.filter((pane) => !heads.includes(pane));
  const firstBody = bodies[0];
  if (!firstBody) return undefined;
  // What is left over below the body is a footer, as long as the header is split off too.
  const footers =
    heads.length > 0
      ? bodies.filter((pane) => pane !== firstBody && pane.layout.rows.length === 1 && firstBody.layout.rows.length > 1)
      : [];
  const body = joinAcross(
    page,
    bodies.filter((pane) => !footers.includes(pane)),
  );
  if (!body || heads.length === 0) return body;

  const head = joinAcross(page, heads);
  // The header has a spare cell above the body's scroll bar.
  if (!head || Math.abs(head.columns - body.columns) > 1 || (heads[0] as Pane).table.index > firstBody.table.index)
    return undefined;
  const ownHead = body.rows.slice(0, body.headRows);
  const textOf = (rows: PlacedCell[][]) =>
    rows
      .flat()
      .map(({ element }) => textIn(page, element))
      .join('');
  if (ownHead.some(hasText) && textOf(ownHead) !== textOf(head.rows)) return undefined;
  const rows = [...head.rows, ...body.rows.slice(body.headRows), ...(joinAcross(page, footers)?.rows ?? [])];
  return {
    rows,
    columns: Math.max(head.columns, body.columns),
    headRows: head.rows.length,
    caption: head.caption ?? body.caption,
  };
}

/** Joins panes that show the same rows. */
function joinAcross(page: Page, panes: Pane[]): TableLayout | undefined {
  const main = panes.toSorted((a, b) => b.layout.columns - a.layout.columns)[0];
  if (!main || panes.length === 1) return main?.layout;
  const mainBox = boxOf(page, main.table);
  let joined = main.layout;
  for (const pane of panes) {
    if (pane === main) continue;
    const box = boxOf(page, pane.table);
    if (!box || !mainBox || pane.layout.rows.length !== joined.rows.length || !isLevelWith(box, mainBox))
      return undefined;
    const isLeft = box.left + box.right < mainBox.left + mainBox.right;
    const shift = isLeft ? 0 : joined.columns - pane.layout.columns;
    joined =
      overlay(page, joined, pane.layout, shift) ?? (isLeft ? beside(pane.layout, joined) : beside(joined, pane.layout));
  }
  return joined;
}

const isLevelWith = (a: Box, b: Box): boolean =>
  Math.abs(a.top - b.top) < TOUCHING_PX && a.left < b.right + TOUCHING_PX && b.left < a.right + TOUCHING_PX;

/** A pinned copy fills the cells that the main pane leaves blank; undefined if it says something else. */
function overlay(page: Page, main: TableLayout, copy: TableLayout, shift: number): TableLayout | undefined {
  const rows = main.rows.map((row) => row.map((cell) => ({ ...cell })));
  for (const [y, row] of copy.rows.entries()) {
    for (const { element, column } of row) {
      if (element.size === 0 || element.hidden) continue;
      const under = rows[y]?.find((cell) => cell.column === column + shift);
      if (!under) return undefined;
      if (under.element.size === 0 || under.element.hidden) under.element = element;
      else if (textIn(page, under.element) !== textIn(page, element)) return undefined;
    }
  }
  return { ...main, rows };
}

function beside(left: TableLayout, right: TableLayout): TableLayout {
  const shifted = (row: PlacedCell[] = []) => row.map((cell) => ({ ...cell, column: cell.column + left.columns }));
  return {
    ...left,
    columns: left.columns + right.columns,
    rows: left.rows.map((row, y) => [...row, ...shifted(right.rows[y])]),
  };
}
