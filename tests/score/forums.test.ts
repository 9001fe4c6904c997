import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { convert } from '../../src/convert.ts';
import { FORUMS, FURNITURE } from './forums/index.ts';

const printed = ({ html, url }) =>
  convert(new JSDOM(html, { url }).window.document, { mode: 'aggressive' }).markdown.replaceAll('\\', '');

test.each(FORUMS)('$layout, with $shape, keeps who said what', (forum) => {
  const markdown = printed(forum);
  const said = forum.posts.flatMap(({ name, text }) => [name, ...text.split('\n')]);
  expect(said.filter((text) => !markdown.includes(text))).toEqual([]);
});

// In a thread of one to three posts too little repeats for all of the forum's own words to be known.
test.each(FORUMS.filter(({ posts }) => posts.length > 3))('$layout, with $shape, keeps no more', (forum) => {
  const markdown = printed(forum);
  expect(forum.noise.filter((text) => markdown.includes(text))).toEqual([]);
  expect(markdown).not.toMatch(FURNITURE);
});
