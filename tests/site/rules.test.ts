import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/document/text.ts';
import { addressesIn, isWithin, keyOf, sectionOf } from '../../src/site/address.ts';
import { neighbour } from '../../src/site/pagination.ts';
import { pathsOf } from '../../src/site/paths.ts';
import { readFetched } from '../../src/site/read.ts';
import { acts } from '../../src/site/safety.ts';
import { page, SIGN_IN } from './sites.ts';

const at = (path: string) => new URL(path, 'https://a.test/').href;

test.each([
  ['/logout'],
  ['/#/logout'],
  ['/#!/notes/7/delete'],
  ['/#/notes?action=remove'],
  ['/users/sign_out'],
  ['/Account/LogOff'],
  ['/logout.html'],
  ['/wp-login.php?action=logout'],
  ['/ucp.php?mode=logout'],
  ['/?logout'],
  ['/x', 'Log out (ann)'],
  ['/x', '退出登录'],
  ['/mail/unsubscribe/abc'],
  ['/posts/5/delete'],
  ['/posts/delete/5'],
  ['/deleteItem.php?id=3'],
  ['/p?id=3', 'Delete'],
  ['/p/3?do=remove'],
  ['/t/9/upvote'],
  ['/p?_wpnonce=1f'],
  ['/shop?add-to-cart=3'],
  ['/items/4/delete.html'],
  ['/bye', 'Delete my account'],
])('%s %s acts', (path, label) => expect(acts(at(path), label)).toBe(true));

test.each([
  ['/docs/sql-delete.html', 'DELETE'],
  ['/api/remove.html', 'remove'],
  ['/docs/logging', 'Logging'],
  ['/blog/outage'],
  ['/docs/how-to-delete-a-branch', 'How to delete a branch'],
  ['/2024/05/delete-a-git-branch'],
  ['/docs/git-reset'],
  ['/docs/3/archive'],
  ['/docs/delivery'],
  ['/wiki?title=Star'],
  ['/docs/cancellation', 'Cancellation'],
  ['/#/delete'],
  ['/docs/2/block-storage'],
  ['/docs/duplicates', 'Remove duplicates'],
  ['/docs/delete-a-cluster', 'Delete a cluster'],
])('%s %s does not act', (path, label) => expect(acts(at(path), label)).toBe(false));

test('one page has one key, and two pages have two', () => {
  const keys = (...paths: string[]) => new Set(paths.map((path) => keyOf(at(path)))).size;
  expect(keys('/d/', '/d', '/d/index.html#x', '/d/?utm_source=a', '/d/#/', '/d/#/README', '/%64/')).toBe(1);
  expect(keys('/d?a=1&b=2', '/d?b=2&a=1')).toBe(1);
  expect(keys('/d', '/D', '/d.html', '/d?page=2', '/d/#/guide', '/d/#!/other')).toBe(6);
});

test('a section is a folder of one origin', () => {
  const within = ['/docs', '/docs/a', '/docs-old/a', '/docs/..%2Fadmin', 'http://a.test/docs/a', '//a.test:8/docs/'];
  expect(within.map((path) => isWithin(at(path), at('/docs/')))).toEqual([true, true, false, false, false, false]);
  expect(sectionOf(at('/docs'), at('/docs/en/intro/'))).toBe(at('/docs/'));
  expect(sectionOf(at('/docs/a.html'), at('/docs/a.html'))).toBe(at('/docs/'));
  expect(sectionOf(at('/latest'), at('/3.11'))).toBe(at('/3.11/'));
});

test('a listing vouches for a page on deleting, but not for signing out', () => {
  expect(['/api/delete', '/api/logout', '/api/7/delete'].map((path) => acts(at(path), '', true))).toEqual([
    false,
    true,
    true,
  ]);
});

test('addresses are found in pasted text', () => {
  const text =
    '\ufeffurl\r\n"https://a.test/1",x\r\n[b](https://a.test/w_(x)). 见https://a.test/2，HTTPS://A.test/1#top ftp://a.test/';
  expect(addressesIn(text)).toEqual([at('/1'), at('/w_(x)'), at('/2')]);
});

test.each([
  ['/t/1', '/t/1?page=2', '2', true],
  ['/story/', '/story/2/', 'Next »', true],
  ['/news/5501.html', '/news/5501_2.html', '>', true],
  ['/thread-7-1-1.html', '/thread-7-2-1.html', '下一页', true],
  ['/threads/hum.4/page-2', '/threads/hum.4/page-3', 'Next', true],
  ['/topic/12', '/topic/13', 'Next', false],
  ['/t/long-title/12', '/t/long-title/13', 'Next topic', false],
  ['/?p=12', '/?p=13', 'Next', false],
  ['/2024/hum', '/2024/lid', 'Next', false],
])('after %s, %s "%s" is the next page: %s', (from, to, label, expected) => {
  expect(neighbour(at(from), [{ url: at(to), label }], 'next') !== undefined).toBe(expected);
});

test('file names stay in their folder, and apart', () => {
  const urls = [
    '/d/A',
    '/d/a.html',
    '/d/..%2F..%2Fx',
    '/d/con',
    '/d/llms.txt/x',
    '/d/q?a=1',
    '/d/#/r/s',
    '/d/%E4%B8%AD',
  ];
  const paths = pathsOf(
    urls.map((path, id) => ({ id, url: at(path) })),
    at('/d/'),
  );
  expect([...paths.values()]).toEqual(['A', 'a-2', 'x', '_con', 'llms-txt/x', 'q-a-1', 'r/s', '中']);
});

const read = (html: string) =>
  readFetched({ file: { url: at('/'), type: 'text/html', bytes: Buffer.from(html) }, sheets: {} }, {}, { options: {} });

describe('a fetched page', () => {
  const body =
    '<div class="box"><p id="it" class="a md:b">The sentence in question stands here, among the others.</p></div>';
  const shows = async (head: string, html = body) =>
    plainText((await read(page('Styled', html, '', head))).document.tree).includes('in question');

  test.each([
    '.a { display: none }',
    'div > P[id] { DISPLAY: NONE !important } #it { display: block }',
    '.box { visibility: hidden }',
    '.a { position: absolute } #it { left: -9999px }',
    '.a:not(:focus) { position: absolute; clip: rect(0 0 0 0) }',
    '.box { height: 0; overflow: hidden }',
    '.a { font-size: 0 }',
    '.a { opacity: 0 }',
    '.a { color: #FFF }',
    '@media screen and (min-width: 48em) { .md\\:b { display: none } }',
    '@layer x { #it { display: block } } .a { display: none }',
    '.box { & .a { display: none } }',
    'p:unknown { color: red } .z { ; broken } .a { display: none }',
  ])('hides what "%s" hides', async (css) => expect(await shows(`<style>${css}</style>`)).toBe(false));

  test.each([
    '.a { display: none } .box .a { display: block }',
    '.a { display: none } @media (width >= 768px) { .md\\:b { display: block } }',
    '@media (max-width: 600px), print { .a { display: none } }',
    '.a::before, .a:hover, .other { display: none }',
    '.box { visibility: hidden } .a { visibility: visible }',
    '.box { font-size: 0 } p { font-size: 16px }',
    '.a { color: white } .box { background: url("a;b.png") }',
    '.a { color: white } html { background: var(--dark) }',
    '.a { color: white } :root { color-scheme: dark }',
    '@keyframes x { from { opacity: 0 } } .a { animation: x 1s }',
    '.a { opacity: 0; animation: x 1s forwards }',
  ])('shows what "%s" shows', async (css) => expect(await shows(`<style>${css}</style>`)).toBe(true));

  test("knows a framework's classes when its sheet is on another origin", async () => {
    const head = '<link rel="stylesheet" href="https://cdn.test/all.css">';
    expect(await shows(head, body.replace('a md:b', 'd-none'))).toBe(false);
    expect(await shows(head, body.replace('a md:b', 'd-none d-md-block'))).toBe(true);
  });

  test('needs its scripts if it only says that it is loading', async () => {
    const shell =
      '<title>Prices</title><h1>Prices</h1><div id="list"><p>Loading…</p></div><script src="a.js"></script>';
    expect(await read(shell)).toMatchObject({ problem: { code: 'scripts' } });
    expect(await read(shell.replace('Loading…', 'All is free.'))).toHaveProperty('document');
  });

  test('is a login wall only if the form is all that it has', async () => {
    expect(await read(SIGN_IN)).toMatchObject({ problem: { code: 'login' } });
    expect(await read(page('Short', '', '<input type="password">'))).toHaveProperty('document');
  });
});
