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
