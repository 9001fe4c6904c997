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
    figcaption svg text math mi x-box slot select option`.split(/\s+/);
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
  const NOISE = ['', '', ' ', '\n', '\ud800', '*', '|', '`', '$', '\\', '<', ' 1', '\u0000', '=;', '中'];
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
  const { setAttribute, matches } = Element.prototype;
  const parentOf = (node) => Reflect.get(Node.prototype, 'parentElement', node);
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
    const words = new Map();
    const parents = [body];
    body.replaceChildren();
    for (let step = 20 + below(120); step > 0; step--) {
      const parent = below(3) ? parents.at(-1 - below(Math.min(3, parents.length))) : pick(parents);
      if (below(5) < 2) {
        const word = `w${words.size}x`;
        words.set(word, appendChild.call(parent, new Text(pick(NOISE) + word + pick(NOISE))));
        continue;
      }
      const tag = pick(TAGS);
      const element = appendChild.call(parent, create(tag));
      if (below(3) === 0) setAttribute.call(element, ...pick(ATTRIBUTES));
      if (tag === 'form') setAttribute.call(appendChild.call(element, create('input')), 'name', pick(SHADOWING));
      if (tag === 'img') setAttribute.call(element, 'name', pick(SHADOWING));
      if (!['br', 'hr', 'img'].includes(tag)) parents.push(element);
    }

    const shown = body.innerText;
    for (const mode of ['conservative', 'aggressive']) {
      try {
        const { markdown, removed } = FeedMark.convert(document, { mode });
        const isListed = (word, node) => {
          for (let outer = parentOf(node); outer; outer = parentOf(outer)) {
            if (
              removed.some(
                ({ path, excerpt }) => excerpt.includes(word) || (excerpt.length > 100 && matches.call(outer, path)),
              )
            )
              return true;
          }
          return false;
        };
        for (const [word, node] of words) {
          // A formula is written as TeX, not as the words that draw it.
          const isDrawn = Element.prototype.closest.call(parentOf(node), 'math, .katex, .MathJax');
          if (!isDrawn && shown.includes(word) && !markdown.includes(word) && !isListed(word, node)) {
            const path = [];
            for (let outer = parentOf(node); outer !== body; outer = parentOf(outer))
              path.unshift(Node.prototype.cloneNode.call(outer).outerHTML.replace(/<\/.*/, ''));
            faults.push(
              `seed ${seed}, ${mode}: ${word} is lost from ${path.join('')} in ${JSON.stringify(markdown.slice(0, 600))}`,
            );
            break;
          }
        }
      } catch (error) {
        faults.push(`seed ${seed}, ${mode}: ${error.stack.slice(0, 200)}`);
      }
    }
  }
  return faults;
}

test('random DOMs never throw, and their visible text is written or listed', {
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
