import { equationRows } from '../math/equation-table.ts';
import { attribute, type Box, boxOf } from '../snapshot/dom.ts';
import { isAtom, isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest, findAll } from '../snapshot/query.ts';
import { ariaLayout } from './aria.ts';
import { holdsData } from './classify.ts';
import { drawnLayout } from './drawn.ts';
import { htmlLayout } from './html.ts';
import type { TableLayout } from './layout.ts';
import { joinPanes } from './panes.ts';

/** In nodes. */
const SMALLEST_TABLE = 5;
const MOST_PANES = 9;
const NO_DRAWN_TABLE = new Set(['header', 'footer', 'form', 'tbody', 'thead', 'tr', 'body', 'p', 'dl']);

const hasTableRole = ({ role }: PageElement) => role === 'table' || role === 'grid' || role === 'treegrid';
const isTableTag = ({ tag }: PageElement) => tag === 'table';

/** Every table of data, keyed by the element that holds it. Equation tables are marked as formulas on the way. */
export function findTables(page: Page): Map<PageElement, TableLayout> {
  const tables = new Map<PageElement, TableLayout>();
  const triedAsWidget = new Set<PageElement>();
  const panes = new Set<PageElement>();
  const hasFormulas = page.elements.some(({ construct }) => construct === 'math');
  let skipUntil = 0;

  function add(element: PageElement, layout: TableLayout): void {
    const counted = closest(element, hasTableRole, 2) ?? element;
    layout.declaredRows = Number(attribute(counted, 'aria-rowcount')) || undefined;
    tables.set(element, layout);
    if (isTableTag(element)) return;
    for (const inner of [...findAll(page, element, isPaneOf(layout)), ...ariaPanesOf(page, element)]) panes.add(inner);
  }

  function addWidget(table: PageElement): boolean {
    const widget = closest(table.parent, (outer) => outer.size > table.size, 6);
    if (!widget?.parent || widget.construct || triedAsWidget.has(widget)) return false;
    triedAsWidget.add(widget);
    const parts = findAll(page, widget, isTableTag).filter((part) => !part.hidden && part.size > 0);
    const size = parts.reduce((sum, part) => sum + part.size, 0);
    if (
      parts.length > MOST_PANES ||
      size < widget.size ||
      parts.some((part) => part.construct) ||
      /^t[rdh]$|^tbody$/.test(widget.tag)
    )
      return false;
    const layout = joinPanes(
      page,
      parts.map((part) => ({ table: part, layout: htmlLayout(part) })),
    );
    if (!layout || layout.columns < 2 || layout.headRows === 0) return false;
    add(widget, layout);
    for (const part of parts) panes.add(part);
    return true;
  }

  for (const element of page.elements) {
    if (element.index < skipUntil) continue;
    if (element.hidden || isAtom(element) || element.tag === 'nav') skipUntil = element.end;
    else if (element.construct || element.end - element.index < SMALLEST_TABLE || panes.has(element)) continue;
    else if (hasFormulas && isTableTag(element) && equationRows(page, element)) {
      element.construct = 'math';
      skipUntil = element.end;
    } else if (element.size > 0 && !(isTableTag(element) && addWidget(element))) {
      const layout = layoutAt(page, element);
      if (layout) add(element, layout);
    }
  }
  return tables;
}

/** The `<table>` elements whose cells an ARIA grid has taken as its own. */
function isPaneOf({ rows }: TableLayout): (element: PageElement) => boolean {
  const owners = new Set(
    rows.map((row) => (row[0]?.element.tag.startsWith('t') ? closest(row[0].element, isTableTag, 3) : undefined)),
  );
  return (element) => owners.has(element);
}

/** Its children, if each calls itself a table and the pinned ones lie over the main one. */
function ariaPanesOf(page: Page, { children }: PageElement): PageElement[] {
  const parts = children.length <= MOST_PANES ? children.filter(({ size, hidden }) => size > 0 && !hidden) : [];
  if (parts.length < 2 || !parts.every((part) => isElement(part) && hasTableRole(part))) return [];
  const [main, ...pinned] = (parts as PageElement[]).map((part) => boxOf(page, part));
  const liesOver = (box: Box | undefined) =>
    main && box && box.top === main.top && box.left < main.right && main.left < box.right;
  return pinned.every(liesOver) ? (parts as PageElement[]) : [];
}

function layoutAt(page: Page, element: PageElement): TableLayout | undefined {
  if (isTableTag(element) || element.display === 'table' || element.display === 'inline-table') {
    const layout = htmlLayout(element);
    return holdsData(page, element, layout) && keepsAllText(element, layout) ? layout : undefined;
  }
  if (hasTableRole(element) || ariaPanesOf(page, element).length > 0) {
    const layout = ariaLayout(page, element);
    return layout.columns > 1 && layout.rows.length > 1 ? layout : undefined;
  }
  if (!page.hasLayout || !element.breaksLine || element.end - element.index < 12 || NO_DRAWN_TABLE.has(element.tag))
    return undefined;
  return drawnLayout(page, element);
}

/** Scripts and stylesheets can leave text in a table outside any cell. */
function keepsAllText(table: PageElement, { rows, caption }: TableLayout): boolean {
  let size = caption?.size ?? 0;
  for (const row of rows) for (const { element } of row) size += element.size;
  return size >= table.size;
}
