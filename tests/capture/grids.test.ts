import { expect, test } from 'vitest';
import { numbers, pageWith, useCapture } from './harness.ts';

const { run } = useCapture();

const ROWS = 60;
const TABLE = [
  '|Night|Wind|Ships|',
  '|-|-|-|',
  ...numbers(1, ROWS).map((n) => `|at #${n}#|force ${n % 9}|${n % 4} ships|`),
];

/** `draw(first)` is called with the first row in view. Rows are 30 pixels high. */
const SHARED = `const texts = (n) => ['at #' + n + '#', 'force ' + (n % 9), (n % 4) + ' ships'];
  const NAMES = ['Night', 'Wind', 'Ships'];
  const cells = (all, role, from = 0, to = 3) => all.map((text, x) => '<div ' + (x < from || x >= to ? '>' : 'role="' + role + '">' + text) + '</div>').join('');
  const near = (first) => numbers(first + 1, Math.min(first + 11, ${ROWS}));
  const placed = (n, more, inner) => '<div role="row" ' + more + ' style="position: absolute; top: ' + 30 * (n - 1) + 'px">' + inner + '</div>';
  const drawFrom = (box) => draw(Math.floor(box.scrollTop / 30));`;
const STYLE = `<style>[role=row]:has(> :not([role=row])) { display: flex; height: 30px } [role=row] > :not([role=row]), td, th { width: 200px }
  td { height: 30px; padding: 0 } table { border-spacing: 0 }</style>`;
const ROOM = `height: ${30 * ROWS}px; position: relative`;
const HEAD = '<tr><th>Night<th>Wind<th>Ships';
const TR = "(n) => '<tr><td>' + texts(n).join('<td>')";

test.each([
  [
    'a count that leaves out the header, and a row around its rows',
    `<div role="grid" aria-rowcount="${ROWS}"><div role="row" id="head"></div>
      <div id="box" style="height: 300px; overflow: auto"><div role="row" id="rows" style="${ROOM}"></div></div></div>`,
    `const draw = (first) => ($('#rows').innerHTML = near(first).slice(0, 10).map((n) => placed(n, 'aria-rowindex=' + n, cells(texts(n), 'gridcell'))).join(''));
    $('#head').innerHTML = cells(NAMES, 'columnheader');
    $('#box').onscroll = () => drawFrom($('#box'));
    draw(0);`,
  ],
  [
    'a pinned pane that is a table of its own, its header last, and only the wheel to scroll it',
    `<div id="grid" style="position: relative; height: 330px">${numbers(1, 2)
      .map(
        (
          pane,
        ) => `<div role="table" style="position: absolute; top: 0; overflow: hidden; width: ${pane === 1 ? 600 : 200}px">
          <div class="box" style="height: 300px; margin-top: 30px; overflow: hidden"><div style="${ROOM}"></div></div>
          <div style="position: absolute; top: 0"><div role="row" class="head"></div></div></div>`,
      )
      .join('')}</div>`,
    `const [boxes, spans] = [[...document.querySelectorAll('.box')], [[1, 3], [0, 1]]];
    const draw = (first) => boxes.forEach((box, at) => (box.firstChild.innerHTML = near(first).map((n) => placed(n, '', cells(texts(n), 'cell', ...spans[at]))).join('')));
    document.querySelectorAll('.head').forEach((head, at) => (head.innerHTML = cells(NAMES, 'columnheader', ...spans[at])));
    $('#grid').onwheel = ({ deltaY }) => (boxes.forEach((box) => (box.scrollTop += deltaY)), drawFrom(boxes[0]), false);
    draw(0);`,
  ],
  [
    'a table that is shifted through room of a least height',
    `<div><table><thead>${HEAD}</table><div id="box" style="height: 300px; overflow: auto">
      <div style="min-height: ${30 * ROWS}px"><table id="rows"></table></div></div></div>`,
    `function draw(first) {
      $('#rows').style.transform = 'translateY(' + 30 * first + 'px)';
      $('#rows').innerHTML = near(first).map(${TR}).join('');
    }
    $('#box').onscroll = () => drawFrom($('#box'));
    draw(0);`,
  ],
  [
    'rows that load by the page',
    `<div id="box" style="height: 300px; overflow: auto"><table><thead>${HEAD}<tbody></tbody></table></div>`,
    `let last = 0;
    const load = () => $('tbody').insertAdjacentHTML('beforeend', numbers(last + 1, (last += 20)).map(${TR}).join(''));
    $('#box').onscroll = ({ target }) => last < ${ROWS} && target.scrollTop + 310 > target.scrollHeight && load();
    load();`,
  ],
])('a grid with %s comes whole', async (_, body, code) => {
  const result = await run(pageWith(STYLE + body, `${SHARED}\n${code}`));
  expect(result.body.split('\n\n').at(-1)).toBe(TABLE.join('\n'));
  expect(result.codes).toEqual([]);
  await expect.poll(result.view).toEqual(result.viewBefore);
});
