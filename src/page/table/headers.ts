// Which leading rows name the columns.
import { styleOf } from '../snapshot/dom.ts';
import { isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest, textIn } from '../snapshot/query.ts';
import type { PlacedCell, TableLayout } from './layout.ts';

const MOST_HEADER_ROWS = 5;
const LONGEST_LABEL = 16;
const AMOUNT = /^[^\p{L}\d]{0,3}\d[\d\s.,:/–-]*(?:\p{L}{1,4}|[%°€])?$/u;

const written = (row: PlacedCell[] = []) => row.filter(({ element }) => element.size > 0);

export function headerRowCount(page: Page, layout: TableLayout): number {
  const { rows, headRows } = layout;
  if (headRows > 0 && headRows < rows.length) return headRows;
  const count =
    leadingRows(layout, (row) => isMostly(row, ({ header }) => header)) ||
    leadingRows(layout, (row) =>
      isMostly(
        row,
        ({ element }) => isBold(page, element) || /head/i.test(`${element.className} ${element.parent?.className}`),
      ),
    ) ||
    Number(isShaded(page, rows) || labelsItsColumns(page, rows));
  // A header cell that spans rows takes them into the header.
  let reach = count;
  for (let y = 0; y < count; y++) for (const { rowSpan } of rows[y] ?? []) reach = Math.max(reach, y + rowSpan);
  return reach < rows.length && reach <= MOST_HEADER_ROWS ? reach : count;
}

/** More than half, so that a row header beside one value does not count. */
function isMostly(row: PlacedCell[], test: (cell: PlacedCell) => boolean): boolean {
  const cells = written(row);
  const passing = cells.filter(test).length;
  return (
    passing > 0 && (passing === cells.length || (passing >= 0.75 * cells.length && test(cells.at(-1) as PlacedCell)))
  );
}

function leadingRows({ rows, columns }: TableLayout, isHeader: (row: PlacedCell[]) => boolean): number {
  let count = 0;
  while (count <= MOST_HEADER_ROWS && count < rows.length && isHeader(rows[count] as PlacedCell[])) count++;
  if (count > MOST_HEADER_ROWS || count === rows.length) return 0;
  // A full-width row at the end labels the group below it, and a lone row header labels only its row.
  const isLabel = (row: PlacedCell[] = []) =>
    columns > 1 && written(row).length === 1 && (written(row)[0]?.column === 0 || row[0]?.colSpan === columns);
  while (count > 0 && isLabel(rows[count - 1])) count--;
  return count;
}

function isBold(page: Page, cell: PageElement): boolean {
  for (let index = cell.index; index < cell.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (!isText(node) || node.size === 0 || node.hidden || !node.parent) continue;
    const setsBold = (element: PageElement) =>
      element.tag === 'b' ||
      element.tag === 'strong' ||
      /^(?:bold|[6-9]00)/.test(styleOf(page, element, 'font-weight'));
    if (page.hasLayout ? !setsBold(node.parent) : !closest(node.parent, setsBold, 4)) return false;
  }
  return true;
}

/** The first row has a background that the next two lack, which rules out stripes. */
function isShaded(page: Page, rows: PlacedCell[][]): boolean {
  const [first, second, third] = rows.slice(0, 3).map((row) => {
    const cell = row.at(-1)?.element;
    return cell?.parent
      ? `${styleOf(page, cell, 'background-color')} ${styleOf(page, cell.parent, 'background-color')}`
      : undefined;
  });
  return third !== undefined && first !== second && first !== third && written(rows[0]).length > 1;
}

/** With no markup to go by: short words above a column of amounts or of sentences. */
function labelsItsColumns(page: Page, [first = [], ...body]: PlacedCell[][]): boolean {
  const labels = written(first);
  if (body.length < 2 || labels.length < Math.max(2, first.length - 1) || first.some(({ header }) => header))
    return false;
  if (labels.some(({ element }) => element.size > 40 || /\d|[:：]$/.test(textIn(page, element)))) return false;
  const longest = Math.max(...labels.map(({ element }) => element.size));
  const sample = body.slice(0, 10);
  return labels.some(({ column }) => {
    const values = written(sample.flatMap((row) => row.filter((cell) => cell.column === column)));
    const isSentences =
      longest <= LONGEST_LABEL && values.every(({ element }) => element.size > Math.max(2 * longest, 12));
    return values.length >= 2 && (isSentences || values.every(({ element }) => AMOUNT.test(textIn(page, element))));
  });
}
