import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { analyze, convert, elementsOf, render, textOf } from '../../src/convert.ts';

const SENTENCE =
  'The sluice opens at dawn, and the keeper walks the bank to see that the water has reached every field.';
const documentOf = (html) => new JSDOM(html, { url: 'https://example.test/' }).window.document;
const page =
  documentOf(`<title>Sluice</title><nav><a href="/a">Home</a> <a href="/b">Archive</a> <a href="/c">Contact</a></nav>
  <main><h1>Sluice</h1><p id="one">First. ${SENTENCE}</p><p id="two">Second. ${SENTENCE} <button>Copy</button></p>
  <div>Third. ${SENTENCE} <span><button>Share</button></span></div></main><p hidden>Secret</p>`);

test('a removed region can be found, read and restored', () => {
  const analysis = analyze(page);
  const menu = render(analysis).removed.find(({ reason }) => reason === 'navigation');
  expect(menu).toMatchObject({ description: 'Navigation, 3 links', tag: 'nav' });
  expect(page.querySelector(menu.path)).toBe(page.querySelector('nav'));
  expect(elementsOf(analysis, menu.id)).toEqual([page.querySelector('nav')]);
  expect(textOf(analysis, menu.id)).toBe('Home Archive Contact');

  const restored = render(analysis, { keep: [menu.id] });
  expect(restored.markdown).toContain('[Archive]');
  expect(restored.removed.map(({ id }) => id)).not.toContain(menu.id);
});

test('a link that stands directly in the body is that link, and restoring it restores no more', () => {
  const document = documentOf(`<title>Sluice</title> <a href="#text"><b>Skip</b> to content</a>
    <main><h1>Sluice</h1><p>${SENTENCE}</p></main><footer>Printed by the river board</footer>`);
  const analysis = analyze(document);
  const { id, path } = render(analysis).removed.find(({ excerpt }) => excerpt === 'Skip to content');
  const link = document.querySelector('a');
  expect(document.querySelector(path)).toBe(link);
  expect(elementsOf(analysis, id)).toEqual([link]);
  const { markdown } = render(analysis, { keep: elementsOf(analysis, id) });
  expect([markdown.includes('to content'), markdown.includes('river board')]).toEqual([true, false]);
});

test.each(['Secret', 'Share'])('the removed "%s" can be restored', (words) => {
  const analysis = analyze(page);
  const { removed, markdown } = render(analysis);
  expect(markdown).not.toContain(words);
  expect(render(analysis, { keep: [removed.find(({ excerpt }) => excerpt === words).id] }).markdown).toContain(words);
});

test('a dropped block is listed with its reason', () => {
  const analysis = analyze(page);
  const { source } = render(analysis).tree.children[0].data;
  for (const target of [source, '#one', page.querySelector('#one')]) {
    const { markdown, removed } = render(analysis, { drop: [target] });
    expect(markdown).not.toContain('First');
    expect(textOf(analysis, removed.find(({ reason }) => reason === 'rule').id)).toMatch(/^First/);
  }
});

test('a root gives all that is in it and nothing else', () => {
  const { markdown, removed } = convert(page, { root: 'nav' });
  expect(markdown).toContain('Contact');
  expect(markdown).not.toContain('First');
  expect(removed.map(({ reason }) => reason)).toContain('outside');
});

test('a broken or missing rule is named and changes nothing', () => {
  const { markdown, warnings } = convert(page, { root: '#gone', drop: ['p[['] });
  expect(markdown).toBe(convert(page).markdown);
  expect(warnings.map(({ code, values }) => [code, ...values])).toEqual(
    expect.arrayContaining([
      ['missing-root', '#gone'],
      ['broken-rule', 'p[['],
    ]),
  );
});

test('a result that is thin for its page says so', () => {
  const { warnings } = convert(documentOf(`<p>Hello.</p><div id="rest">${`<p>${SENTENCE}</p>`.repeat(30)}</div>`), {
    drop: ['#rest'],
  });
  expect(warnings.map(({ code }) => code)).toContain('thin');
});

test('bad arguments are named', () => {
  expect(() => convert('<p>text</p>')).toThrow('a Document or a Range');
  expect(() => convert(page, { mode: 'fast' })).toThrow('choose from conservative, aggressive');
});

const bodyOf = (html, options) => convert(documentOf(html), { scope: 'page', url: '', ...options }).markdown.trim();
const PARTS = `<p>See <a href="https://a.test/">the map</a> first.</p>
  <table><tr><th>Tree<th>Age<tr id="ash"><td>Ash<td id="age">41<tr><td>Elm<td>7</table>
  <pre><code><span>one()</span>\n<span id="line">two()</span></code></pre>`;

test.each([
  ['a', '[the map](https://a.test/)'],
  ['#age', '41'],
  ['#ash', '|Tree|Age|\n|-|-|\n|Ash|41|'],
  ['#line', '```\ntwo()\n```'],
])('the root %s gives exactly that element', (root, markdown) => expect(bodyOf(PARTS, { root })).toBe(markdown));

test.each([
  ['a', 'See first.', 'the map'],
  ['#age', '|Ash||\n|Elm|7|', '41'],
  ['#ash', '|-|-|\n|Elm|7|', 'Ash 41'],
  ['#line', '```\none()\n```', 'two()'],
])('dropping %s drops and lists exactly that element', (target, left, text) => {
  const { markdown, removed } = convert(documentOf(PARTS), { scope: 'page', drop: [target] });
  expect(markdown).toContain(left);
  expect(removed).toMatchObject([{ reason: 'rule', text }]);
});

test('keeping one link of a menu keeps only that link', () => {
  const { markdown } = convert(page, { keep: ['nav a[href="/b"]'] });
  expect(['Home', 'Archive', 'Contact'].filter((word) => markdown.includes(word))).toEqual(['Archive']);
});

test('neighbouring drops are rows of their own', () => {
  const { removed } = convert(page, { drop: ['#one', '#two'] });
  expect(removed.filter(({ reason }) => reason === 'rule').map(({ path }) => path)).toEqual(['p#one', 'p#two']);
});

test('every row holds its whole text, and can be restored by its id or its elements', () => {
  const analysis = analyze(
    documentOf(`<title>Sluice</title><main><h1>Sluice <button>Edit</button><a href="#t" hidden>¶</a></h1>
      <h2>Gates<a href="#g" hidden>¶</a></h2><p>${SENTENCE} <img class="avatar" src="/a.png" alt="Mara"></p>
      <div><iframe src="https://maps.test/" title="Map"></iframe></div><p>${SENTENCE}<img src="/b.png"></p>
      <pre>a()\n<span hidden>b()</span>c()</pre><p>${SENTENCE}</p><div><button>Share</button><button>Print</button></div>
      </main><footer>${'Printed by the river board. '.repeat(9)}End</footer>`),
  );
  const { markdown, removed } = render(analysis, { mode: 'aggressive' });
  expect(removed).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ reason: 'image', description: 'Images, 2 images', text: 'Mara' }),
      expect.objectContaining({ reason: 'embed', text: 'Map' }),
      expect.objectContaining({ text: expect.stringMatching(/^Printed.{200,}End$/) }),
    ]),
  );
  for (const { id, path } of removed) {
    for (const keep of [[id], elementsOf(analysis, id)]) {
      const restored = render(analysis, { mode: 'aggressive', keep });
      expect(restored.markdown.length, path).toBeGreaterThan(markdown.length);
      expect(
        restored.removed.map((region) => region.id),
        path,
      ).not.toContain(id);
    }
  }
});

test.each([
  ['<html lang="zh-CN"><p>Demo', '视频'],
  ['<html lang="en"><p>下面是水闸开启的过程', '视频'],
  ['<p>これは水門です', 'Video'],
])('our own words follow the language of %s', (html, word) => {
  expect(bodyOf(`${html} <video controls><source src="/v.mp4"></video>`)).toContain(`[${word}](/v.mp4)`);
});
