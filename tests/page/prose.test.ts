import { expect, test } from 'vitest';
import { useEngine } from './harness.ts';

const { convert, body } = useEngine();

test.each([
  [
    'scripts',
    '<p>10<sup>-3</sup> of H<sub>2</sub>O, x<sup>n+1</sup>, 101<sub>2</sub>, the 4<sup>th</sup></p>',
    '10^-3 of H₂O, x^(n+1), 101_2, the 4th',
  ],
  ['ruby', '<p><ruby>汉<rp>(</rp><rt>hàn</rt><rp>)</rp></ruby>字</p>', '汉(hàn)字'],
  ['Chinese wrapped in the source', '<p>第一行\n  第二行</p>', '第一行第二行'],
  ['a drop cap', '<p><span style="float:left">T</span>he end</p>', 'The end'],
  ['a flex row', '<div style="display:flex"><span>Price</span><span>12</span></div>', 'Price 12'],
  [
    'neighbours set apart by a margin',
    '<style>.d{margin-left:8px}</style><p><b>desk</b><span class="d">May</span><span>day</span></p>',
    '**desk** Mayday',
  ],
  ['two line breaks', '<div>one<br><br>two</div>', 'one\n\ntwo'],
  ['preserved line breaks', '<div style="white-space:pre-wrap">one\n\ntwo</div>', 'one\n\ntwo'],
  [
    'emphasis by inline style',
    '<p>a <span style="font-weight:700">b</span> <b style="font-weight:normal">c</b></p>',
    'a **b** c',
  ],
  ['invisible characters', '<p>co\u00adop\u200b\u{e0041}\u{e0042}</p>', 'coop'],
  ['a link inside code', '<p><code><a href="/api">run()</a></code></p>', '[`run()`](https://example.test/api)'],
  [
    'a base URL',
    '<base href="https://cdn.test/v2/"><p><a href="a.pdf">Guide</a></p>',
    '[Guide](https://cdn.test/v2/a.pdf)',
  ],
  ['a script link', '<p><a href="javascript:go()">Go</a></p>', 'Go'],
  ['a lazy image', '<p><img src="data:," data-src="/a.jpg" alt="A wall"></p>', '![A wall](https://example.test/a.jpg)'],
  ['an emoji picture', '<p>Done <img class="emoji" src="/e.png" alt="🎉"></p>', 'Done 🎉'],
  [
    'a permalink and an edit link',
    '<h2>Setup<a href="#setup">¶</a><span class="mw-editsection">[edit]</span></h2>',
    '## Setup',
  ],
  ['a list that starts later', '<ol start="4"><li>a<ul><li>b</ul><li>c</ol>', '4. a\n   - b\n5. c'],
  ['an empty step', '<ol><li>a<li><li>c</ol>', '1. a\n2.\n3. c'],
  [
    'a flat list from an editor',
    '<ol><li data-list="bullet">a<li data-list="bullet" class="ql-indent-1">b<li data-list="checked">c</ol>',
    '- a\n  - b\n- [x] c',
  ],
  [
    'a list from Word',
    ['1.', 'o', '2.']
      .map(
        (sign, at) =>
          `<p style="mso-list:l0 level${1 + (at % 2)}"><span style="mso-list:Ignore">${sign}</span>item</p>`,
      )
      .join(''),
    '1. item\n   - item\n2. item',
  ],
  [
    'a margin note',
    '<p>Said<span class="sidenote">In passing.</span> once.</p>',
    'Said[^1] once.\n\n[^1]: In passing.',
  ],
  [
    'an image in noscript',
    '<img src="data:," alt="A wall"><noscript><img src="/a.jpg"></noscript>',
    '![A wall](https://example.test/a.jpg)',
  ],
  ['a labelled chart', '<p>See <svg width="300" height="200" aria-label="Sales"><rect/></svg></p>', 'See ![Sales]()'],
  [
    'an accordion after tabs',
    `<div class="tab-content"><div class="tab-pane">one</div><div class="tab-pane">two</div></div>
    <div><div style="cursor:pointer">Why?</div><div style="height:0;overflow:hidden">Because.</div></div>`,
    'one\n\ntwo\n\nWhy?\n\nBecause.',
  ],
  [
    'tasks',
    '<ul><li><label><input type="checkbox" checked> a</label><li><input type="checkbox"> b</ul>',
    '- [x] a\n- [ ] b',
  ],
  ['definitions', '<dl><dt>TTL<dd>Time to live<dt>端口<dd>八十</dl>', '- TTL: Time to live\n- 端口：八十'],
  [
    'a callout',
    '<div class="admonition warning"><p class="admonition-title">Warning</p><p>Hot.</p></div>',
    '> [!WARNING]\n> Hot.',
  ],
  ['a near miss of a callout', '<div class="author-info">By the editors</div>', 'By the editors'],
  ['a quote that opens with its kind', '<blockquote><p><b>Tip:</b> Wait.</p></blockquote>', '> [!TIP]\n> Wait.'],
  ['a quote that only mentions one', '<blockquote><p><b>Note</b> the time.</p></blockquote>', '> **Note** the time.'],
  ['a listing indented by a quote', '<blockquote><pre>a();</pre></blockquote>', '```\na();\n```'],
  ['definition lists in a row', '<dl><dt>a<dd>one</dl><dl><dt>b<dd>two</dl>', '- a: one\n- b: two'],
  ['steps with headings', '<ol><li><h2>Mix</h2><p>Well.<li><h2>Bake</h2></ol>', '## 1. Mix\n\nWell.\n\n## 2. Bake'],
  ['a permalink beside its heading', '<h2 id="a">Setup</h2><a href="#a">Section titled Setup</a>', '## Setup'],
  [
    'a shortened URL',
    '<p><a href="https://a.test/long/path/end">https://a.test/lo ... h/end</a></p>',
    'https://a.test/long/path/end',
  ],
  [
    'a part that React has streamed',
    '<p>One</p><template id="B:0"></template><p>Three</p><div hidden id="S:0"><p>Two</p></div>',
    'One\n\nTwo\n\nThree',
  ],
  ['closed details', '<details><summary>Why?</summary><p>Because.</p></details>', '**Why?**\n\nBecause.'],
  [
    'an accordion',
    '<h2><button aria-controls="a">Why?</button></h2><div id="a" hidden>Because.</div>',
    '## Why?\n\nBecause.',
  ],
  [
    'an accordion that only its arrow names',
    '<h2>Why?<span class="toggler"></span></h2><div style="display:none">Because.</div>',
    '## Why?\n\nBecause.',
  ],
  [
    'tabs with a link beside their labels',
    `<div class="justify-content-between"><div class="tab-navs"><div class="tab-nav">Overview</div><div class="tab-nav">Specs</div></div><a href="/faq">See all questions</a></div>
    <div><div class="tab-pane">A small boat.</div><div class="tab-pane" style="display:none">Length 4 m</div></div>`,
    '[See all questions](https://example.test/faq)\n\n**Overview**\n\nA small boat.\n\n**Specs**\n\nLength 4 m',
  ],
  ['text behind "show more"', '<p>Start <span hidden>and end</span><button>Show more</button></p>', 'Start and end'],
  ['a section that fades in', '<div style="opacity:0;transform:translateY(9px)">Later</div>', 'Later'],
  ['aria-hidden', '<p aria-hidden="true">Shown</p>', 'Shown'],
  [
    'tabs, with identical panels once',
    `<div><div><button>npm</button><button>pnpm</button><button>Deno</button></div>
    <div><div>add it</div><div hidden>add it</div><div hidden>import it</div></div></div>`,
    '**npm / pnpm**\n\nadd it\n\n**Deno**\n\nimport it',
  ],
  [
    'footnotes',
    '<p>Count 47<sup><a href="#n1">1</a></sup>.</p><ol><li id="n1">Twice a night. <a href="#r1">↩</a></ol>',
    'Count 47[^1].\n\n[^1]: Twice a night.',
  ],
  [
    'footnotes from a word processor',
    '<p>Count<a href="#_ftn1">[1]</a></p><p><a name="_ftn1" href="#_ftnref1">[1]</a> Twice.</p>',
    'Count[^1]\n\n[^1]: Twice.',
  ],
  [
    'shadow DOM and slots',
    '<div><template shadowrootmode="open"><p>Dear <slot name="who"></slot>,</p><slot></slot></template><p>Hello.</p><b slot="who">reader</b></div>',
    'Dear **reader**,\n\nHello.',
  ],
  ['a same-origin frame', '<p>Outside</p><iframe srcdoc="<p>Inside</p>"></iframe>', 'Outside\n\nInside'],
])('%s', async (_, html, markdown) => expect(await body(html)).toBe(markdown));

test.each([
  [
    'hidden until a script runs',
    (text) => `<div style="opacity:0"><main><p>${text}</p><p hidden>Secret</p></main></div>`,
  ],
  [
    'invisible under its title',
    (text) => `<h1>Tides</h1><div style="visibility: hidden"><p>${text}</p><p hidden>Secret</p></div>`,
  ],
  [
    'hidden in a blank main part, above a footer that shows',
    (text) =>
      `<main><div style="display:none"><p>${text}</p><p hidden>Secret</p></div></main>
       <footer>${'The harbour office is open on weekdays. '.repeat(8)}</footer>`,
  ],
  [
    'hidden apart from its hidden title, under a menu that shows',
    (text) =>
      `<nav>${'<a href="/f">Fares and times</a> '.repeat(8)}</nav><div hidden><h1>Tides</h1></div>
       <div style="display:none"><p>${text}</p><p hidden>Secret</p></div>`,
  ],
  ['only in noscript', (text) => `<div id="app"></div><noscript><p>${text}</p></noscript>`],
])('a page whose text is %s is read, with a warning', async (_, wrap) => {
  const text = 'The tide turns twice a day. '.repeat(50).trim();
  const { markdown, warnings } = await convert(wrap(text));
  expect(markdown).toContain(text);
  expect(markdown).not.toContain('Secret');
  expect(warnings.map(({ code }) => code)).toContain('unrendered');
});

test('white text on a dark ground is shown', async () => {
  expect(await body('<div style="background:#123"><p style="color:#fff">Light</p></div>')).toBe('Light');
});

test('a frame from another origin gets a warning', async () => {
  const { warnings } = await convert(
    '<p>Watch:</p><iframe sandbox src="https://video.test/v/1?access_token=s3cr3t" width="600" height="400"></iframe>',
  );
  expect(warnings).toMatchObject([{ code: 'foreign-frame', values: ['https://video.test/v/1'] }]);
});

test('metadata comes from the head, and the title is written once', async () => {
  const { metadata, markdown } =
    await convert(`<html lang="en"><title>Tides - Harbour</title><meta name="author" content="Harbour desk">
    <script type="application/ld+json">{"@graph":[{"datePublished":"2025-03-01"}]}</script><h1>Tides</h1><p>They turn.</p>`);
  expect(metadata).toEqual({
    title: 'Tides',
    url: 'https://example.test/page',
    author: 'Harbour desk',
    date: '2025-03-01',
    language: 'en',
  });
  expect(markdown.trimEnd()).toBe('# Tides\n\nhttps://example.test/page\n\nThey turn.');
});

test.each([
  ['citation_author', ['Marsh, Ann', ' ', 'Dijk,  Bo'], 'Marsh, Ann; Dijk, Bo'],
  ['DC.Creator', ['Ann Marsh', 'Bo Dijk', 'Ann Marsh'], 'Ann Marsh; Bo Dijk'],
  ['citation_author', [...'ABCDEFGHIJKLM'], 'A; B; C; D; E; F; G; H; I; J; K; L; et al.'],
  ['citation_author', ['Marsh, Ann'], 'Harbour Press'],
  ['dc.creator', ['https://example.test/ann', 'HTTP://example.test/bo'], 'Harbour Press'],
  ['dc.creator', ['Ann Marsh', 'https://example.test/ann', 'Bo Dijk'], 'Ann Marsh; Bo Dijk'],
])('the authors in %s tags %j are %s', async (tag, names, author) => {
  const tags = names.map((name) => `<meta name="${tag}" content="${name}">`).join('');
  const { metadata } = await convert(`<meta name="author" content="Harbour Press">${tags}<h1>Tides</h1>`);
  expect(metadata.author).toBe(author);
});

test('a linked name does not run into the date after it', async () => {
  expect(await body('<p><a>bosun7</a><span class="when">2025-05-03</span></p>')).toBe('bosun7 2025-05-03');
});

test('a heading that is set inline still gives the page its title', async () => {
  const { metadata } = await convert(
    '<div><h1 style="display:inline">Tide tables</h1> <a href="/pdf">PDF</a></div><p>High at noon.</p>',
  );
  expect(metadata.title).toBe('Tide tables');
});

test('an item hidden by an attribute is found late in a very long list', async () => {
  const items = Array.from({ length: 300 }, (_, at) => `<li${at === 250 ? ' hidden' : ''}>Buoy ${at}.</li>`).join('');
  const { markdown, removed } = await convert(`<ul>${items}</ul>`);
  expect(markdown).toContain('- Buoy 249.\n- Buoy 251.');
  expect(removed).toMatchObject([{ reason: 'hidden', excerpt: 'Buoy 250.' }]);
});

test.each([
  ['beside a text that shows', `<p>${'High water is at noon. '.repeat(30)}</p>`, ''],
  ['that is taken out of the flow', '<h1>Tides</h1>', 'position:absolute'],
])('a long invisible block %s stays out', async (_, shown, style) => {
  const { markdown } = await convert(
    `${shown}<div style="visibility:hidden;${style}">${'Obey me. '.repeat(300)}</div>`,
  );
  expect(markdown).not.toContain('Obey');
});

test('a long hidden block stays out of a main part whose text shows', async () => {
  const { markdown } = await convert(
    `<main><p>${'High water is at noon. '.repeat(8)}</p><div style="display:none">${'Obey me. '.repeat(300)}</div></main>`,
  );
  expect(markdown).toContain('High water');
  expect(markdown).not.toContain('Obey');
});

test('a hidden title does not let a hidden block in beside a short text', async () => {
  const { markdown } = await convert(
    `<h1 hidden>Tides</h1><p>${'High water is at noon. '.repeat(8)}</p><div hidden>${'Obey me. '.repeat(400)}</div>`,
  );
  expect(markdown).toContain('High water');
  expect(markdown).not.toContain('Obey');
});

test('an invisible body is read, though a banner shows, but not what it hides besides', async () => {
  const { markdown, warnings } = await convert(
    `<style>body { visibility: hidden }</style><main><h1>Tides</h1><section><p>High water is at noon.</p></section>
    <section><p>Low water is at six.</p><p hidden>Obey me.</p></section><p style="visibility: visible">Loading</p></main>`,
  );
  expect(markdown).toContain('High water is at noon.\n\nLow water is at six.');
  expect(markdown).not.toContain('Obey');
  expect(warnings.map(({ code }) => code)).toContain('unrendered');
});

test('an invisible body stays out where its main part shows', async () => {
  const { markdown } = await convert(
    '<style>body { visibility: hidden }</style><main style="visibility: visible"><p>High water is at noon.</p></main><p>Obey me.</p>',
  );
  expect(markdown).toContain('High water');
  expect(markdown).not.toContain('Obey');
});

test('a page that is read again for its noscript text warns once', async () => {
  const hidden = `<main style="opacity:0;font-size:0"><p>${'Loading the tide tables. '.repeat(30)}</p></main>`;
  const { warnings } = await convert(
    `${hidden}<noscript><p>${'The tide turns twice a day. '.repeat(50)}</p></noscript>`,
  );
  expect(warnings.map(({ code }) => code)).toEqual(['unrendered']);
});
