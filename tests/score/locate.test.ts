import { expect, test } from 'vitest';
import { hintMarks, Mark } from '../../src/page/locate/landmarks.ts';
import { readWording } from '../../src/page/locate/wording.ts';
import { article, judged, located, MENU, prose, TITLE } from './pages.ts';

test.each([
  ['an h1 that repeats the declared title', article(), undefined, TITLE],
  [
    'not the logo',
    `<header><h1><a href="/">Harbour News</a></h1></header><h2>${TITLE}</h2>${prose(3)}`,
    undefined,
    TITLE,
  ],
  [
    'not a breadcrumb',
    `<nav class="breadcrumb"><h1>${TITLE}</h1></nav><h1>${TITLE}!</h1>${prose(3)}`,
    undefined,
    `${TITLE}!`,
  ],
  ['an h1 that differs from it', article(), 'Ten ferry facts | Harbour News', TITLE],
  ['a plain line, in Chinese', `<div>渡轮如何准点</div>${prose(3)}`, '渡轮如何准点_港口网', '渡轮如何准点'],
  ['nothing, where only sections have headings', `<h2>The pier</h2>${prose(3)}`, undefined, undefined],
])('the title is %s', (_, body, declared, expected) => {
  expect(judged(body, declared).analysis.titleBlock?.text).toBe(expected);
});

test('a thin main costs neither the title nor the text outside it', () => {
  const { on } = judged(`<nav>${MENU}</nav><h1>${TITLE}</h1><main><p>Loading</p></main><div>${prose(5)}</div>`);
  expect([TITLE, 'week 1', 'week 5', 'Routes'].map(on)).toEqual(['keep', 'keep', 'keep', 'drop navigation']);
});

test.each(['has-sidebar', 'menu-open', 'comments-enabled', 'cookie-recipes'])(
  'a wrapper named %s hides nothing',
  (name) => {
    expect(judged(`<nav>${MENU}</nav><div class="${name}">${article()}</div>`).on('week 4')).toBe('keep');
  },
);

test('a dialog that holds the text is the page', () => {
  expect(judged(`<nav>${MENU}</nav><div role="dialog">${article()}</div>`).on('week 4')).toBe('keep');
});

test.each([
  ['English', 'The ferry leaves the north pier at seven', 8],
  ['Chinese', '渡轮每天早上七点从北码头出发', 7],
  ['Thai', 'เรือข้ามฟากออกจากท่าเหนือเวลาเจ็ดโมง', 8],
])('a sentence in %s counts as many words as its like in other scripts', (_, sentence, words) => {
  expect(readWording(sentence).words).toBe(words);
});

test.each([
  ['<a id="fares">', 0],
  ['<a name="fares">', 0],
  ['<a id="fares" href="/fares">', 1],
  ['<a onclick="fares()">', 1],
])('the text in an unclosed %s has %i links', (anchor, count) => {
  expect(located(`<div>${anchor}<p>Fares go up in May.</p></div>`).location.lines[0].block.links).toBe(count);
});

test.each([
  ['ad3f09c1e2b7d4a65', false],
  ['group__boats_1ad41b09ce', false],
  ['ad300x250', true],
  ['ad-3f09c1e2b7', true],
])('the id %s marks an advert: %s', (id, isAdvert) => {
  expect((hintMarks(id) & Mark.advert) !== 0).toBe(isAdvert);
});

test('a table of members, each with its description in a row below, is one table', () => {
  const member = (name) => `<tr><td>int&nbsp;</td><td><a href="#${name}">${name}</a> (void)</td></tr>
    <tr><td>&nbsp;</td><td>Tells the crew to ${name}.</td></tr><tr><td colspan="2">&nbsp;</td></tr>`;
  const kinds = (rows) => located(`<table>${rows}</table>`).location.lines.map(({ block }) => block.kind);
  expect(kinds(`<tr><td colspan="2"><h2>Functions</h2></td></tr>${['sail', 'moor'].map(member).join('')}`)).toEqual([
    'table',
  ]);
  const indented = (text) => `<tr><td>&nbsp;</td><td>${text}</td></tr>`;
  expect(kinds(`<tr><td>Home</td><td>News</td></tr>${['Fog', 'Rain', 'Sun'].map(indented).join('')}`)).not.toContain(
    'table',
  );
});
