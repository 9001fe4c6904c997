// Tells a table of data from a table that only lays a page out.
import { headingLevel, isElement, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import type { TableLayout } from './layout.ts';

/** Past this, a cell is a column of the page or a post. */
const LONGEST_PLAIN_CELL = 600;
const LONGEST_HEADED_CELL = 4000;
const LONGEST_HEADER = 100;

export function holdsData(page: Page, table: PageElement, layout: TableLayout): boolean {
  const rows = layout.rows.filter((row) => row.some(({ element }) => element.size > 0));
  const [first = [], second = []] = rows;
  const hasHeaderRow =
    first.length === layout.columns && first.every(({ header }) => header) && !second.every(({ header }) => header);
  const claimsLayout = table.role === 'presentation' || table.role === 'none' || layout.columns < 2;
  if (rows.length < 2 || (claimsLayout && !hasHeaderRow)) return false;

  let longest = 0;
  let headers = 0;
  for (const row of rows) {
    for (const { element, header } of row) {
      longest = Math.max(longest, element.size);
      if (header && element.size > 0 && element.size < LONGEST_HEADER) headers++;
    }
  }
  const { nesting, headings, hasTitle } = survey(page, table);
  if (hasTitle || (nesting > 2 && !hasHeaderRow)) return false;
  if (claimsLayout) return longest < LONGEST_PLAIN_CELL / 2 && nesting === 0;
  if (layout.headRows > 0 || layout.caption || headers > 1) {
    return longest < LONGEST_HEADED_CELL || (layout.headRows > 0 && longest < table.size / 2);
  }
  // A forum post is a few cells, each with many lines.
  if (rows.length <= 4 && rows.flat().filter(({ element }) => linesIn(page, element) > 3).length > 1) return false;
  const filled = rows.filter(
    (row) => row.filter(({ element }) => element.size > 0 || element.children.some(isElement)).length > 1,
  );
  const written = rows.filter((row) => row.filter(({ element }) => element.size > 0).length > 1);
  const isRegular = filled.length >= 0.6 * rows.length && written.length > 0;
  return (
    isRegular &&
    nesting === 0 &&
    headings <= layout.columns &&
    longest < (rows.length > 4 ? 2 : 1) * LONGEST_PLAIN_CELL &&
    (headings === 0 || rows.length > 2)
  );
}

const linesIn = (page: Page, cell: PageElement): number =>
  page.nodes.slice(cell.index + 1, cell.end).filter((node) => node.tag === 'div' || node.tag === 'hr').length;

function survey(page: Page, table: PageElement) {
  const open: number[] = [];
  let nesting = 0;
  let headings = 0;
  let hasTitle = false;
  for (let index = table.index + 1; index < table.end && nesting <= 2; index++) {
    const node = page.nodes[index] as PageNode;
    if (!isElement(node)) continue;
    if (node.construct === 'code' || node.construct === 'math' || node.hidden) index = node.end - 1;
    else if (node.tag === 'table') {
      while ((open.at(-1) ?? Infinity) <= index) open.pop();
      nesting = Math.max(nesting, open.push(node.end));
    } else if (headingLevel(node) > 0) {
      headings++;
      hasTitle ||= node.tag === 'h1';
    }
  }
  return { nesting, headings, hasTitle };
}
