import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useEngine } from './harness.ts';

const { convert, body, open } = useEngine();

const TREES = '|Tree|Age|\n|-|-|\n|Ash|12|\n|Elm|7|';
const ROWS = [
  ['Tree', 'Age'],
  ['Ash', '12'],
  ['Elm', '7'],
];
const rows = (write, some = ROWS) => some.map(write).join('');
const cells = (row, open, close) => row.map((text) => `${open}${text}${close}`).join('');

test('a random span layout gives the grid that the browser lays out', async () => {
  const cell = fc.record({ rowspan: fc.constantFrom(1, 1, 1, 2, 3, 0, 9), colspan: fc.constantFrom(1, 1, 1, 2, 3) });
  const group = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
  const page = await open(
    '<style>table{border-spacing:0;table-layout:fixed;width:2000px}td,th{padding:0}tr{height:40px}</style><div></div>',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(group, { minLength: 1, maxLength: 3 }), async (groups) => {
      let id = 0;
      const write = ({ rowspan, colspan }) => `<td rowspan="${rowspan}" colspan="${colspan}">c${id++}</td>`;
      const bodies = groups.map(
        (rows) => `<tbody>${rows.map((row) => `<tr>${row.map(write).join('')}</tr>`).join('')}</tbody>`,
      );
      const head = Array.from({ length: 50 }, (_, column) => `<th>h${column}</th>`).join('');
      const { drawn, read } = await page.evaluate(
        (html) => {
          document.querySelector('div').innerHTML = html;
          const origin = document.querySelector('table').getBoundingClientRect();
          const drawn = [...document.querySelectorAll('td')].map((td) => {
            const { left, top, width, height } = td.getBoundingClientRect();
            return [
              td.textContent,
              ...[top - origin.top, left - origin.left, height, width].map((px) => Math.round(px / 40)),
            ];
          });
          const [grid] = FeedMark.convert(document, { scope: 'page' }).tree.children;
          const read = grid.children.flatMap((row, y) =>
            y === 0
              ? []
              : row.children.map((cell) => [
                  cell.children[0].children[0].value,
                  y,
                  cell.column,
                  cell.rowSpan,
                  cell.colSpan,
                ]),
          );
          return { drawn, read };
        },
        `<table><thead><tr>${head}</tr></thead>${bodies.join('')}</table>`,
      );
      expect(read).toEqual(drawn);
    }),
    { seed: 11, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) },
  );
});

test.each([
  [
    'a bold first row',
    `<table><tr>${cells(ROWS[0], '<td><b>', '</b></td>')}</tr>${rows((row) => `<tr>${cells(row, '<td>', '</td>')}</tr>`, ROWS.slice(1))}</table>`,
  ],
  ['words above a column of numbers', `<table>${rows((row) => `<tr>${cells(row, '<td>', '</td>')}</tr>`)}</table>`],
  [
    'a footer written before the body',
    '<table><thead><tr><th>Tree<th>Age</thead><tfoot><tr><td>Elm<td>7</tfoot><tbody><tr><td>Ash<td>12</table>',
  ],
  [
    'a header hidden from the eye',
    '<table><thead style="position:absolute;left:-9999px"><tr><th>Tree<th>Age</thead><tr><td>Ash<td>12<tr><td>Elm<td>7</table>',
  ],
  [
    'a header and body in two tables',
    '<div><div><table><thead><tr><th>Tree<th>Age</table></div><div><table><tr><td>Ash<td>12<tr><td>Elm<td>7</table></div></div>',
  ],
  [
    'a pinned column drawn over the table',
    `<div style="position:relative"><table><thead><tr><th>Tree<th>Age</thead><tr><td><i style="visibility:hidden">Ash</i><td>12<tr><td>Elm<td>7</table>
    <table style="position:absolute;top:0"><thead><tr><th>Tree</thead><tr><td>Ash<tr><td>Elm</table></div>`,
  ],
  [
    'ARIA rows split over two panes',
    `<div role="grid">${[1, 0].map((x) => `<div>${rows((row, y) => `<div role="row" aria-rowindex="${y + 1}"><div role="${y ? 'gridcell' : 'columnheader'}" aria-colindex="${x + 1}">${row[x]}</div></div>`)}</div>`).join('')}</div>`,
  ],
  [
    'display: table',
    `<div style="display:table">${rows((row) => `<div style="display:table-row">${cells(row, '<span style="display:table-cell">', '</span>')}</div>`)}</div>`,
  ],
  [
    'a CSS grid',
    `<div style="display:grid;grid-template-columns:1fr 1fr">${rows((row) => cells(row, '<div>', '</div>'))}</div>`,
  ],
  [
    'flex rows',
    `<div>${rows((row) => `<div style="display:flex">${cells(row, '<div style="flex:1">', '</div>')}</div>`)}</div>`,
  ],
  [
    'floats',
    `<div>${rows((row) => `<div style="overflow:hidden">${cells(row, '<div style="float:left;width:40%">', '</div>')}</div>`)}</div>`,
  ],
])('%s', async (_, html) => expect(await body(html)).toBe(TREES));

test('a table without a header keeps its first row as data', async () => {
  const { tree } = await convert('<table><tr><td>Ash<td>tall<td>wet<tr><td>Elm<td>wide<td>dry</table>');
  expect(tree.children[0]).toMatchObject({ type: 'grid', headerRows: 0, columns: 3 });
});

test('short labels above sentences are a header', async () => {
  const html =
    '<table><tr><td>Flag<td>Use<tr><td>-q<td>Prints nothing at all<tr><td>-v<td>Prints every single step</table>';
  expect(await body(html)).toMatch(/^\|Flag\|Use\|/);
});

test('a footer belongs to no group of rows', async () => {
  const html =
    '<table><thead><tr><th>Item<th>Cost<tbody><tr><th colspan="2">Tools<tr><td>Saw<td>5<tfoot><tr><td>Total<td>5</table>';
  expect(await body(html)).toBe('- Tools\n  - Item: Saw\n    - Cost: 5\n- Item: Total\n  - Cost: 5');
});

test('icons in cells keep their meaning', async () => {
  const html = `<table><tr><th>Plan<th>Sync<th>Audit<th>Help<tr><td>Free<td><svg role="img" aria-label="Included"></svg>
    <td><i class="fa fa-xmark"></i><td><img src="/i/check.svg" width="16" height="16"></table>`;
  expect(await body(html)).toContain('|Free|Included|✗|✓|');
});

test('a short post is no table, though a programme with as many lines is', async () => {
  const table = (first) =>
    `<table><tr><td>${first}<br>North pier<br>Gate 2<br>Deck B<br>Row 4</td><td>Late again</td></tr><tr><td>3 May</td><td>19:40</td></tr></table>`;
  expect(await body(table('<a href="/members/7">bosun</a>'))).not.toContain('|');
  expect(await body(table('bosun<br>Posts: 12'))).not.toContain('|');
  expect(await body(table('Evening boat'))).toContain('|3 May|19:40|');
});

test('layout tables are prose, and cards are not a table', async () => {
  expect(await body('<table><tr><td><h2>News</h2><p>One.</p><td><p>Two.</p></table>')).toBe('## News\n\nOne.\n\nTwo.');
  const cards = [1, 2, 3, 4, 5, 6].map((n) => `<div><h3>Card ${n}</h3><p>Text</p></div>`).join('');
  expect(await body(`<div style="display:grid;grid-template-columns:1fr 1fr">${cards}</div>`)).not.toContain('|');
});

test('rows that are not in the page are reported', async () => {
  const { markdown, warnings } = await convert(
    '<table aria-rowcount="501"><tr><th>Tree<th>Age<tr><td>Ash<td>12<tr><td>Elm<td>7</table>',
  );
  expect(warnings).toMatchObject([{ code: 'partial-table', message: expect.stringContaining('2 of 500 rows') }]);
  expect(markdown).toContain('(2 of 500 rows)');
});

test('a table past the limit is refused by name', async () => {
  const html = `<table><tr>${'<th>a'.repeat(1500)}${'<tr><td>b'.repeat(1500)}</table>`;
  await expect(convert(html)).rejects.toThrow('more than 2,000,000 cells');
});
