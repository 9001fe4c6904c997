// `<table>`, and elements with `display: table`.
import { attribute } from '../snapshot/dom.ts';
import { isElement, type PageElement } from '../snapshot/nodes.ts';
import { flowCells, layoutOf, type PlacedCell, spanOf, type TableLayout } from './layout.ts';

const PARTS: Record<string, string> = {
  thead: 'table-header-group',
  tbody: 'table-row-group',
  tfoot: 'table-footer-group',
  tr: 'table-row',
  td: 'table-cell',
  th: 'table-cell',
  caption: 'table-caption',
};

/** Responsive tables restyle their parts, so the tag comes first. */
const partOf = ({ tag, display }: PageElement): string =>
  Object.hasOwn(PARTS, tag) ? (PARTS[tag] as string) : display;

export function htmlLayout(table: PageElement): TableLayout {
  const head: PlacedCell[][] = [];
  const body: PlacedCell[][] = [];
  const foot: PlacedCell[][] = [];
  let caption: PageElement | undefined;
  let looseRows: PageElement[] = [];

  function addGroup(rows: PageElement[], section: PlacedCell[][]): void {
    const group = rows.map(cellsOf);
    flowCells(group);
    for (const row of group) section.push(row);
  }

  for (const child of shownChildren(table)) {
    const part = partOf(child);
    if (part === 'table-caption') caption ??= child;
    else if (!part.endsWith('-group')) looseRows.push(child);
    else {
      addGroup(looseRows, body);
      looseRows = [];
      const isHead = part === 'table-header-group' && head.length === 0;
      addGroup(shownChildren(child), isHead ? head : part === 'table-footer-group' ? foot : body);
    }
  }
  addGroup(looseRows, body);
  const rows = head.concat(body, foot);
  return isLabelledAbove(rows) ? layoutOf(pairsOf(rows), 0, caption) : layoutOf(rows, head.length, caption);
}

/** A form's table: each row of values has its own row of labels above it. */
function isLabelledAbove(rows: PlacedCell[][]): boolean {
  const isPaired = (row: PlacedCell[], y: number) =>
    row.length === rows[y % 2 ? y - 1 : y + 1]?.length &&
    row.every(({ header, rowSpan }) => header === (y % 2 === 0) && rowSpan === 1);
  return rows.length >= 4 && (rows[0] as PlacedCell[]).length > 1 && rows.every(isPaired);
}

/** A row for each label and its value. */
const pairsOf = (rows: PlacedCell[][]): PlacedCell[][] =>
  rows.flatMap((row, y) =>
    (y % 2 ? [] : row).map((label, x) =>
      [label, rows[y + 1]?.[x] as PlacedCell].map((cell, column) => ({ ...cell, column, colSpan: 1 })),
    ),
  );

/** A responsive table hides its header from the eye only; it still names the columns. */
function shownChildren(element: PageElement): PageElement[] {
  return element.children.filter(
    (child): child is PageElement =>
      isElement(child) &&
      (!child.hidden || (element.hidden ? child.display !== 'none' : child.tag === 'thead')) &&
      child.tag !== 'colgroup',
  );
}

function cellsOf(row: PageElement): PlacedCell[] {
  if (partOf(row) !== 'table-row') return row.size > 0 ? [cellOf(row)] : [];
  // A hidden cell keeps its slot unless it is out of the layout.
  return row.children
    .filter(
      (child): child is PageElement =>
        isElement(child) &&
        child.display !== 'none' &&
        (child.size > 0 || row.tag !== 'tr' || partOf(child) === 'table-cell'),
    )
    .map(cellOf);
}

function cellOf(element: PageElement): PlacedCell {
  return {
    element,
    column: 0,
    rowSpan: spanOf(attribute(element, 'rowspan'), 0, 65534),
    colSpan: spanOf(attribute(element, 'colspan'), 1, 1000),
    header: element.tag === 'th' || element.role.endsWith('header'),
  };
}
