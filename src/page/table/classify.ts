// Tells a table of data from a table that only lays a page out.
import { isCard, LONGEST_CARD, marksAuthor } from '../members.ts';
import { headingLevel, isElement, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { find, textIn } from '../snapshot/query.ts';
import type { PlacedCell, TableLayout } from './layout.ts';

/** Past this, a cell is a column of the page or a post. */
const LONGEST_PLAIN_CELL = 600;
const LONGEST_HEADED_CELL = 4000;
const LONGEST_HEADER = 100;
const MOST_POST_ROWS = 4;
const MOST_POST_COLUMNS = 2;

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
  if (nesting <= 2 && !layout.caption && holdsPosts(page, table, rows)) return false;
  if (claimsLayout) return longest < LONGEST_PLAIN_CELL / 2 && nesting === 0;
  if (layout.headRows > 0 || layout.caption || headers > 1) {
    return longest < LONGEST_HEADED_CELL || (layout.headRows > 0 && longest < table.size / 2);
  }
  // A forum post is a few cells, each with many lines.
  if (
    rows.length <= MOST_POST_ROWS &&
    rows.flat().filter(({ element }) => hasManyLines(page, element, DIVISION)).length > 1
  )
    return false;
  const [filled, written] = [rows.filter(isFilled), rows.filter(isWritten)];
  // An entry may go on in the row below, as a function's summary does under its signature.
  const continued = rows.filter(
    (row, at) => row.length > 1 && !isFilled(row) && row[0]?.element.size === 0 && isWritten(rows[at - 1] ?? []),
  );
  const isRegular = filled.length + continued.length >= 0.6 * rows.length && written.length > 0;
  return (
    isRegular &&
    nesting === 0 &&
    headings <= layout.columns &&
    longest < (rows.length > 4 ? 2 : 1) * LONGEST_PLAIN_CELL &&
    (headings === 0 || rows.length > 2)
  );
}

const isFilled = (row: PlacedCell[]): boolean =>
  row.filter(({ element }) => element.size > 0 || element.children.some(isElement)).length > 1;
const isWritten = (row: PlacedCell[]): boolean => row.filter(({ element }) => element.size > 0).length > 1;

const DIVISION = /^(?:div|hr)$/;
const ANY_LINE = /^(?:div|br|p|li|dd)$/;

const FEW_LINES = 3;

const hasManyLines = (page: Page, { index, end }: PageElement, tags: RegExp): boolean =>
  end - index - 1 > FEW_LINES &&
  page.nodes.slice(index + 1, end).filter(({ tag }) => tags.test(tag)).length > FEW_LINES;

/** However short a post is, it has a time, and stands beside its author's card. A table of one post may have only a name. */
function holdsPosts(page: Page, table: PageElement, rows: PlacedCell[][]): boolean {
  const isTall = ({ element }: PlacedCell) => hasManyLines(page, element, ANY_LINE);
  if (rows.some((row) => row.length > MOST_POST_COLUMNS) || !rows.some((row) => row.some(isTall))) return false;
  if (!/\d:\d\d/.test(textIn(page, table))) return false;
  const tall = rows.flat().filter(isTall);
  if (tall.some(({ element }) => element.size < LONGEST_CARD && isCard(textIn(page, element)))) return true;
  const isProfileLink = (element: PageElement) => element.tag === 'a' && marksAuthor(element);
  return rows.length <= MOST_POST_ROWS && find(page, table, isProfileLink) !== undefined;
}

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
