import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { convert } from '../../src/convert.ts';

const FARE = 'Ferry from the north quay to the island, one adult: 4.20';
const ARTICLE = ['opens', 'fills', 'closes']
  .map(
    (verb) =>
      `<p>The sluice ${verb} at dawn. ${'The keeper walks the bank to see the water reach each field. '.repeat(2)}</p>`,
  )
  .join('');
const START = 'The ferry leaves from the north quay at nine, and ret';

function read(html) {
  const { markdown, removed } = convert(new JSDOM(html).window.document, { scope: 'page' });
  return { lines: markdown.trim().split(/\n+/), reasons: removed.map(({ reason }) => reason) };
}

test.each([
  ['two equal fares', `<p>${FARE}</p>`.repeat(2), 2],
  [
    'striped log lines',
    `<div class="odd">${FARE}</div><div class="even">${FARE}</div><div class="odd">${FARE}</div>`,
    3,
  ],
  ['equal rows that are all for one layout', `<div class="desktop">${FARE}</div>`.repeat(2), 2],
  ['equal records', `<section>${ARTICLE}</section>`.repeat(2), 6],
  [
    'a warning under two models',
    `<div><p>Model A</p><p>${FARE}</p></div><div class="wide"><p>Model B has more</p><p>${FARE}</p></div>`,
    4,
  ],
  ['a line that the next one builds on', `<p>${START.repeat(5)}</p><p>${START.repeat(5)}urns.</p>`, 2],
  ['a text that goes on differently', `<p>${START}ires…</p><p>${START}urns at five.</p>`, 2],
  ['a quotation of what another says later', `<p>${START}…</p><p>Mara wrote:</p><p>${START}urns.</p>`, 3],
])('%s stay', (_, html, count) => {
  const { lines, reasons } = read(html);
  expect([lines.length, reasons]).toEqual([count, []]);
});

test.each([
  ['an article named for two layouts', `<div class="isDesktop">${ARTICLE}</div><div id="mobile">${ARTICLE}</div>`, 3],
  ['an article in two wrappers', `<div class="a">${ARTICLE}</div><section><div>${ARTICLE}</div></section>`, 3],
  [
    'equal fares in two layouts',
    ['hidden md:block', 'md:hidden'].map((name) => `<div class="${name}"><p>${FARE}<p>${FARE}</div>`).join(''),
    2,
  ],
  ['a ticker', `<div><p>${FARE}</p></div><div aria-hidden="true"><p>${FARE}</p></div>`, 1],
])('of %s, one copy is listed', (_, html, count) => {
  const { lines, reasons } = read(html);
  expect([lines.length, reasons]).toEqual([count, ['copy']]);
});

test("a looping carousel's slides come once, in order", () => {
  const slide = (n, name = '') => `<div class="slide ${name}">${n}. ${FARE}</div>`;
  const { lines } = read(slide(2, 'cloned') + slide(1) + slide(2) + slide(1, 'cloned'));
  expect(lines.map((line) => line[0])).toEqual(['1', '2']);
});

test.each([
  ['a button', `<p>${START}... <button>Read more</button></p><p>${START}urns at five.</p>`],
  ['dots', `<p>${START}... (more)</p><p>${START}urns at five.</p>`],
  [
    'a label',
    `<p>${'渡轮每天早上九点从北码头出发，'.repeat(3)}……（展开全部）</p><p>${'渡轮每天早上九点从北码头出发，'.repeat(4)}</p>`,
  ],
  ['no mark, if it is long', `<p class="short">${START.repeat(4)}</p><p>${START.repeat(4)}urns at five.</p>`],
])('a preview with %s is listed', (_, html) => {
  const { lines, reasons } = read(html);
  expect([lines.length, reasons]).toEqual([1, ['preview']]);
});
