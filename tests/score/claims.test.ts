import { expect, test } from 'vitest';
import { claimsOf } from '../../src/page/metadata/claims.ts';
import { decideAll } from '../../src/page/score/thresholds.ts';
import { article, located, TITLE } from './pages.ts';

const head = (parts = {}) => ({ title: TITLE, meta: new Map(), linkedData: [], itemTypes: [], ...parts });

test.each([
  ['https://example.test/forum/late-boat', 1],
  ['https://example.test/bbs/thread-81-1-1.html', 1],
  ['https://example.test/viewtopic.php?t=4021', 1],
  ['https://example.test/t/late-boat/4021', 1],
  ['https://example.test/questions/4021/late-boat', 1],
  ['https://example.test/r/island/comments/1rkuxq/late_boat/', 1],
  ['https://example.test/d/4021-late-boat', 1],
  ['https://example.test/read.php?tid=4021', 1],
  ['https://example.test/read-htm-tid-4021.html', 1],
  ['https://example.test/q/4021', 1],
  ['https://example.test/index.php?topic=4021.0', 1],
  ['https://example.test/index.php?showtopic=4021', 1],
  ['https://example.test/group/topicdetail/4021', 1],
  ['https://example.test/help?topic=fares', 0],
  ['https://ask.example.test/4021.html', 0],
  ['https://example.test/hc/community/posts/4021-late-boat', 1],
  ['https://example.test/d/late-boat', 0],
  ['https://example.test/docs/topics/timetables', 0],
  ['https://example.test/news/2025/town-forum-meets', 0],
])('%s claims a discussion with strength %i', (url, strength) => {
  expect(claimsOf(head(), url).discussion).toBe(strength);
});

test.each([
  ['晚班渡轮总是晚点 - 海岛论坛', 1],
  ['Late boat | Island Forums', 1],
  ['海岛交通论坛今天开幕 - 海岛新闻网', 0],
  ['Council meets at the town forum', 0],
])('the title "%s" claims a discussion with strength %i', (title, strength) => {
  expect(claimsOf(head({ title }), '').discussion).toBe(strength);
});

test('forum software makes a page a discussion, unless the page calls itself an article', () => {
  const meta = new Map([['generator', 'Discuz! X3.4']]);
  expect(claimsOf(head({ meta }), '').discussion).toBe(1);
  expect(claimsOf(head({ meta, linkedData: ['{"@type":"Article"}'] }), '').discussion).toBe(0);
});

test("an address gives its steps, and whether it is a shop's", () => {
  const claims = claimsOf(head(), 'https://example.test/products/oil-lamp/?ref=a/b');
  expect(claims).toMatchObject({ shop: 2, steps: 2, slug: 8 });
  expect(claimsOf(head(), '')).toMatchObject({ shop: 0, steps: 0, slug: 0 });
});

test('types are read from JSON-LD and microdata, and not from their text', () => {
  const linkedData = ['{"@type": ["NewsArticle"], "headline": "Product of the year"}'];
  expect(claimsOf(head({ linkedData, itemTypes: ['https://schema.org/QAPage'] }), '')).toMatchObject({
    article: 3,
    product: 0,
    discussion: 2,
  });
});

test('the quoted line is the one after the title that the summary begins with', () => {
  const opening = 'Fog kept the boat in port on Monday.';
  const body = `<div>${opening}</div>${article(`<p>Harbour desk: ${opening}</p>`)}`;
  const { quotedLine, leadLine } = located(body, { summary: `${opening} More inside.` }).location;
  expect(quotedLine.block.text).toBe(`Harbour desk: ${opening}`);
  expect(leadLine.block.text).toMatch(/^In week 1 /);
});

test('a short text that the model is sure of is not buried under many weak lines', () => {
  const weak = Array(60).fill(0.2);
  const lines = Array(61).fill({ words: 40, linkWords: 0 });
  expect(decideAll(lines, Float32Array.of(0.95, ...weak)).decisions.slice(0, 2)).toEqual(['keep', 'doubt']);
  expect(decideAll(lines, Float32Array.of(0.3, ...weak)).decisions.slice(0, 2)).toEqual(['keep', 'keep']);
});

test('a weak line is doubted sooner beside a short text than beside a long one, and a link later than words', () => {
  const onWeak = (words, linkWords) =>
    decideAll(
      [
        { words, linkWords: 0 },
        { words: 5, linkWords },
      ],
      Float32Array.of(0.95, 0.11),
    ).decisions[1];
  expect([onWeak(200, 0), onWeak(3000, 0), onWeak(200, 5)]).toEqual(['doubt', 'drop', 'drop']);
});
