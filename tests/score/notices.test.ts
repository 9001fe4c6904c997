import { expect, test } from 'vitest';
import { article, byPolicies, judged, links, prose, TITLE } from './pages.ts';

const likesAll = () => true;
const story = (label) => `<p>${label} <a href="/sale">The lighthouse on the point is for sale again</a></p>`;

test.each([
  ['related', story('READ ALSO:')],
  ['related', story('&gt;&gt; Lesen Sie auch:')],
  ['related', '<p>延伸阅读：<a href="/sale">海角的灯塔再次挂牌出售</a></p>'],
  ['byline', '<p>(Foto: Hafenamt)</p>'],
  ['byline', '<p>（责任编辑：小满）</p>'],
  ['footer', '<p>本文为港口新闻独家稿件，未经书面授权不得转载。</p>'],
  ['footer', '<p>文章内容仅供参考，不代表本站观点。</p>'],
  ['controls', '<p>阅读量340 收藏 2</p>'],
  ['controls', '<p>点赞 (12) | 分享</p>'],
  ['controls', '<p>Sort by:</p>'],
  ['controls', '<h3>Share this:</h3>'],
  ['controls', '<p>4 min read</p>'],
  ['advert', '<p>This post contains affiliate links, which help to pay for the site.</p>'],
  ['signup', '<p>Fond of boats? Sign up for our weekly newsletter.</p>'],
])('a notice in the text is doubted as %s: %s', (reason, markup) => {
  const text = markup.replace(/<[^>]+>/g, '').slice(-8);
  const { on, reasonOn } = byPolicies(article(markup), likesAll);
  expect([on(text), reasonOn(text)]).toEqual(['doubt', reason]);
});

test.each([
  ['a reference in a manual', story('See also:'), 'lighthouse'],
  ['a remark without a link', '<p>Related: the fog has also delayed the post.</p>', 'the fog'],
  ['a sentence about newsletters', '<p>Readers who sign up for the newsletter stay longer.</p>', 'Readers'],
  ['a denial in the news', '<p>发言人说，这番话不代表本届政府立场。</p>', '发言人'],
  ['a label in the text', '<p>推荐</p>', '推荐'],
  ['a section on a button', `<h2>Sort by</h2>${prose(1, 9)}`, 'Sort by'],
  ['a section on other writings', `<h2>Related articles</h2>${prose(1, 9)}`, 'Related articles'],
  ['a step in a list', '<ol><li>Subscribe to the tide newsletter.</li><li>Wait.</li></ol>', 'tide news'],
  ['one section on advertising', `<h2>Advertising</h2>${prose(1, 9)}`, 'Advertising'],
  ['a section on advertising for each of two papers', `<h2>Advertising</h2>${prose(1, 9)}`.repeat(2), 'Advertising'],
  ['a link to the advertising rates', '<p><a href="/rates"><span>Advertising</span> rates for May</a></p>', 'rates'],
  ['a search hit about adverts', '<p><a href="/law"><em>广告</em>法修订草案今日公布</a></p>', '草案'],
  ['a headline about adverts', '<p><a href="/law">广告法修订草案今日公布</a></p>', '草案'],
])('%s is no notice', (_, markup, text) => {
  expect(byPolicies(article(markup), likesAll).on(text)).toBe('keep');
});

test.each(['<p><b>YOU MIGHT ALSO LIKE:</b></p>', '<h3>往期推荐</h3>'])(
  'the links under %s are doubted with it',
  (title) => {
    const { on, reasonOn } = byPolicies(article(title + links('Pier walks', 'Pier food')), likesAll);
    const texts = [title.replace(/<[^>]+>/g, ''), 'Pier walks', 'Pier food'];
    expect(texts.map((text) => `${on(text)} ${reasonOn(text)}`)).toEqual(Array(3).fill('doubt related'));
    expect(on('In week 4')).toBe('keep');
  },
);

test.each([
  ['a heading', `<h2>Advertisement</h2>${prose(1, 9)}`.repeat(2), 'Advertisement'],
  ['a note', `<p>Advertisement - members do not see this</p>${prose(1, 9)}`.repeat(2), 'members do'],
  ['a link', '<p><a href="/go"><span>广告</span>海景公寓限时八折</a></p>', '公寓'],
])('an advert that labels itself in %s goes', (_, markup, text) => {
  expect(judged(article(markup)).on(text)).toBe('drop advert');
});

test('a closing heading goes with what it announces', () => {
  const teasers = `<div class="related">${links('Pier walks', 'Pier food')}</div>`;
  const body = `<article><h1>${TITLE}</h1>${prose(3)}<h2>What next</h2>${teasers}</article>`;
  const { on, reasonOn } = byPolicies(body, (text) => !text.startsWith('Pier'));
  expect([on('What next'), reasonOn('What next')]).toEqual(['doubt', 'related']);
});
