import { expect, test } from 'vitest';
import { useEngine } from './harness.ts';

const { body, open } = useEngine();

/** Old number, new number, sign and code. */
const LINES = [
  [7, 7, ' ', 'def moor(boat):'],
  [8, '', '-', '    lines = 2'],
  [9, '', '-', '    wait()'],
  ['', 8, '+', '    lines = 4'],
  [10, 9, ' ', ''],
  [11, 10, ' ', '    42'],
  ['', 11, '+', '    tie(boat)'],
];
const PAIRS = [[0, 0], [1, 3], [2], [4, 4], [5, 5], [undefined, 6]].map(([old, now]) => [LINES[old], LINES[now]]);
const TEXT = LINES.map(([, , sign, code]) => (sign + code).trimEnd());
const fence = (lines) => `\`\`\`diff\n${lines.join('\n')}\n\`\`\``;

const SHEET = `<style>.m{font-family:monospace} .c{white-space:pre} .row{display:flex} .row>*{min-width:2em}
  [data-n]::before{content:attr(data-n)} .g>.c::before{content:"+"} .r>.c::before{content:"−"}</style>`;
const rows = (make, lines = LINES) => lines.map((line) => make(...line)).join('\n');
const table = (content) => `<table class="m">${content}</table>`;
const named = { '+': 'added', '-': 'removed', ' ': 'same' };
const tinted = { '+': '#dfd', '-': '#fdd', ' ': '#fff' };
const signed = (old, now, sign, code) => `<tr><td>${old}<td>${now}<td>${sign}<td class="c">${code}</tr>`;
const half = (line, side) =>
  line ? `<td>${line[side]}<td class="c" style="background:${tinted[line[2]]}">${line[3]}` : '<td colspan="2">';

test.each(
  Object.entries({
    'signs in a column': table(rows(signed)),
    'signs that a stylesheet draws, under names that say nothing': table(
      rows(
        (old, _, sign, code) =>
          `<tr class="${{ '+': 'g', '-': 'r' }[sign] ?? ''}"><td data-n="${old}"><td class="c">${code}</tr>`,
      ),
    ),
    'only two columns of numbers': table(
      rows((old, now, _, code) => `<tr><td>${old}<td>${now}<td class="c">${code}</tr>`),
    ),
    'signs that are the first character of the code': table(
      rows(
        (old, now, sign, code) => `<tr class="${named[sign]}"><td>${old}<td>${now}<td class="c">${sign}${code}</tr>`,
      ),
    ),
    'a sign in a box of its own, beside a button': table(
      rows(
        (old, now, sign, code) =>
          `<tr><td><code>${old}</code><td><code>${now}</code><td><button>Comment</button><code>${
            sign === ' ' ? '' : `<span style="user-select:none">${sign}</span>`
          }<div class="c">${code}</div></code></tr>`,
      ),
    ),
    'flex rows': `<div class="m">${rows(
      (old, now, sign, code) =>
        `<div class="row"><span>${old}</span><span>${now}</span><span>${sign}</span><pre>${code}</pre></div>`,
    )}</div>`,
    'a state in an attribute of each line of a listing': `<pre><code>${rows(
      (_, __, sign, code) => `<span data-diff="${named[sign]}">${code}</span>`,
    )}</code></pre>`,
    'ins and del around whole lines of a listing':
      '<pre>def moor(boat):\n<del>    lines = 2\n    wait()</del>\n<ins>    lines = 4</ins>\n\n    42\n<ins>    tie(boat)</ins></pre>',
    'side by side, told by colour': table(rows((old, now) => `<tr>${half(old, 0)}${half(now, 1)}</tr>`, PAIRS)),
    'side by side, each half in a wrapper': `<div class="m">${rows(
      (...pair) =>
        `<div class="row">${pair
          .map(
            (line, side) =>
              `<div class="row"><div>${line?.[side] ?? ''}</div><div class="c ${named[line?.[2]] ?? ''}">${line?.[3] ?? ''}</div></div>`,
          )
          .join('')}</div>`,
      PAIRS,
    )}</div>`,
    'two panes': `<div class="row">${[0, 1]
      .map(
        (side) =>
          `<div>${table(PAIRS.map(({ [side]: line }) => `<tr><td>${line?.[side] ?? ''}<td class="c ${named[line?.[2]] ?? ''}">${line?.[3] ?? ''}</tr>`).join(''))}</div>`,
      )
      .join('')}</div>`,
  }),
)('a diff with %s', async (_, html) => expect(await body(SHEET + html)).toBe(fence(TEXT)));

test('a review comment stands between the lines, with its own listing', async () => {
  const comment =
    '<tr><td colspan="4" style="font-family:serif"><h4>Tern</h4><p>Why four?</p><pre>lines = 3;</pre></tr>';
  const html = table(
    `<tr><td colspan="4">@@ -7,5 +7,5 @@</tr>${rows(signed, LINES.slice(0, 4))}${comment}${rows(signed, LINES.slice(5))}`,
  );
  expect(await body(SHEET + html)).toBe(
    [
      fence(['@@ -7,5 +7,5 @@', ...TEXT.slice(0, 4)]),
      '> Tern\n>\n> Why four?\n>\n> ```\n> lines = 3;\n> ```',
      fence(TEXT.slice(5)),
    ].join('\n\n'),
  );
});

test('two revisions of a text are a diff too', async () => {
  const side = (sign, name, text) => `<td data-marker="${sign}"></td><td class="diff-${name}"><div>${text}</div></td>`;
  const html = `<table class="diff"><tr><td colspan="2">Line 4:<td colspan="2">Line 4:
    <tr>${side('', 'context', 'The quay')}${side('', 'context', 'The quay')}
    <tr>${side('−', 'deletedline', 'is <del>long</del>')}${side('+', 'addedline', 'is <ins>short</ins>')}</table>`;
  expect(await body(html)).toContain(fence([' The quay', '-is long', '+is short']));
});

test('a selection gives only its lines', async () => {
  const page = await open(SHEET + table(rows(signed)));
  const markdown = await page.evaluate(() => {
    const range = new Range();
    range.setStartBefore(document.querySelectorAll('tr')[2]);
    range.setEndAfter(document.querySelectorAll('tr')[3]);
    return FeedMark.convert(range).markdown;
  });
  expect(markdown).toContain(fence(TEXT.slice(2, 4)));
});

test.each(
  Object.entries({
    'a table of operators': table('<tr><th>Sign<th>Call<tr><td>+<td>add(a, b)<tr><td>-<td>subtract(a, b)'),
    'a coverage report': table(
      rows((_, __, sign, code) => `<tr style="background:${tinted[sign]}"><td data-n="1"><td class="c">${code}</tr>`),
    ),
    'code in two languages': table('<tr><td>1<td>x = 1<td>1<td>let x = 1;<tr><td>2<td>f(x)<td>2<td>f(x);'),
    'a changed word in a listing': '<pre>a(<del>1</del>);\n<ins>b</ins>();</pre>',
    'a form with buttons that add and remove':
      '<div><div class="row"><span>1</span><div class="add-item">Rope</div></div><div class="row"><span>2</span><div class="remove-item">Sail</div></div></div>',
  }),
)('%s is no diff', async (_, html) => expect(await body(SHEET + html)).not.toContain('```diff'));

test('a diff that has its signs is left as it is', async () => {
  expect(
    await body(
      '<pre class="language-diff">a();\n<span class="deleted">-b();</span>\n<span class="inserted">+c();</span></pre>',
    ),
  ).toBe(fence(['a();', '-b();', '+c();']));
});

test('an added line that starts with a dash is not taken for a removed one', async () => {
  expect(await body('<pre>crew:\n<ins>- Tern</ins></pre>')).toBe(fence([' crew:', '+- Tern']));
});
