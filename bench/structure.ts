import type { List, ListItem, Root } from 'mdast';
import { plainText } from '../src/document/text.ts';
import type { Structure } from './fixtures.ts';
import { lettersOf, nodesOf } from './reading.ts';

/** One expected heading, list, table or code block, and whether the output has it. */
export interface Check {
  subject: string;
  holds: boolean;
}

/** A row of a table, in either of its forms. Each value comes with all the labels over it. */
type TableRow = { label: string; value: string }[];

const ownText = (item: ListItem) =>
  item.children.flatMap((block) => (block.type === 'paragraph' ? plainText(block) : [])).join(' ');
const sublists = (item: ListItem) => item.children.filter((block) => block.type === 'list');

function checkHeadings(tree: Root, expected: string[]): Check[] {
  const headings = nodesOf(tree, 'heading');
  let last: { index: number; found: number; wanted: number } | undefined;
  return expected.map((subject) => {
    const wanted = subject.indexOf(' ');
    const from = last ? last.index + 1 : 0;
    const index = headings.findIndex((node, at) => at >= from && lettersOf(plainText(node)) === lettersOf(subject));
    const found = headings[index]?.depth;
    if (found === undefined) return { subject, holds: false };
    const holds = !last || Math.sign(found - last.found) === Math.sign(wanted - last.wanted);
    last = { index, found, wanted };
    return { subject, holds };
  });
}

function linesOf(list: List, indent = ''): string[] {
  return list.children.flatMap((item, index) => [
    `${indent}${list.ordered ? `${(list.start ?? 1) + index}.` : '-'} ${ownText(item)}`,
    ...sublists(item).flatMap((sublist) => linesOf(sublist, `${indent}  `)),
  ]);
}

const outlineOf = (lines: string[]) =>
  lines.map((line) => line.replace(/^( *\S+ )(.*)/s, (_, marker, text) => marker + lettersOf(text))).join('\n');

function fieldsOf(item: ListItem, above = ''): TableRow {
  const [, label = '', value] = /^(.*?)(?:(?:: |：)(.*))?$/s.exec(ownText(item)) ?? [];
  const nested = sublists(item).flatMap((list) =>
    list.children.flatMap((child) => fieldsOf(child, value ? above : above + label)),
  );
  return [value ? { label: above + label, value } : { label: above, value: label }, ...nested];
}

function rowsOf(tree: Root): TableRow[] {
  const piped = nodesOf(tree, 'table').flatMap((table) => {
    const [header = [], ...rows] = table.children.map((row) => row.children.map(plainText));
    return rows.map((row) => row.map((value, column) => ({ label: header[column] ?? '', value })));
  });
  return [...piped, ...nodesOf(tree, 'listItem').map((item) => fieldsOf(item))];
}

function hasRow(rows: TableRow[], columns: string[], cells: string[]): boolean {
  if (columns.length === 0) {
    return rows.some(
      (row) => lettersOf(row.map(({ label, value }) => `${label} ${value}`).join(' ')) === lettersOf(cells.join(' ')),
    );
  }
  const holds = (row: TableRow, cell: string, column: number) =>
    row.some(
      ({ label, value }) =>
        lettersOf(value) === lettersOf(cell) && lettersOf(label) === lettersOf(columns[column] ?? ''),
    );
  return rows.some((row) => cells.every((cell, column) => holds(row, cell, column)));
}

export function checkStructure(tree: Root, expected: Structure): Check[] {
  const outlines = nodesOf(tree, 'list').map((list) => outlineOf(linesOf(list)));
  const rows = rowsOf(tree);
  const code = nodesOf(tree, 'code').map((node) => node.value.trimEnd());
  return [
    ...checkHeadings(tree, expected.headings),
    ...expected.lists.map((lines) => ({ subject: `list: ${lines[0]}`, holds: outlines.includes(outlineOf(lines)) })),
    ...expected.tables.map((table) => ({
      subject: `table: ${table.rows[0]?.join(' | ')}`,
      holds: table.rows.every((cells) => hasRow(rows, table.columns, cells)),
    })),
    ...expected.code.map((value) => ({ subject: `code: ${value.split('\n')[0]}`, holds: code.includes(value) })),
  ];
}
