import { expect, test } from 'vitest';
import { readWording } from '../../src/page/locate/wording.ts';
import { article, judged, MENU, prose, TITLE } from './pages.ts';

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
