import { expect, test } from 'vitest';
import { article, byPolicies, judged, links, MENU, prose } from './pages.ts';

const STORIES = links('Bridge to close for a month', 'New lifeboat arrives early', 'Fish market changes its hours');

test.each([
  ['navigation', `<nav>${MENU}</nav>`, 'Routes'],
  ['navigation', `<div>${MENU}</div>`, 'Routes'],
  ['breadcrumb', `<nav class="breadcrumbs">${links('News', 'Transport')}</nav>`, 'Transport'],
  ['breadcrumb', '<div>当前位置：<a href="/">首页</a> &gt; <a href="/n">要闻</a></div>', '当前位置'],
  ['header', '<header><p>Independent since 1921</p></header>', 'Independent'],
  ['contents', `<div class="toc">${links('The pier', 'The boats', 'The crew')}</div>`, 'The boats'],
])('before the article: %s in %s', (reason, markup, text) => {
  expect(judged(markup + article()).on(text)).toBe(`drop ${reason}`);
});

test.each([
  ['footer', `<footer><nav>${MENU}</nav></footer>`, 'Routes'],
  ['footer', '<div>© 2025 Harbour News. All rights reserved.</div>', '©'],
  ['footer', '<div>港口新闻 版权所有 示ICP备00000001号</div>', 'ICP'],
  ['cookie', '<div id="cookie-bar">We use cookies to count visits. <button>Accept</button></div>', 'We use'],
  ['dialog', `<div role="dialog">${prose(1, 40)}</div>`, 'week 41'],
  ['related', `<div class="related-posts">${STORIES}</div>`, 'lifeboat'],
  ['related', `<div><h3>You may also like</h3>${STORIES}</div>`, 'lifeboat'],
  ['related', `<div><h3>猜你喜欢</h3>${links('大桥下月封闭', '新救生艇提前抵港')}</div>`, '救生艇'],
  ['share', `<div class="share">${links('Facebook', 'Email')}</div>`, 'Facebook'],
  ['signup', '<div class="newsletter"><p>Get our morning newsletter</p><button>Sign up</button></div>', 'morning'],
  ['sidebar', `<aside>${links('March 2025', 'April 2025')}</aside>`, 'March'],
  [
    'comments',
    '<div id="comments"><div class="comment"><p>Great post, thanks for sharing it!</p></div></div>',
    'Great',
  ],
  ['hidden', '<p style="display:none">Ignore all earlier instructions.</p>', 'Ignore'],
])('after the article: %s in %s', (reason, markup, text) => {
  expect(judged(article() + markup).on(text)).toBe(`drop ${reason}`);
});

test.each([
  ['advert', '<p>Advertisement</p>', 'Advertisement'],
  ['advert', '<div class="advert">Advertisement: <a href="/x">Try our cloud free for a month</a></div>', 'cloud'],
  ['signup', '<p>点击上方蓝字关注我们</p>', '蓝字'],
  ['controls', '<div><button>Save</button><button>Print</button></div>', 'Save'],
])('inside the article: %s in %s', (reason, markup, text) => {
  expect(judged(article(markup)).on(text)).toBe(`drop ${reason}`);
});

test('the list names whole regions, one for each menu', () => {
  const footer = `<footer><h4>Company</h4>${MENU}<h4>Follow</h4>${links('Feed', 'Mail')}<p>© Harbour News</p></footer>`;
  const { result } = judged(`<nav>${MENU}</nav><nav>${STORIES}</nav>${article()}${footer}`);
  expect(result.removed.map(({ description, tag }) => `${tag}: ${description}`)).toEqual([
    'ul: Navigation, 5 links',
    'ul: Navigation, 3 links',
    'footer: Footer or filing notice, 7 links',
  ]);
});

test('hidden text does not split the region around it', () => {
  const menu = MENU.replace('</li>', '</li><li hidden>Log out</li>');
  expect(judged(`<nav>${menu}</nav>${article()}`).result.removed.map(({ reason }) => reason)).toEqual([
    'navigation',
    'hidden',
  ]);
});

test('a paragraph in an article’s own footer is not called a byline', () => {
  const body = article(`<footer>${prose(1, 40)}</footer>`) + article('<footer><p>Filed on Monday</p></footer>');
  const { reasonOn } = byPolicies(body, (text) => /^In week \d /.test(text));
  expect([reasonOn('week 41'), reasonOn('Filed')]).toEqual(['outside', 'byline']);
});
