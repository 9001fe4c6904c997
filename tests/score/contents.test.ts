import { describe, expect, test } from 'vitest';
import { article, byPolicies, judged, prose, TITLE } from './pages.ts';

describe('a list of links to the headings', () => {
  const topics = ['Fares and passes', 'The second boat', 'Winter sailings'];
  const sections = topics.map((topic, at) => `<h2 id="s${at}">${topic}</h2>${prose(2, 2 * at + 1)}`).join('');
  const withList = (labels, to) =>
    `<article><h1>${TITLE}</h1>${prose(1)}<p>Contents</p><ul>${labels.map((label, at) => `<li><a href="${to}${at}">${label}</a></li>`).join('')}</ul>${sections}</article>`;

  test('goes whole, as a table of contents', () => {
    const { on, result } = judged(withList([...topics, 'Questions'], '#s'));
    expect(['Contents', 'Fares and passes', 'Questions'].map(on)).toEqual(Array(3).fill('drop contents'));
    expect(result.markdown).toContain('## Fares and passes');
  });

  test('does not take with it a sentence that only begins like its title', () => {
    const body = withList(topics, '#s').replace('Contents', '目录里的船班以码头公告为准');
    expect(byPolicies(body, () => true).on('船班')).toBe('keep');
  });

  test('stays if it leads to other pages, or says something else', () => {
    expect(byPolicies(withList(topics, '/guide/'), () => true).on('Fares and passes')).toBe('keep');
    const index = [...topics, 'Bicycles', 'Dogs', 'Lost property'];
    expect(byPolicies(withList(index, '#s'), () => true).on('Dogs')).toBe('keep');
  });

  test('goes under its title even if the entries reword the headings', () => {
    const { on } = byPolicies(withList(['What it costs', 'New boat', 'Cold months'], '#s'), () => true);
    expect(['Contents', 'What it costs', 'Cold months'].map(on)).toEqual(Array(3).fill('drop'));
  });

  test('goes under its title even if a script makes the links', () => {
    const { on, onLast } = byPolicies(withList(topics, '#s').replace(/<\/?a\b[^>]*>/g, ''), () => true);
    expect([on('Winter sailings'), onLast('Winter sailings')]).toEqual(['drop', 'keep']);
  });
});

test.each([
  ['Table of Contents', 'drop'],
  ['On this page', 'drop'],
  ['Contents', 'keep'],
  ['Inhalt', 'keep'],
  ['In this article', 'keep'],
])('the heading "%s" directly over prose gets %s', (heading, decision) => {
  expect(byPolicies(article(`<h2>${heading}</h2>`), () => true).on(heading)).toBe(decision);
});

test('the contents of a book, with no sections on the page, stay', () => {
  const list = '<h2>Table of contents</h2><ol><li>The first boat</li><li>Fog</li><li>The strike</li></ol>';
  const { on } = byPolicies(article(list), () => true);
  expect([on('Table of contents'), on('The strike')]).toEqual(['keep', 'keep']);
});
