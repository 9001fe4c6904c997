import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { escapeHtml, useEngine } from './harness.ts';

const { convert, body, open } = useEngine();

const each = (lines, write) => lines.map((line, at) => write(escapeHtml(line), at)).join('');
const MONO = 'font-family:monospace;white-space:pre';

/** Each draws lines numbered from `start`, in the manner of one family of renderers. */
const GUTTERS = {
  none: (lines) => `<pre><code>${each(lines, (line) => `${line}\n`)}</code></pre>`,
  'named spans': (lines, start) =>
    `<pre>${each(lines, (line, at) => `<span class="lineno">${start + at}</span>${line}\n`)}</pre>`,
  'named spans and a space': (lines, start) =>
    `<pre>${each(lines, (line, at) => `<span class="ln">${start + at}</span> ${line}\n`)}</pre>`,
  'unselectable spans in flex lines': (lines, start) =>
    `<pre>${each(lines, (line, at) => `<span style="display:flex"><span style="user-select:none">${start + at}</span><span>${line}\n</span></span>`)}</pre>`,
  'padded spans': (lines, start) =>
    `<pre>${each(lines, (line, at) => `<span style="padding-right:2em">${start + at}</span><span>${line}</span>\n`)}</pre>`,
  'a column in a table': (lines, start) =>
    `<table><tr><td><pre>${each(lines, (_, at) => `${start + at}\n`)}</pre></td><td><pre>${each(lines, (line) => `${line}\n`)}</pre></td></tr></table>`,
  'a row for each line': (lines, start) =>
    `<table>${each(lines, (line, at) => `<tr><td>${start + at}</td><td><pre>${line}</pre></td></tr>`)}</table>`,
  'a list after the code': (lines, start) =>
    `<pre><code>${each(lines, (line) => `${line}\n`)}</code><ul>${each(lines, (_, at) => `<li>${start + at}</li>`)}</ul></pre>`,
  'list items': (lines, start) => `<pre><ol start="${start}">${each(lines, (line) => `<li>${line}</li>`)}</ol></pre>`,
  'CSS counters': (lines) =>
    `<style>.l{display:block;counter-increment:n}.l::before{content:counter(n)}</style><pre>${each(lines, (line) => `<span class="l">${line}</span>`)}</pre>`,
  'flex rows without pre': (lines, start) =>
    `<div style="${MONO}">${each(lines, (line, at) => `<div style="display:flex"><div>${start + at}</div><div>${line}</div></div>`)}</div>`,
  'a grid of numbers and lines': (lines, start) =>
    `<div style="${MONO};display:grid;grid-template-columns:auto 1fr">${each(lines, (line, at) => `<span>${start + at}</span><span>${line}</span>`)}</div>`,
  'a sibling column': (lines, start) =>
    `<div><pre>${each(lines, (line) => `${line}<br>`)}</pre><div aria-hidden="true">${each(lines, (_, at) => `<span>${start + at}</span><br>`)}</div></div>`,
};

test('random code under random gutters comes back exact', async () => {
  const token = fc.constantFrom(
    'if (a < b) {',
    '}',
    '1',
    '42',
    '2.',
    '```',
    '\t',
    '  ',
    ' ',
    'x = "&amp;";',
    '| 3',
    '合计',
    '$y',
    '-',
    'copy',
  );
  const line = fc.array(token, { maxLength: 4 }).map((tokens) => tokens.join('').trimEnd());
  const sample = fc.record({
    middle: fc.array(line, { maxLength: 12 }),
    style: fc.constantFrom(...Object.keys(GUTTERS)),
    start: fc.constantFrom(1, 1, 0, 97),
  });
  const page = await open('');
  await fc.assert(
    fc.asyncProperty(sample, async ({ middle, style, start }) => {
      const lines = ['begin();', ...middle, 'end();'];
      const blocks = await page.evaluate(
        (html) => {
          document.body.innerHTML = html;
          return FeedMark.convert(document, { scope: 'page' }).tree.children.map((node) => node.value ?? node.type);
        },
        `<p>Before.</p>${GUTTERS[style](lines, start)}`,
      );
      expect(blocks).toEqual(['paragraph', lines.join('\n')]);
    }),
    { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) },
  );
});

describe('real digits stay', () => {
  test.each([
    ['numbered steps', '<pre>1. Fetch\n2. Build\n3. Run</pre>', '1. Fetch\n2. Build\n3. Run'],
    ['highlighted numbers', '<pre><span class="mi">1</span> ash\n<span class="mi">2</span> elm</pre>', '1 ash\n2 elm'],
    [
      'numbers coloured like the others',
      '<pre><i style="color:red">1</i> f(<i style="color:red">7</i>)\n<i style="color:red">2</i> g()</pre>',
      '1 f(7)\n2 g()',
    ],
    ['output that counts', '<pre><div>$ seq 3</div><div>1\n2\n3</div></pre>', '$ seq 3\n1\n2\n3'],
  ])('%s', async (_, html, code) => expect(await body(html)).toBe(`\`\`\`\n${code}\n\`\`\``));

  test('status codes beside inline code are a table', async () => {
    const html = '<table><tr><td>200<td><code>ok=1</code><tr><td>404<td><code>ok=0</code></table>';
    expect(await body(html)).toContain('|404|`ok=0`|');
  });

  test('a program and its numeric output are two listings', async () => {
    expect(await body('<div><pre>a()\nb()</pre><pre>1\n2</pre></div>')).toBe('```\na()\nb()\n```\n\n```\n1\n2\n```');
  });
});

test('a banner gives the language and the file name, and its buttons go', async () => {
  const html =
    '<div><div><span>src/main.rs</span><span>Rust</span><button>Copy</button></div><pre>fn main() {}</pre></div>';
  expect(await body(html)).toBe('`src/main.rs`\n\n```rust\nfn main() {}\n```');
});

test('a file name in a row above the gutter table is kept, and the gutter is not', async () => {
  const html = '<table><tr><th class="filename">a.yml<tr><td><pre>1\n2</pre><td><pre>a: 1\nb: 2</pre></table>';
  expect(await body(html)).toBe('`a.yml`\n\n```\na: 1\nb: 2\n```');
});

test('a header inside the pre is not code', async () => {
  const html = '<pre><div><span>js</span><div>复制代码</div></div><code>run();\nstop();</code></pre>';
  expect(await body(html)).toBe('```js\nrun();\nstop();\n```');
});

test('grid lines inside closed details are read', async () => {
  const lines = '<span>a();</span>\n<span> </span>\n<span>b();</span>';
  const html = `<details><summary>More</summary><pre><code style="display:grid">${lines}</code></pre></details>`;
  expect(await body(html)).toBe('**More**\n\n```\na();\n \nb();\n```');
});

test('the language is not guessed', async () => {
  expect(await body('<div class="highlight-default"><pre>import os</pre></div>')).toBe('```\nimport os\n```');
});

test('a diff keeps the signs that its stylesheet draws', async () => {
  const html = `<style>.add::before{content:"+"}.remove::before{content:"-"}</style>
    <pre><span>a();</span>\n<span class="diff remove">b();</span>\n<span class="diff add">c();</span></pre>`;
  expect(await body(html)).toBe('```diff\n a();\n-b();\n+c();\n```');
});

test('an editor gives its lines in drawn order, and warns of those it has not drawn', async () => {
  const line = (top, text) => `<div style="position:absolute;top:${top}px">${text}</div>`;
  const { markdown, warnings } = await convert(
    `<div role="code" style="${MONO};position:relative;height:40px;overflow:hidden"><div style="height:900px">
    ${line(20, '<span>&nbsp;&nbsp;b();</span>')}${line(0, '<span>a();</span>')}</div></div>`.replace(/\n */, ''),
  );
  expect(markdown).toContain('```\na();\n  b();\n```');
  expect(warnings.map(({ code }) => code)).toContain('partial-code');
});

test('a list of commands is a list, and prose in a monospace page is prose', async () => {
  expect(await body('<ol><li><code>make -j4</code></li><li><code>make -C docs</code></li></ol>')).toBe(
    '1. `make -j4`\n2. `make -C docs`',
  );
  expect(await body('<style>body{font-family:monospace}</style><div>Either x = 1<br>or x = 2</div>')).not.toContain(
    '```',
  );
});

describe('a highlighted listing after a plain one with the same tokens', () => {
  const listing = (extra = '') =>
    `<pre><code><span class="k">let</span> tide;\n<span class="k">let</span> ${extra}wind;</code></pre>`;

  test.each([
    ['nothing else', '', 'let wind;'],
    ['a token hidden by its class', '<span class="ghost">secret </span>', 'let wind;'],
    ['a known token hidden by an attribute', '<span class="k" hidden>secret </span>', 'let wind;'],
    ['a token that is a line', '<span class="row">rain</span>', 'let \nrain\nwind;'],
    ['a class that is no plain name', '<span class="a\f&quot;b">rain </span>', 'let rain wind;'],
  ])('is exact with %s', async (_, extra, rest) => {
    const style = '<style>.ghost{font-size:0}.row{display:block}</style>';
    const { tree } = await convert(`${style}${listing()}<p>Then:</p>${listing(extra)}`);
    expect(tree.children.at(-1).value).toBe(`let tide;\n${rest}`);
  });
});
