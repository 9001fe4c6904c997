// For `tables: 'html'`. A blank line would end the HTML block, so a row is one line, with its content as HTML too.
import type { Nodes } from 'mdast';
import type { Grid, GridRow } from '../../tree.ts';
import { printable } from '../inline/slots.ts';
import { writeFootnoteLabel } from '../syntax.ts';

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  heading: 'p',
  blockquote: 'blockquote',
  strong: 'b',
  emphasis: 'i',
  delete: 'del',
};
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '"': '&quot;', '\n': '&#10;' };

const encode = (value: string, special = /[&<\n]/g) =>
  printable(value).replace(special, (found) => ENTITIES[found] ?? found);
const attribute = (name: string, value: string | number) => ` ${name}="${encode(String(value), /[&"\n]/g)}"`;
const element = (tag: string, content: string, attributes = '') => `<${tag}${attributes}>${content}</${tag}>`;

function writeAll(nodes: Nodes[]): string {
  const [first] = nodes;
  return nodes.length === 1 && first?.type === 'paragraph' ? writeAll(first.children) : nodes.map(writeNode).join('');
}

function writeNode(node: Nodes): string {
  switch (node.type) {
    case 'grid':
      return writeHtmlTable(node, '');
    case 'list': {
      const start = node.ordered && (node.start ?? 1) !== 1 ? attribute('start', node.start ?? 1) : '';
      return element(node.ordered ? 'ol' : 'ul', writeAll(node.children), start);
    }
    case 'listItem':
      return element('li', (node.checked ? '[x] ' : node.checked === false ? '[ ] ' : '') + writeAll(node.children));
    case 'link':
      return element('a', writeAll(node.children), attribute('href', node.url));
    case 'image':
      return `<img${node.url && attribute('src', node.url)}${attribute('alt', node.alt ?? '')}>`;
    case 'code':
      return element(
        'pre',
        element('code', encode(node.value), node.lang ? attribute('class', `language-${node.lang}`) : ''),
      );
    case 'inlineCode':
      return element('code', encode(node.value));
    case 'math':
      return encode(`$$${node.value}$$`);
    case 'inlineMath':
      return encode(`$${node.value}$`);
    case 'footnoteReference':
      return encode(writeFootnoteLabel(node));
    case 'break':
      return '<br>';
    case 'html':
      return printable(node.value).replaceAll('\n', ' ');
    default: {
      if (!('children' in node)) return 'value' in node ? encode(node.value) : '';
      const tag = TAGS[node.type];
      return tag ? element(tag, writeAll(node.children)) : writeAll(node.children);
    }
  }
}

/** `freeFrom` holds, for each column, the first row that no cell from above covers. */
function writeRow(row: GridRow, y: number, inHeader: boolean, freeFrom: number[]): string {
  let cells = '';
  let x = 0;
  for (const { column, rowSpan, colSpan, header, children } of row.children) {
    for (; x < column; x++) if ((freeFrom[x] ?? 0) <= y) cells += inHeader ? '<th></th>' : '<td></td>';
    x = column + colSpan;
    if (rowSpan > 1) freeFrom.fill(y + rowSpan, column, x);
    const spans =
      (rowSpan > 1 ? attribute('rowspan', rowSpan) : '') + (colSpan > 1 ? attribute('colspan', colSpan) : '');
    cells += element(header || inHeader ? 'th' : 'td', writeAll(children), spans);
  }
  return element('tr', cells);
}

export function writeHtmlTable(grid: Grid, newline = '\n'): string {
  const freeFrom = new Array<number>(grid.columns).fill(0);
  const rows = grid.children.map((row, y) => writeRow(row, y, y < grid.headerRows, freeFrom));
  const caption = grid.caption?.length ? element('caption', writeAll(grid.caption)) : '';
  return [`<table>${caption}`, ...rows, '</table>'].join(newline);
}
