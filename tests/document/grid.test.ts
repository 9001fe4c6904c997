import fc from 'fast-check';
import { expect, test } from 'vitest';
import { headerPaths } from '../../src/document/serialize/index.ts';
import { plainText } from '../../src/document/text.ts';
import { code, grid, link, p, parse, search, td, th, ul, write } from './support.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const wide = { colSpan: 2 };
const tall = { rowSpan: 2 };
const protocols = grid(2, [th('协议', tall), th('传输参数', wide)], ['端口', '加密'], ['HTTP', '80', '无']);
const shifts = grid(1, ['Day', 'Early', 'Late'], [td('Mon', tall), td('Shut', wide)], ['', 'Gears']);
const groups = grid(1, ['Key', 'Value'], [th('Limits', { colSpan: 1000 })], ['a', '1']);

test.each([
  ['a plain table is a pipe table', grid(1, ['a', 'b'], ['1', '']), 'auto', '|a|b|\n|-|-|\n|1||'],
  ['a short merged table is a list', protocols, 'auto', '- 协议：HTTP\n  - 传输参数\n    - 端口：80\n    - 加密：无'],
  ['header paths are joined', protocols, 'pipe', '|协议|传输参数 / 端口|传输参数 / 加密|\n|-|-|-|\n|HTTP|80|无|'],
  ['spans are filled', shifts, 'pipe', '|Day|Early|Late|\n|-|-|-|\n|Mon|Shut|Shut|\n|Mon||Gears|'],
  [
    'a list names all columns of a span',
    shifts,
    'auto',
    '- Day: Mon\n  - Early, Late: Shut\n- Day: Mon\n  - Late: Gears',
  ],
  ['a group row is written once', groups, 'pipe', '|Key|Value|\n|-|-|\n|**Limits**||\n|a|1|'],
  ['a group row heads its records', groups, 'auto', '- Limits\n  - Key: a\n    - Value: 1'],
  ['data is not made a header', grid(0, ['1', '2'], ['3', '4']), 'auto', '| | |\n|-|-|\n|1|2|\n|3|4|'],
  ['row headers are keys', grid(0, [th('Mass:'), '2 kg'], [th('颜色'), '红']), 'pipe', '- Mass: 2 kg\n- 颜色：红'],
  [
    'a title row is a caption',
    grid(2, [th('Fares', wide)], ['a', 'b'], ['1', '2']),
    'auto',
    'Fares\n\n|a|b|\n|-|-|\n|1|2|',
  ],
  ['empty rows and columns go', grid(1, ['a', '', 'b'], ['', '', ''], ['1', ' ', '2']), 'auto', '|a|b|\n|-|-|\n|1|2|'],
  ['an empty table goes', grid(1, [''], ['']), 'auto', ''],
  ['paragraphs share a cell', grid(1, ['a'], [td(['x', 'y'])]), 'auto', '|a|\n|-|\n|x<br>y|'],
  ['a header over nothing is kept', grid(1, ['a', 'b'], ['1', '']), 'list', '- a: 1\n- b:'],
  [
    'blocks in cells need a list',
    grid(1, ['Role', 'May', 'Run'], ['Editor', td(ul('read', 'write')), td(code('a\n b'))]),
    'pipe',
    '- Role: Editor\n  - May:\n    - read\n    - write\n  - Run:\n    ```\n    a\n     b\n    ```',
  ],
  [
    'a list stays with its lead-in',
    grid(1, ['May'], [td(['Only', ul('read')])]),
    'auto',
    '- May:\n  - Only\n    - read',
  ],
  [
    'a table in a cell stays a table',
    grid(1, ['a', 'b'], ['1', td(grid(1, ['c'], ['2']))]),
    'auto',
    '- a: 1\n  - b:\n\n    |c|\n    |-|\n    |2|',
  ],
  [
    'a URL is not filled down',
    grid(1, ['a', 'b'], [td(p(link('/x', 'x')), tall), '1'], ['2']),
    'pipe',
    '|a|b|\n|-|-|\n|[x](/x)|1|\n|x|2|',
  ],
  [
    'HTML keeps spans and has no blank line',
    { ...grid(1, [th('a<b', wide)], [td(code('x\n\ny')), td(ul('z'))]), caption: p('Cap').children },
    'html',
    '<table><caption>Cap</caption>\n<tr><th colspan="2">a&lt;b</th></tr>\n' +
      '<tr><td><pre><code>x&#10;&#10;y</code></pre></td><td><ul><li>z</li></ul></td></tr>\n</table>',
  ],
])('%s', (_, table, tables, written) => expect(write(table, { tables })).toBe(written));

test('a merged table of over 20 rows is a pipe table', () => {
  const form = (rows) =>
    parse(write(grid(1, ['a', 'b'], [td('x', tall), '0'], ['1'], ...times(rows - 2, () => ['y', '2']))));
  expect([20, 21].map((rows) => form(rows).children[0].type)).toEqual(['list', 'table']);
});

test('headerPaths names every column', () => {
  expect(headerPaths(protocols)).toEqual([['协议'], ['传输参数', '端口'], ['传输参数', '加密']]);
});

test.each([
  [
    'a long value over many rows',
    grid(1, ['a', 'b'], [td('long '.repeat(200), { rowSpan: 300 }), '0'], ...times(299, () => ['1'])),
  ],
  [
    'many cells over many rows',
    grid(0, [...times(300, () => td('x', { rowSpan: 300 })), '0'], ...times(299, () => ['1'])),
  ],
  [
    'one wide row',
    grid(
      1,
      times(300, (n) => `c${n}`),
      ...times(300, () => ['a', td('b', { colSpan: 299 })]),
    ),
  ],
  ['a long header', grid(1, ['long '.repeat(200), 'b'], ...times(100, () => ['a', td(ul('b'))]))],
])('the output stays in proportion with %s', (_, table) => {
  const html = write(table, { tables: 'html' });
  for (const tables of ['auto', 'pipe', 'list']) expect(write(table, { tables }).length).toBeLessThan(2 * html.length);
});

/** Tiles a rectangle with cells. Each value is a unique word; `slots` says which one covers each position. */
function tile(height, width, choices, prefix) {
  const slots = times(height, () => []);
  let count = 0;
  const rows = slots.map((line, y) => {
    const cells = [];
    for (let x = 0; x < width; x++) {
      if (line[x] !== undefined) continue;
      const [down, across, isEmpty] = choices[count++ % choices.length];
      const rowSpan = Math.min(down, height - y);
      let colSpan = 1;
      while (colSpan < across && x + colSpan < width && line[x + colSpan] === undefined) colSpan++;
      const value = isEmpty ? '' : `${prefix}${count}z`;
      for (const covered of slots.slice(y, y + rowSpan)) for (let dx = 0; dx < colSpan; dx++) covered[x + dx] = value;
      cells.push(td(value, { rowSpan, colSpan }));
    }
    return cells;
  });
  return { rows, slots };
}

/** What a reader finds: for each record, its values with the labels over them. */
function recordsOf(node) {
  if (node.type === 'table') {
    const [header, ...rows] = node.children.map((row) => row.children.map(plainText));
    for (const row of rows) expect(row).toHaveLength(header.length);
    return rows.map((row) => row.map((value, x) => ({ value, label: header[x] })));
  }
  const fieldsOf = (item, above) => {
    const [own, sublist] = item.children;
    const [, name, value] = /^(.*?)(v\d+z)?$/.exec(plainText(own));
    const nested = sublist?.children.flatMap((child) => fieldsOf(child, value ? '' : `${above} ${name}`)) ?? [];
    return [{ value, label: `${above} ${name}` }, ...nested];
  };
  return node.children.map((item) => fieldsOf(item, ''));
}

test('in a random layout of spans, each value stays with its row and under its headers', () => {
  const span = fc.constantFrom(1, 1, 1, 2, 3);
  const choices = fc.array(fc.tuple(span, span, fc.constantFrom(false, false, false, false, true)), {
    minLength: 1,
    maxLength: 30,
  });
  const size = (max) => fc.integer({ min: 1, max });
  const layouts = fc.tuple(size(3), size(6), size(5), choices, choices, fc.constantFrom('auto', 'pipe', 'list'));
  fc.assert(
    fc.property(layouts, ([headerRows, bodyRows, width, above, below, tables]) => {
      const head = tile(headerRows, width, above, 'h');
      const body = tile(bodyRows, width, below, 'v');
      // A first column of row names keeps any cell from being a title or group row.
      const named = (rows, prefix) => rows.map((cells, y) => [`${prefix}${100 + y}z`, ...cells]);
      const markdown = write(grid(headerRows, ...named(head.rows, 'h'), ...named(body.rows, 'v')), { tables });
      const records = recordsOf(parse(markdown).children[0]);
      body.slots.forEach((line, y) => {
        const [name, ...fields] = records[y];
        expect(name.value, markdown).toBe(`v${100 + y}z`);
        const headersOver = (x) => head.slots.map((headers) => headers[x]).filter(Boolean);
        line.forEach((value, x) => {
          const isUnder = (field) =>
            field.value === value && headersOver(x).every((header) => field.label.includes(header));
          if (value) expect(fields.some(isUnder), `${value} in\n${markdown}`).toBe(true);
        });
        for (const { value, label } of fields.filter((field) => field.value)) {
          const allowed = line.flatMap((other, x) => (other === value ? headersOver(x) : []));
          expect(line, markdown).toContain(value);
          expect(allowed, markdown).toEqual(expect.arrayContaining(label.match(/h\d+z/g) ?? []));
        }
      });
    }),
    search,
  );
}, 0);
