// Tables and editors, which say how much they hold.
import { undrawnLines } from '../code/editor.ts';
import { attribute, boxOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { headerRowCount } from '../table/headers.ts';
import type { TableLayout } from '../table/layout.ts';
import { type Warning, warning } from '../warnings.ts';
import type { Area, ScrollGap } from './gap.ts';
import { trackIn } from './track.ts';

export interface TableSize {
  rows: number;
  columns: number;
}

/** What ARIA declares: 0 where it says nothing, and -1 for more than is known. Rows count the header. */
export function declaredSize(table: PageElement, { rows }: TableLayout): TableSize {
  const count = (name: string) => {
    const holder = closest(rows.at(-1)?.[0]?.element ?? table, (outer) => attribute(outer, name) !== null);
    return holder && holder.size < 2 * table.size ? Number(attribute(holder, name)) || 0 : 0;
  };
  return { rows: count('aria-rowcount'), columns: count('aria-colcount') };
}

/** `shown` counts no header rows. */
export function tableNotes(shown: TableSize, headerRows: number, declared: TableSize): Warning[] {
  const notes: Warning[] = [];
  const total = declared.rows - headerRows;
  if (declared.rows < 0) notes.push(warning('open-table', shown.rows));
  else if (total > shown.rows) notes.push(warning('partial-table', shown.rows, total));
  if (declared.columns > shown.columns) notes.push(warning('partial-columns', shown.columns, declared.columns));
  return notes;
}

export function findPartialTables({ page, constructs, holds }: Area): ScrollGap[] {
  return [...constructs.tables].flatMap(([element, layout]): ScrollGap[] => {
    const declared = declaredSize(element, layout);
    if ((!declared.rows && !declared.columns) || !holds(element)) return [];
    const headerRows = headerRowCount(page, layout);
    const after = tableNotes({ rows: layout.rows.length - headerRows, columns: layout.columns }, headerRows, declared);
    const track = rowsParent(page, layout) ?? element;
    return after.length > 0 ? [{ kind: 'grid', element, track, isWindowed: true, before: [], after }] : [];
  });
}

/** Of the panes that a row is spread over, the widest scrolls. */
function rowsParent(page: Page, { rows }: TableLayout): PageElement | undefined {
  const parents = (rows[rows.length >> 1] ?? []).flatMap(
    ({ element }) => closest(element, ({ role, tag }) => role === 'row' || tag === 'tr', 4)?.parent ?? [],
  );
  const width = (parent: PageElement) => {
    const box = boxOf(page, parent);
    return box ? box.right - box.left : 0;
  };
  return parents.sort((a, b) => width(b) - width(a))[0];
}

export function findPartialEditors({ page, constructs, holds }: Area): ScrollGap[] {
  return [...constructs.listings].flatMap(([element, listing]): ScrollGap[] => {
    const drawn = listing.isEditor && holds(element) && undrawnLines(page, listing);
    if (!drawn) return [];
    const track = trackIn(page, listing.body) ?? listing.body;
    return [{ kind: 'code', element, track, isWindowed: true, before: [], after: [warning('partial-code', ...drawn)] }];
  });
}
