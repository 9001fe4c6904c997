// A collapsed column is not painted, though its cells compute as visible and their text keeps its boxes.
import { rectOf } from './box.ts';
import { hide, type Page, type PageElement } from './nodes.ts';
import { closest, elementsOfKind } from './query.ts';

/** Empties the cells, and leaves them, so that the others keep their places. */
export function hideCollapsedColumns(page: Page): void {
  const tableOf = (part: PageElement) => closest(part, ({ tag }) => tag === 'table', 3);
  const tables = new Set(
    elementsOfKind(page, ({ tag }) => tag === 'col' || tag === 'colgroup', false)
      .filter(({ dom }) => getComputedStyle(dom).visibility === 'collapse')
      .map(tableOf),
  );
  if (tables.size === 0) return;
  for (const cell of elementsOfKind(page, ({ tag }) => tag === 'td' || tag === 'th', false)) {
    if (cell.hidden || cell.collapsed || !tables.has(tableOf(cell)) || rectOf(cell).width > 0) continue;
    for (const child of cell.children) if (!child.hidden) hide(page, child);
  }
}
