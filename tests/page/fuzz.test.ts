import { expect, test } from 'vitest';
import { useEngine } from './harness.ts';

const { open } = useEngine();
const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const BATCH = 100;

/** Runs in the page: builds a random DOM for each seed, converts it, and returns what went wrong. */
function fuzz([firstSeed, count]) {
  const TAGS =
    `div div div p p span span a b i code pre ul ol li li dl dt dd table tbody thead tr tr td td th caption h1 h2 h3
    blockquote section article nav main footer aside form button label details summary sup sub q ruby rt br hr img figure
    figcaption svg text math mi x-box slot select input video`.split(/\s+/);
  const ATTRIBUTES = [
    ...['note', 'highlight', 'line', 'katex', 'MathJax', 'CodeMirror', 'tab-pane', 'sidebar'].map((name) => [
      'class',
      name,
    ]),
    ...['table', 'row', 'cell', 'tab', 'tabpanel', 'list', 'listitem', 'heading', 'dialog'].map((name) => [
      'role',
      name,
    ]),
    ...['none', 'flex', 'grid', 'table', 'table-row', 'table-cell', 'contents', 'inline', 'block'].map((name) => [
      'style',
      `display:${name}`,
    ]),
    ['style', 'font-family:monospace;white-space:pre'],
    ['class', 'footnote stars'],
    ['class', 'mobile'],
    ['type', 'checkbox'],
    ['href', '#n'],
    ['href', 'http://['],
    ['id', 'n'],
    ['id', '__proto__'],
    ['colspan', '1000'],
    ['rowspan', '0'],
    ['start', '-9e9'],
    ['aria-level', 'x'],
    ['aria-colindex', '3'],
  ];
  const NOISE = ['', '', ' ', '\n', '\ud800', '*', '|', '`', '$', '\\', '<', ' 1', '\u0000', '=;', '中', '• ', '1. '];
  const SHADOWING = [
    'children',
    'firstChild',
    'nextSibling',
    'nodeType',
    'localName',
    'getAttribute',
    'id',
    'body',
    'title',
    'parentNode',
    'ownerDocument',
    'querySelectorAll',
  ];
  const { appendChild } = Node.prototype;
  const { setAttribute } = Element.prototype;
  const create = (tag) => Document.prototype.createElement.call(document, tag);
  const faults = [];
  const body = Reflect.get(Document.prototype, 'body', document);

  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    let state = Math.imul(seed + 1, 2654435761);
    const below = (limit) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * limit);
    };
    const pick = (items) => items[below(items.length)];
    let words = 0;
    const parents = [body];
    body.replaceChildren();
    for (let step = 20 + below(120); step > 0; step--) {
      const parent = below(3) ? parents.at(-1 - below(Math.min(3, parents.length))) : pick(parents);
      if (below(5) < 2) {
        appendChild.call(parent, new Text(pick(NOISE) + `w${words++}x`.padEnd(pick([0, 0, 45]), 'o') + pick(NOISE)));
        continue;
      }
      const tag = pick(TAGS);
      const element = appendChild.call(parent, create(tag));
      if (below(3) === 0) setAttribute.call(element, ...pick(ATTRIBUTES));
      if (tag === 'form') setAttribute.call(appendChild.call(element, create('input')), 'name', pick(SHADOWING));
      if (tag === 'img') setAttribute.call(element, 'name', pick(SHADOWING));
      if (tag === 'select') for (const _ of 'ab') element.append(new Option(`w${words++}x`));
      if (!['br', 'hr', 'img', 'input', 'video', 'select'].includes(tag)) parents.push(element);
    }

    // Repeats: some elements stand twice in a row.
    for (let step = below(4); step > 0; step--) {
      const element = pick(parents);
      if (element !== body) Element.prototype.after.call(element, Node.prototype.cloneNode.call(element, true));
    }

    const wordsIn = (text) => text.match(/w\d+x/g) ?? [];
    const shown = wordsIn(body.innerText);
    // A formula is written as TeX, not as the words that draw it.
    const formulas = Element.prototype.querySelectorAll.call(body, 'math, .katex, .MathJax');
    const drawn = new Set(
      [...formulas].flatMap((formula) => wordsIn(Reflect.get(Node.prototype, 'textContent', formula))),
    );
    for (const mode of ['conservative', 'aggressive']) {
      const fail = (fault) => faults.push(`seed ${seed}, ${mode}: ${fault}`);
      try {
        const { markdown, removed } = FeedMark.convert(document, { mode });
        const counts = new Map();
        const count = (words, by) => {
          for (const word of words) counts.set(word, (counts.get(word) ?? 0) + by);
        };
        count(shown, -1);
        count(wordsIn(markdown), 1);
        // Buttons with one wording share a row, whose size counts them all.
        for (const { text, size } of removed) count(wordsIn(text), Math.max(1, Math.round(size / text.length)));
        const lost = [...counts].find(([word, balance]) => balance < 0 && !drawn.has(word));
        if (lost) fail(`${lost[0]} is lost from ${JSON.stringify(markdown.slice(0, 300))}`);

        const row = pick(
          removed.filter(({ text }) => wordsIn(text).some((word) => !drawn.has(word) && !markdown.includes(word))),
        );
        if (row && FeedMark.convert(document, { mode, keep: [row.id] }).markdown === markdown)
          fail(`restoring ${row.reason} ${row.path} "${row.excerpt}" changes nothing`);
      } catch (error) {
        fail(error.stack.slice(0, 200));
      }
    }
  }
  return faults;
}

test('random DOMs never throw, each visible word is written or listed, and what is listed can be restored', {
  timeout: 60_000 + RUNS * 100,
}, async () => {
  const page = await open('');
  const faults = [];
  for (let seed = 0; seed < RUNS; seed += BATCH) faults.push(...(await page.evaluate(fuzz, [seed, BATCH])));
  expect(faults).toEqual([]);
});

test('a grid inside closed details does not crash the tab', async () => {
  const page = await open('');
  expect(await page.evaluate(fuzz, [11611, 1])).toEqual([]);
});

test.each(['div', 'span', 'blockquote', 'ul', 'b', 'table'])('10,000 nested <%s> lose no text', async (tag) => {
  const page = await open('');
  const { missing, codes } = await page.evaluate((name) => {
    // Chromium cannot lay out a tree this deep, so it is built in a document that is not shown.
    const deep = document.implementation.createHTMLDocument();
    let inner = deep.createElement('p');
    for (let level = 9999; level >= 0; level--) {
      const outer = deep.createElement(name);
      outer.append(`level${level}. `, inner);
      inner = outer;
    }
    deep.body.append(inner);
    const { markdown, warnings } = FeedMark.convert(deep, { scope: 'page' });
    return { missing: 10_000 - new Set(markdown.match(/level\d+/g)).size, codes: warnings.map(({ code }) => code) };
  }, tag);
  expect(missing).toBe(0);
  expect(codes).toContain('flattened');
});

test.each([
  [
    'image/svg+xml',
    '<svg xmlns="http://www.w3.org/2000/svg"><style>a{}</style><text>One</text><text>two</text></svg>',
    /^One\s+two$/,
  ],
  [
    'application/xhtml+xml',
    '<html xmlns="http://www.w3.org/1999/xhtml"><body><p>One <![CDATA[two]]></p></body></html>',
    /^One two$/,
  ],
  ['application/xhtml+xml', '<html xmlns="http://www.w3.org/1999/xhtml"><p>No body</p></html>', /^No body$/],
  ['application/xml', '<feed><entry>One</entry></feed>', /^One$/],
])('a document of type %s converts', async (type, source, expected) => {
  const page = await open('');
  const markdown = await page.evaluate(
    ([text, kind]) =>
      FeedMark.convert(new DOMParser().parseFromString(text, kind), { scope: 'page', url: '' }).markdown,
    [source, type],
  );
  expect(markdown.trim()).toMatch(expected);
});

test('a document with no element gives an empty tree', async () => {
  const page = await open('');
  expect(await page.evaluate(() => FeedMark.convert(new Document()).tree.children)).toEqual([]);
});
