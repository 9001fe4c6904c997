import { expect, test } from 'vitest';
import { byRules, links, prose, TITLE } from './pages.ts';

const DATE = '<div>14 March 2025, 09:30</div>';
const TAGS = `${links('Ferries', 'Weather')}<div>Harbour desk</div><div>Print</div><div>Seen by many</div>`;
const PROMO = 'Our walking maps show every path on the island, and fold small enough for any coat pocket.';
const promos = (count) =>
  `<section>${Array.from({ length: count }, (_, at) => `<div class="map">${PROMO} Sheet ${at}.</div>`).join('')}</section>`;

const page = ({ date = DATE, gap = TAGS, tail = promos(2) } = {}) =>
  `<div><h1>${TITLE}</h1>${date}<div>${prose(2)}</div>${gap}${tail}</div>`;
const likes = (promo) => (text) => (text.startsWith('In week') ? 0.95 : text.includes(PROMO) ? promo : 0);
const onPromo = (body, claims = {}, score = 0.65) => byRules(body, likes(score), claims).on(PROMO);

test('a middling text past the end of a dated story is doubted', () => {
  const { on } = byRules(page(), likes(0.65));
  expect([on('In week 1'), on('In week 2'), on(PROMO)]).toEqual(['keep', 'keep', 'doubt']);
});

test('a news article needs no date', () => {
  expect(onPromo(page({ date: '' }), { article: 3 })).toBe('doubt');
});

test('cards that link away end a story at once', () => {
  const card = (at) =>
    `<div class="card"><h3><a href="/${at}">Five walks along the coast</a></h3><div>${PROMO} ${at}</div></div>`;
  expect(onPromo(page({ gap: '', tail: `<div>${[1, 2, 3].map(card).join('')}</div>` }))).toBe('doubt');
});

test.each([
  ['on a page without a date', page({ date: '' })],
  ['under a title with only a year beside it', page({ date: '<div>The best of 2025</div>' })],
  ['in a shop', page(), { product: 2 }],
  ['if nothing parts it from the story', page({ gap: '' })],
  ['if it is likely', page(), {}, 0.78],
  ['if it is a quotation', page({ tail: `<blockquote>${PROMO}</blockquote>` })],
  ['if it is the long body of a guide', page({ tail: promos(40) })],
])('it stays %s', (_, body, claims, score) => {
  expect(onPromo(body, claims, score)).toBe('keep');
});

test.each([
  ['take their dates for its own', '', DATE],
  ['end at its last sure entry', DATE, ''],
])('a list of entries does not %s', (_, pageDate, entryDate) => {
  const entry = (text, at) =>
    `<article><h2><a href="/${at}">Notes from the north pier, part ${at}</a></h2>${entryDate}${text}</article>`;
  const texts = [prose(1), prose(1, 1), ...[1, 2, 3].map((at) => `<ul><li>${PROMO} Sheet ${at}.</li></ul>`)];
  expect(onPromo(`<div><h1>${TITLE}</h1>${pageDate}${texts.map(entry).join('')}</div>`)).toBe('keep');
});

test('an introduction is no story because the first entry under it has a date', () => {
  const entry = (at) =>
    `<article><h2><a href="/${at}">Five walks along the coast</a></h2>${DATE}<div>${PROMO} ${at}</div></article>`;
  expect(onPromo(`<div><h1>${TITLE}</h1>${prose(1)}${[1, 2, 3].map(entry).join('')}</div>`)).toBe('keep');
});
