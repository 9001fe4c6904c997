import { expect, test } from 'vitest';
import { byRules, prose, TITLE } from './pages.ts';

const QUESTION =
  'I take the seven o’clock boat home every day and it has been late nine times this month, so does anyone know why?';
const replies = ['Marram', 'kittiwake', 'northpier']
  .map((name, at) => `<div class="post"><p><a href="/user/${name}">${name}</a></p>${prose(1, at)}</div>`)
  .join('');

const thread = (opening, score) =>
  byRules(
    `<main><h1>${TITLE}</h1><section>${opening}</section><section>${replies}</section></main>`,
    (text) => text.startsWith('In week') || score,
    { discussion: 2 },
  );

test('the question stays though it is one link and the model thinks little of it', () => {
  expect(thread(`<p><a href="/q/1">${QUESTION}</a></p>`, 0.2).on('nine times')).toBe('keep');
});

test('the asker stays where a date heads the question and only microdata marks the name', () => {
  const name = '<div><a href="/m?id=7"><span itemprop="author"><span>Ness</span></span></a></div>';
  const { on } = thread(`<p>${QUESTION}</p><div><div>Posted 3 May 2025, 09:15</div>${name}</div>`, 0.1);
  expect(['nine times', 'Ness'].map(on)).toEqual(['keep', 'keep']);
});

test('a row of links above the replies is no question', () => {
  const row = '<a href="/t/1">Where is the best fish soup on the island?</a> '.repeat(3);
  expect(thread(`<p>${row}</p>`, 0.2).on('fish soup')).not.toBe('keep');
});

test.each(['Viewed 69k times', '6回复 / 2亮 / 5120 浏览', '6 条回复 • 2025-05-07 16:26'])('%s is a counter', (text) => {
  expect(thread(`<div>${text}</div>`, 0.9).on(text)).not.toBe('keep');
});

test('a heading that counts the answers stays', () => {
  expect(thread(`<p>${QUESTION}</p><h2>3 Answers</h2>`, 0.9).on('3 Answers')).toBe('keep');
});
