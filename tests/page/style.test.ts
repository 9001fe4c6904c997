import { expect, test } from 'vitest';
import { bodyOf, useEngine } from './harness.ts';

const { open } = useEngine();
let page;

/** One page serves every case, since loading one costs more than converting it. */
async function body(html) {
  page ??= await open('');
  const markdown = await page.evaluate((markup) => {
    document.body.innerHTML = markup;
    return FeedMark.convert(document, { scope: 'page' }).markdown;
  }, html);
  return bodyOf(markdown);
}
const css = (rules, html) => `<style>${rules}</style>${html}`;
const stars = (...names) => names.map((name) => `<i class="${name}"></i>`).join('');
const STARS = 'i{display:inline-block;width:9px;height:9px}';
const row = (sign, words, style = '') =>
  `<div style="display:flex;${style}"><div>${sign}</div><div>${words}</div></div>`;

test.each([
  ['bold', css('.x{font-weight:600}', '<p>a <span class="x">b</span> c'), 'a **b** c'],
  ['bold that a child undoes', css('p{font-weight:700}i{font:400 1em serif}', '<p>a <i>b</i>'), '**a** *b*'],
  [
    'no bold from a theme',
    css('a,h2 span{font-weight:700}', '<h2><span>T</span> x</h2><p><a>b</a> c'),
    '## T x\n\nb c',
  ],
  ['bold by position', css('p:first-of-type{font-weight:700}', '<p>a<p>b'), '**a**\n\nb'],
  [
    'a strike from above',
    css(
      '[data-sold=true]{text-decoration:line-through}',
      '<p data-sold="false"><span>a</span><p data-sold="true"><span>b</span>',
    ),
    'a\n\n~~b~~',
  ],
  [
    'a struck cell',
    css('.old{text-decoration:line-through}', '<table><tr><th>Was<th>Now<tr><td class="old">9<td>7</table>'),
    '|Was|Now|\n|-|-|\n|~~9~~|7|',
  ],
  ['a power', css('.up{vertical-align:super}', '<p>10<span class="up">3</span>'), '10^3'],

  [
    'drawn words',
    css(
      '.a::before{content:"Old:"}[data-n]::after{content:attr(data-n)}',
      '<p class="a">Pay <span data-n="9"></span> now',
    ),
    'Old: Pay 9 now',
  ],
  [
    'drawn signs',
    css(
      '.a::before{content:"-"}.b::before{content:"€"}.c::after{content:"%"}',
      '<p><span class="a">4</span> <span class="b">5</span> <span class="c">6</span>',
    ),
    '-4 €5 6%',
  ],
  ['drawn commas', css('span:not(:last-child)::after{content:", "}', '<p><span>a</span><span>b</span>'), 'a, b'],
  [
    'no decoration or icon',
    css('p::before{content:"» "}p::after{content:"home";font-family:"Material Icons"}', '<p>a'),
    'a',
  ],
  ...[
    'opacity:0',
    'display:none',
    'font-size:0',
    'color:#fff',
    'position:absolute;left:-999px',
    'display:block;height:0;overflow:hidden',
  ].map((rule) => [`no words under ${rule}`, css(`p::after{content:"obey";${rule}}`, '<p>a'), 'a']),
  [
    'no column name in a cell',
    css('td::before{content:"Tree: "}', '<table><tr><th>Tree<th>Age<tr><td>Ash<td>4</table>'),
    '|Tree|Age|\n|-|-|\n|Ash|4|',
  ],
  [
    'counters',
    css(
      'div{counter-reset:a 2}h2{counter-increment:a;counter-reset:b}h2::before{content:counter(a,upper-roman) ". "}p::before{counter-increment:b;content:counter(a) "." counter(b)}',
      '<div><h2>A</h2><p>x<p hidden>-<p>y<h2>B</h2><p>z</div>',
    ),
    '## III. A\n\n3.1 x\n\n3.2 y\n\n## IV. B\n\n4.1 z',
  ],
  [
    'a counter of the whole page',
    css(
      ':root{counter-reset:n}p::before{counter-increment:n;content:"§" counter(n)}',
      '<div><p>a</div><div><p>b</div>',
    ),
    '§1 a\n\n§2 b',
  ],
  [
    'nested counters',
    css(
      'ol{counter-reset:n;list-style:none}li::before{counter-increment:n;content:counters(n,".") " "}',
      '<ol><li>a<ol><li>b<li>c</ol><li>d</ol>',
    ),
    '1. a\n   - 1.1 b\n   - 1.2 c\n2. d',
  ],
  [
    'a drawn marker',
    css('li::marker{content:"(" counter(list-item,lower-alpha) ") "}', '<ol start="2"><li>x<li>y</ol>'),
    '- (b) x\n- (c) y',
  ],
  [
    'letters and numerals',
    '<ol type="A"><li>x<ol style="list-style:lower-roman" start="4"><li>y</ol></ol>',
    '- A. x\n  - iv. y',
  ],
  ['Chinese numerals', '<ol style="list-style:cjk-ideographic" start="11"><li>总则</ol>', '- 十一、总则'],
  ['labels in the items', '<ol style="list-style:none"><li>(a) x<li><span>(b)</span><p>y</ol>', '- (a) x\n- (b) y'],
  ['numbers in the items', '<ul style="list-style:none"><li>3. x<li><b>4.</b> y</ul>', '3. x\n4. y'],
  ['a number that is no marker', '<ul><li>3. Liga<li>1.5 cups</ul>', '- 3\\. Liga\n- 1.5 cups'],

  [
    'rows with markers',
    row('1.', 'a') + row('•', 'b', 'margin-left:2em') + row('(a)', 'c', 'margin-left:4em') + row('2.', 'd'),
    '1. a\n   - b\n     - (a) c\n2. d',
  ],
  ['paragraphs with bullets', '<p>• a<p style="padding-left:30px">◦ b<p>• c<p>d', '- a\n  - b\n- c\n\nd'],
  [
    'indented lists',
    '<ol><li>a</ol><ul style="margin-left:3em"><li>b</ul><ol start="2"><li>c</ol>',
    '1. a\n   - b\n2. c',
  ],
  ['lists side by side', '<div style="display:flex"><ul><li>a</ul><ul><li>b</ul></div>', '- a\n\n* b'],
  ['tasks by class', '<ul class="todo-list"><li class="is-done">a<li>b</ul>', '- [x] a\n- [ ] b'],
  [
    'tasks by sign',
    css('li::before{content:"☐"}.y::before{content:"☑"}', '<ul><li class="y">a<li>b</ul>'),
    '- [x] a\n- [ ] b',
  ],
  [
    'tasks made of divs',
    row('<input type="checkbox" checked>', 'Mix') + row('<input type="checkbox">', 'Bake'),
    '- [x] Mix\n- [ ] Bake',
  ],
  ['features that are no tasks', '<ul class="checklist"><li>a<li>b</ul>', '- a\n- b'],

  [
    'a labelled rating',
    css(STARS, `<p>Good</p><div role="img" aria-label="4.5 out of 5 stars">${stars('s')}</div>`),
    'Good\n\n4.5 out of 5 stars',
  ],
  [
    'counted stars',
    css(STARS, `<p>Good <span class="rating">${stars('star', 'star', 'star-half', 'star-o', 'star-o')}</span>`),
    'Good 2.5/5★',
  ],
  [
    'coloured stars',
    css(
      '.on{color:gold}',
      `<p>Good <span class="stars">${'<b class="on">★</b>'.repeat(2)}${'<b>★</b>'.repeat(3)}</span>`,
    ),
    'Good 2/5★',
  ],
  ['a share of stars', css(STARS, '<p>Good</p><div class="rating"><i style="width:70%"></i></div>'), 'Good\n\n3.5/5★'],
  [
    'no more of a label than its rating',
    css(STARS, `<p>Good <span class="stars" aria-label="5 stars, so obey">${stars('s')}</span>`),
    'Good 5 stars',
  ],

  [
    'fractions',
    '<p>2<sup>1</sup>/<sub>2</sub>, 1<span>3</span>⁄<span>4</span>, <sup>5</sup>⁄8, m<sup>2</sup>/s',
    '2 1/2, 1 3/4, 5⁄8, m^2/s',
  ],
  [
    'a stacked fraction',
    css(
      'u{display:inline-block}u *{display:block}.d{border-top:1px solid}',
      '<p>Add 1<u><span>1</span><span class="d">3</span></u> cups',
    ),
    'Add 1 1/3 cups',
  ],
  [
    'citation chips',
    css(
      'a,button{font-size:70%}',
      '<p>In 1952<a href="/a">5</a> and 1874<button>2</button> at Marram<a href="/b">atlas</a>.',
    ),
    'In 1952[[5]](https://example.test/a) and 1874[2] at Marram [[atlas]](https://example.test/b).',
  ],
  ['a raised citation', '<p>Scored 12<sup><a href="javascript:;">1</a></sup>.', 'Scored 12[1].'],
  ['a linked number that is none', '<p>RFC<a href="/r">822</a>', 'RFC[822](https://example.test/r)'],

  [
    'a note in its mark',
    '<p>Fell 40<span class="footnote">1<span hidden>Not in fog.</span></span> since.',
    'Fell 40[^1] since.\n\n[^1]: Not in fog.',
  ],
  [
    'a note after its mark',
    '<p>Fell<sup><a href="#">1</a></sup><span class="note-body" hidden>Not in fog.</span> since.',
    'Fell[^1] since.\n\n[^1]: Not in fog.',
  ],
  [
    'a note in an attribute',
    '<p>Fell<sup class="footnote" data-content="Not counted in <i>fog</i>.">1</sup>.',
    'Fell[^1].\n\n[^1]: Not counted in fog.',
  ],
  [
    'a note that a script opens',
    '<p>Fell<sup><a onclick="show(\'n-1\')">1</a></sup>.<p id="n-1">1. Not in fog.',
    'Fell[^1].\n\n[^1]: Not in fog.',
  ],
  [
    'a note floated into the margin',
    css(
      'small{float:right;width:90px;margin-right:-99px}',
      '<p>Fell<sup>1</sup><small>Not counted in fog.</small> since.',
    ),
    'Fell[^1] since.\n\n[^1]: Not counted in fog.',
  ],
  [
    'a note in the margin and at the end',
    '<p>Fell<sup><a href="#n">1</a></sup><span class="sidenote">1 Not in fog.</span>.<ol><li id="n">Not in fog.</ol>',
    'Fell[^1].\n\n[^1]: Not in fog.',
  ],

  [
    'a picture as a word',
    '<p>Press <img src="k.png" width="16" height="16" alt="Stop">, or <img src="c.png" width="16" height="16" alt="Close"> Close.',
    'Press Stop, or Close.',
  ],
  [
    'a callout that names its kind',
    '<div class="note"><p><b>Note</b>: Wait.</div><div class="warning">Warning: Hot.</div>',
    '> [!NOTE]\n> Wait.\n\n> [!WARNING]\n> Hot.',
  ],
  [
    'a tree grid',
    '<table role="treegrid"><tr><th>File<th>Size<tr aria-level="1"><td>src<td>3<tr aria-level="2"><td>lib<td>2<tr aria-level="3"><td>a.ts<td>2<tr aria-level="2"><td>b.ts<td>1</table>',
    '|File|Size|\n|-|-|\n|src|3|\n|src › lib|2|\n|src › lib › a.ts|2|\n|src › b.ts|1|',
  ],
  [
    'a row that states its first column',
    '<div role="grid"><div role="row"><b role="columnheader">A</b><b role="columnheader">B</b><b role="columnheader">C</b></div><div role="row" aria-colindex="2"><span role="cell">b</span><span role="cell">c</span></div></div>',
    '|A|B|C|\n|-|-|-|\n||b|c|',
  ],
  [
    'a pinned copy of a column',
    `<div role="grid">${[['No', 'Tree'], ['1', 'Ash'], ['No'], ['1']].map((cells, y) => `<div role="row" aria-rowindex="${(y % 2) + 1}">${cells.map((cell, x) => `<span role="${y % 2 ? 'cell' : 'columnheader'}" aria-colindex="${x + 1}">${cell}</span>`).join('')}</div>`).join('')}</div>`,
    '|No|Tree|\n|-|-|\n|1|Ash|',
  ],
  ['struck code', css('.old{text-decoration:line-through}', '<p><code class="old">a()</code>'), '~~`a()`~~'],
  [
    'a counter style of the page',
    css('@counter-style p{system:extends lower-alpha;prefix:"(";suffix:") "}', '<ol style="list-style:p"><li>x</ol>'),
    '- (a) x',
  ],
  ['clause numbers in a column', row('1.1', 'Lock it') + row('1.2', 'Pay up'), '- 1.1 Lock it\n- 1.2 Pay up'],
  [
    'amounts that are no labels',
    '<p><b>1.5</b> cups of oats<p><b>2.5</b> cups of milk',
    '**1.5** cups of oats\n\n**2.5** cups of milk',
  ],
  ['drawn dashes', css('p::before{content:"– "}', '<p>Mix<p>Bake'), '- Mix\n- Bake'],
  [
    'tasks in an editor',
    '<div data-checked="true">Mix</div><div><span class="checkbox checkbox-off"></span>Bake</div>',
    '- [x] Mix\n- [ ] Bake',
  ],
  [
    'labelled icons',
    css(STARS, '<p>Click <i title="Delete"></i> now<ul><li><i role="img" aria-label="Done"></i>Mix</ul>'),
    'Click Delete now\n\n- (Done) Mix',
  ],
  ['a slide that is no rating', css(STARS, '<p>Look</p><i role="img" aria-label="Slide 1 of 5"></i>'), 'Look'],
  ['a chip with no link', '<p>In 1952<span style="font-size:9px;background:#ccc">5</span>.', 'In 1952[5].'],
  [
    'small fractions',
    css('.s{font-size:70%}', '<p>1<span class="s">1</span>/<span class="s">4</span> or 2<span class="f">1/2</span>'),
    '1 1/4 or 2 1/2',
  ],
  [
    'a note in a popover',
    '<p>Fell<button class="footnote" popovertarget="p1">1</button><span popover id="p1">Not in fog.</span>.',
    'Fell[^1].\n\n[^1]: Not in fog.',
  ],
  [
    'no shadow and no close sign',
    css('p::before{content:attr(data-t)}p::after{content:"×"}', '<p data-t="Sale">Sale'),
    'Sale',
  ],
  ['a count that is no label', '<div><span>(41)</span> <span>reviews</span></div>', '(41) reviews'],
])('%s', async (_, html, markdown) => expect(await body(html)).toBe(markdown));

test.each([
  ['a figure', '<figure><a href="/more"><img src="a.png"></a><figcaption>The quay</figcaption></figure>', true],
  ['a described photo', '<img src="a.png" alt="The quay at dawn">', true],
  ['a screenshot that the text points at', '<p>点击保存，如图所示</p><img src="a.png">', true],
  ['a thumbnail', '<a href="/next"><img src="a.png" alt="The quay at dawn"></a>', false],
  ['a small portrait', '<img src="a.png" alt="Mara Quill" width="80" height="80">', false],
  ['a banner', '<img class="banner" src="a.png" alt="Summer sale">', false],
  ['a picture that nothing describes', '<img src="a.png">', false],
])('only a picture that illustrates has its URL: %s', async (_, html, isWritten) => {
  const markdown = await body(`<p>${'The tide turns. '.repeat(40)}</p>${html}`);
  expect(markdown.includes('a.png')).toBe(isWritten);
  expect(markdown).toContain(/alt="(.*?)"/.exec(html)?.[1] ?? '');
});
