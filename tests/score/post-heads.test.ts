import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { analyze, render } from '../../src/convert.ts';
import { prose, TITLE } from './pages.ts';

const NAMES = ['northpier', 'Marram', 'old bosun', 'kittiwake'];

function thread(head, foot = '') {
  const posts = NAMES.map(
    (name, at) =>
      `<div class="post"><div class="head">${head(name, at)}</div><div class="body">${prose(1, at)}${foot}</div></div>`,
  );
  const html = `<!doctype html><title>${TITLE}</title><main><h1>${TITLE}</h1>${posts.join('')}</main>`;
  const analysis = analyze(new JSDOM(html, { url: 'https://example.test/thread/4417' }).window.document);
  const rendered = (mode, options) => render(analysis, { mode, links: 'none', ...options });
  return { rendered, lines: (mode, options) => rendered(mode, options).markdown.split('\n') };
}

const profile = (name) => `<a href="/user/${name}">${name}</a>`;
const withActions = (name, at) =>
  `${profile(name)} on 3 May 2025, 09:1${at} | <a href="/reply/${at}">answer</a> <a href="#">flag</a>`;

test('a name stays, its date is doubted, and the actions after them go', () => {
  const { lines } = thread(withActions);
  expect(lines('aggressive')).toEqual(expect.arrayContaining(NAMES));
  expect(lines('conservative')).toContain('Marram on 3 May 2025, 09:11 |');
});

test('each part that is left out is listed, and can be brought back', () => {
  const { rendered, lines } = thread(withActions);
  const { removed } = rendered('aggressive');
  const date = removed.find(({ excerpt }) => excerpt.includes('09:11'));
  expect(date.reason).toBe('byline');
  expect(removed.filter(({ reason, excerpt }) => reason === 'controls' && excerpt === 'answer flag')).toHaveLength(4);
  expect(lines('aggressive', { keep: [date.id] })).toContain('Marram on 3 May 2025, 09:11 |');
});

test('a part that has an element of its own is listed under that element', () => {
  const { removed } = thread((name, at) => `${profile(name)} <time>3 May 2025, 09:1${at}</time>`).rendered(
    'aggressive',
  );
  expect(removed.find(({ excerpt }) => excerpt.includes('09:11')).tag).toBe('time');
});

test.each([
  ['words before it', (name, at) => `Posted by ${profile(name)} at 09:1${at}`],
  ['a rank', (name) => `<span class="username">${name}</span> <em>Old hand</em>`],
  ['a second link to the same profile', (name) => `${profile(name)}<a href="/user/${name}">A. Member</a>`],
  ['a date, where the link has no mark', (name, at) => `<a href="/m?id=${at}">${name}</a> ${at + 2} days ago`],
  ['a Chinese floor and time', (name, at) => `${at + 1}楼 ${profile(name)} 发表于 ${at + 2} 天前`],
])('a name is parted from %s', (_, head) => {
  expect(thread(head).lines('aggressive')).toEqual(expect.arrayContaining(NAMES));
});

test('the member who is answered stays', () => {
  const { lines } = thread((name, at) => `${profile(name)} to ${profile('skipper')} 09:1${at}`);
  expect(lines('aggressive')).toContain('Marram to skipper');
});

test('a subject beside the name stays', () => {
  const { lines } = thread((name) => `${profile(name)} thinks the evening boat is too small`);
  expect(lines('aggressive')).toContain('Marram thinks the evening boat is too small');
});

test('the light beside an avatar is not taken for the name', () => {
  const { lines } = thread(
    (name) => `<p><a href="/user/${name}">${name[0]} Offline</a></p><h4 class="name">${profile(name)}</h4>`,
  );
  expect(lines('aggressive').join('\n')).toMatch(/northpier[\s\S]*Marram[\s\S]*old bosun[\s\S]*kittiwake/);
});

test('an edit note in a body is doubted, but not a sentence that begins alike', () => {
  const head = (name) => profile(name);
  expect(thread(head, '<p>Last edited: 4 May 2025</p>').rendered('aggressive').markdown).not.toContain('Last edited');
  expect(thread(head, '<p>Edited to add: 2 boats.</p>').rendered('aggressive').markdown).toContain('2 boats');
});

test('a name is found inside a link that wraps its line, before a line of credentials', () => {
  const { lines } = thread(
    (name, at) => `<a href="/profile/${at}"><div>${name}</div></a><div>Sails route ${at} · ${at + 1} years ago</div>`,
  );
  expect(lines('aggressive')).toEqual(expect.arrayContaining(NAMES));
});

test('a long edit note is doubted too', () => {
  const note = '<p>Last edited by the night skipper on Sun May 4, 2025 2:08 am, edited 3 times in total.</p>';
  expect(thread(profile, note).rendered('aggressive').markdown).not.toContain('Last edited');
});
