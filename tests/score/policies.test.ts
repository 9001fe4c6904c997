import { describe, expect, test } from 'vitest';
import { article, byPolicies, judged, links, MENU, prose, TITLE } from './pages.ts';

const LEGEND = 'The north pier at dawn, with the old boat on the left and the new one behind it';

test.each([
  ['code', '<pre><code>sail --at 7</code></pre>', 'sail --at'],
  ['a route in a button', '<div><button><span>get</span><span>/piers/{id}</span></button></div>', '/piers'],
  ['a table', '<table><tr><th>Pier</th><th>Time</th></tr><tr><td>North</td><td>07:00</td></tr></table>', '07:00'],
  ['a callout', '<aside class="callout warning"><p>Mind the gap</p></aside>', 'Mind the gap'],
  ['code whose class sounds like noise', '<pre class="has-toolbar">sail --late</pre>', 'sail --late'],
  ["a quote's source", '<blockquote><p>In week 9 we sailed.</p><footer>The skipper</footer></blockquote>', 'skipper'],
  ['a short sentence', '<p>It worked.</p>', 'It worked'],
  ['a heading', '<h2>The second boat</h2>', 'The second boat'],
  ['a heading whose id sounds like noise', '<h2 id="cookies-and-sharing">On board</h2>', 'On board'],
  ['a list that a sentence announces', `<p>In week 9 we used these:</p>${links('Tide table', 'Chart')}`, 'Chart'],
  ['the rest of a list', '<ul><li>In week 9 it rained.</li><li>Then snow</li></ul>', 'Then snow'],
  ['a plain list between paragraphs', '<ul><li>Rope</li><li>Lamp oil</li></ul>', 'Lamp oil'],
  [
    'a checklist',
    '<ul><li>In week 9 we must:</li><li><label><input type="checkbox"> Coil the ropes</label></li></ul>',
    'Coil',
  ],
  ['a caption', '<figure><img src="a.jpg" alt="Pier"><figcaption>The pier at dawn</figcaption></figure>', 'dawn'],
  ['a caption in a paragraph', `<figure><img src="a.jpg"><figcaption><p>${LEGEND}</p></figcaption></figure>`, 'dawn'],
  ['a caption known by its class', `<div><img src="a.jpg"><p class="imageCaption">${LEGEND}</p></div>`, 'dawn'],
])('%s stays in the main text', (_, markup, text) => {
  expect(byPolicies(article(markup)).on(text)).toBe('keep');
});

test('an amount between kept lines needs less of the model than a word does', () => {
  const body = article('<div><div>Crossing 25 minutes</div><div>Gallery</div></div>');
  const { on } = byPolicies(body, (text) => text.startsWith('In week') || 0.4);
  expect(['Crossing', 'Gallery'].map(on)).toEqual(['keep', 'doubt']);
});

test('a breadcrumb goes even if the model likes it', () => {
  const trail = '<div class="breadcrumbs"><a href="/">Harbour</a> / In week 3 of the timetable</div>';
  expect(byPolicies(article(trail), (text) => text.includes('In week')).on('Harbour /')).toBe('drop');
});

test('a formula with no text stays between its paragraphs', () => {
  const { analysis } = judged(
    article(
      '<p><mjx-container class="MathJax CtxtMenu_Attached_0" display="true" style="display:block"><svg></svg></mjx-container></p>',
    ),
  );
  expect(analysis.blocks).toHaveLength(8);
  expect(analysis.verdicts.map(({ decision }) => decision)).toEqual(Array(8).fill('keep'));
});

test.each([
  ['code in a footer', `${article()}<footer><pre>build 41</pre></footer>`, 'build 41'],
  ['a heading over dropped links', `${article()}<div><h2>Elsewhere</h2>${MENU}</div>`, 'Elsewhere'],
  ['related links between paragraphs', article(`<div class="related">${links('Old pier sold')}</div>`), 'pier sold'],
])('%s does not', (_, body, text) => {
  expect(byPolicies(body).on(text)).toBe('drop');
});

test('the standfirst, the byline and the price stay under the title', () => {
  const head = `<header><h1>${TITLE}</h1><p>A small crew has found a way to be on time in all weathers</p>
    <div class="byline">By A. Deckhand</div><div class="price">£4.50</div></header>`;
  const { on } = byPolicies(`<main>${head}<div>${prose(4)}</div></main>`);
  expect(['small crew', 'Deckhand', '£4.50'].map(on)).toEqual(['keep', 'keep', 'keep']);
});

test('a credit under a picture is only doubted', () => {
  const figure = '<figure><img src="a.jpg"><figcaption><p>Harbour archive</p></figcaption></figure>';
  expect(byPolicies(article(figure)).on('archive')).toBe('doubt');
});

test.each(['Written by', '作者：'])('the name under the label "%s" stays, and the job title does not', (label) => {
  const byline = `<div class="author"><div>${label}</div><div><img src="face.jpg"></div>
    <div>A. Deckhand</div><div>Senior editor</div></div>`;
  const { on } = byPolicies(`<main><header><h1>${TITLE}</h1>${byline}</header><div>${prose(4)}</div></main>`);
  expect([on('Deckhand'), on('Senior editor')]).toEqual(['keep', 'drop']);
});

test.each([
  ['on one line', (names) => `<div>${names.join('; ')}</div>`],
  ['one to a line', (names) => links(...names)],
])("a paper's authors stay, once, when they stand %s", (_, list) => {
  const shown = list(['A. Marsh 1', 'Bo van Dijk 2', '王海 1', 'C. Marsh 2']);
  const coauthors = ['Marsh, Ann', 'Bo van Dijk', '王海', 'Cy Marsh'];
  const body = `<div><h1>${TITLE}</h1><div>Metrics</div>${shown}<div>Write to Marsh</div></div><div>${prose(6)}</div>`;
  const { on } = byPolicies(body, undefined, { coauthors });
  expect(['A. Marsh', 'van Dijk', '王海', 'C. Marsh'].map(on)).toEqual(Array(4).fill('keep'));
  expect(on('Write to')).toBe('drop');
});

test.each([
  ['accesskey="p"', 'drop'],
  ['rel="prev"', 'drop'],
  ['', 'keep'],
])('a small table of links with [%s] beside the text gets %s', (attribute, decision) => {
  const table = `<table><tr><th>Back</th><th>On</th></tr>
    <tr><td><a href="/1" ${attribute}>Mooring</a></td><td><a href="/3">Fares</a></td></tr></table>`;
  expect(byPolicies(`${MENU}<div><h1>${TITLE}</h1>${prose(6)}${table}</div>`).on('Mooring')).toBe(decision);
});

test.each([
  ['plain', 'Next steps', 'doubt'],
  ['a link to itself', '<a href="#next">Next steps</a>', 'doubt'],
  ['a link to another page', '<a href="/next">Next steps</a>', 'keep'],
  ['a sentence', 'Next steps are planned for every pier on the island', 'keep'],
])('a kept heading that is %s, over a list that the model dropped', (_, heading, decision) => {
  const body = `${article()}<section><h2>${heading}</h2>${links('Mooring', 'Fares')}</section>`;
  expect(byPolicies(body, (text) => /^(?:In week|Next)/.test(text)).on('Next steps')).toBe(decision);
});

test('key points above the text need less of the model than a notice after it', () => {
  const points = '<div><ul><li>The ferry was on time on nine days out of every ten last year</li></ul></div>';
  const notice = '<div><div>Our reporters travel on the ferry at their own expense every day</div></div>';
  const body = `<h1>${TITLE}</h1><div>${points}</div><div>${prose(6)}</div><div>${notice}</div>`;
  const { on } = byPolicies(body, (text) => text.startsWith('In week') || 0.3);
  expect([on('nine days'), on('Our reporters')]).toEqual(['keep', 'doubt']);
});

test('a dialog is doubted if the model likes it; its links and a cookie notice never are', () => {
  const drawer =
    '<div role="dialog"><p>In week 9 the fabric was woven in Leeds.</p><p><a href="/9">In week 9 see our shops</a></p></div>';
  const notice = '<div role="dialog" class="cookie-notice"><p>In week 9 we began to track you.</p></div>';
  const { on } = byPolicies(article() + drawer + notice);
  expect(['woven', 'our shops', 'track you'].map(on)).toEqual(['doubt', 'drop', 'drop']);
});

test.each([
  ['Accept all', 'drop'],
  ['Run the example', 'keep'],
])('a part named for cookies, with the button "%s", gets %s though the model likes it', (button, decision) => {
  const part = `<section id="cookies"><p>In week 9 we set a cookie.</p><div><button>${button}</button></div></section>`;
  expect(byPolicies(article() + part).on('set a cookie')).toBe(decision);
});

test('a title in a trail of links does not bring the links with it', () => {
  const trail = `<nav><ul><li><a href="/">Front page</a></li><li><h1>${TITLE}</h1></li></ul></nav>`;
  expect(byPolicies(`${trail}<div>${prose(6)}</div>`).on('Front page')).toBe('drop');
});

describe('after an article', () => {
  const story = (title, date, from) =>
    `<div><h1 class="headline">${title}</h1><div>${date}</div>${prose(3, from)}</div>`;

  test('the next one, loaded by scrolling, is doubted', () => {
    const { on } = byPolicies(story(TITLE, '3 May 2024', 0) + story('The lighthouse is for sale', '1 May 2024', 3));
    expect([on('In week 1 '), on('In week 4 ')]).toEqual(['keep', 'doubt']);
  });

  test('a further section with an h1 stays, and so does the next post of a front page', () => {
    expect(byPolicies(story(TITLE, '3 May 2024', 0) + story('Our boats', 'Both are blue', 3)).on('In week 4 ')).toBe(
      'keep',
    );
    const front = story('Fares go up', '3 May 2024', 0) + story('The lighthouse is for sale', '1 May 2024', 3);
    expect(byPolicies(front).on('In week 4 ')).toBe('keep');
  });
});

test('a line that most cards keep is kept in all of them, and one that most lose is not', () => {
  const card = (at) =>
    `<div class="plan"><h2>In week ${at}</h2><div class="fare">Fare ${'ABC'[at - 11]}</div><div class="go">Choose ${'ABC'[at - 11]}</div></div>`;
  const body = `${article()}<div>${[11, 12, 13].map(card).join('')}</div>`;
  const { causeOn, on } = byPolicies(body, (text) => /^In week|Fare [AB]|Choose A/.test(text) || 0.3);
  expect([on('Fare C'), causeOn('Fare C'), on('Choose C')]).toEqual(['keep', 'cards', 'doubt']);
});

describe('a grid of priced goods', () => {
  const good = (at) =>
    `<li class="good"><a href="/p/${at}">Deck chair ${'ABCDEFGH'[at]}</a><div class="badge">In stock</div><div class="cost">€2${at}</div></li>`;
  const grid = `<ul>${Array.from({ length: 8 }, (_, at) => good(at)).join('')}</ul>`;
  const HEAD = `<h1>${TITLE}</h1>`;

  test('is not dropped where it opens the page, but its badges are', () => {
    const { on } = byPolicies(`${HEAD}<div>${grid}</div><div>${prose(4)}</div>`);
    expect(['Deck chair C', '€22', 'In stock'].map(on)).toEqual(['doubt', 'doubt', 'drop']);
  });

  test.each([
    ['below the text', `${HEAD}<div>${prose(4)}</div><div>${grid}</div>`, {}],
    ['in an article', `${HEAD}<div>${grid}</div><div>${prose(4)}</div>`, { article: 2 }],
  ])('is left to the model %s', (_, body, claims) => {
    expect(byPolicies(body, undefined, claims).on('Deck chair C')).toBe('drop');
  });
});

describe('a list of sources', () => {
  const list = '<ol><li><a href="https://tides.example/2019">Harbour tide tables</a></li></ol>';
  const after = '<h2>More to read</h2><p><a href="/ferries">Our ferries</a></p>';

  test.each(['<h2>References</h2>', '<p><b>Sources:</b></p>', '<h3>参考文献</h3>'])(
    'is not dropped under %s',
    (title) => {
      const { on } = byPolicies(
        `<main><h1>${TITLE}</h1><div>${prose(4)}</div></main><div>${title}${list}${after}</div>`,
      );
      expect(['Harbour tide', 'Our ferries'].map(on)).toEqual(['doubt', 'drop']);
    },
  );

  test.each([
    ['in a menu', `<div>${prose(4)}</div><nav><h2>References</h2>${list}</nav>`],
    ['before the text', `<div><h2>References</h2>${list}</div><div>${prose(4)}</div>`],
  ])('is left to the model %s', (_, body) => {
    expect(byPolicies(`<h1>${TITLE}</h1>${body}`).on('Harbour tide')).toBe('drop');
  });
});

test('a verdict records what decided it, and the higher claim wins', () => {
  const quote = '<blockquote><p>In week 9 we sailed.</p><p>The skipper</p><p>Click to expand...</p></blockquote>';
  const { on, causeOn } = byPolicies(article(`<h2>The second boat</h2>${quote}`));
  const texts = [TITLE, 'In week 1', 'The second boat', 'The skipper', 'Click to'];
  expect(texts.map(causeOn)).toEqual(['title', 'model', 'section', 'constructs', 'notices']);
  expect(on('Click to')).toBe('drop');
});

describe('an open dialog of prose', () => {
  const over = (attribute, text) =>
    byPolicies(`<div ${attribute}>${article()}</div><div role="dialog"><h2>Ticket 41</h2><p>${text}</p></div>`);
  const FAULT =
    'The ramp on the north pier sticks when the tide is low, and the crew must then lower it by hand, which takes a while.';

  test.each(['inert', 'aria-hidden="true"'])('stays over a page that is %s', (attribute) => {
    expect(['Ticket 41', 'The ramp'].map(over(attribute, FAULT).on)).toEqual(['keep', 'keep']);
  });

  test('goes over a page that is still in use, or if it is an offer', () => {
    expect(over('', FAULT).on('The ramp')).toBe('drop');
    expect(over('inert', `${FAULT} Subscribe to hear more.`).on('The ramp')).toBe('drop');
  });
});

test("a nearly empty page does not fall back on the site's own text", () => {
  const about = 'Harbour News has reported on the island and its boats since 1921, and is owned by its readers.';
  const body = `<header><p>Independent and local</p></header><div><h1>${TITLE}</h1></div><footer><p>${about}</p></footer>`;
  const { on } = byPolicies(body, (text) => (text === about ? 0.2 : 0.1));
  expect([TITLE, 'Independent', 'since 1921'].map(on)).toEqual(['keep', 'drop', 'drop']);
});

test.each([
  ['<aside>', '</aside>'],
  ['<div class="sidebar">', '</div>'],
])('a nearly empty article loses a %s that the model likes, and a longer one does not', (open, close) => {
  const margins = `${open}${prose(1, 40)}${close}<div class="footer">${prose(1, 50)}</div>`;
  const onMargin = (text) => byPolicies(`<article><h1>${TITLE}</h1>${text}</article>${margins}`).on('week 41');
  expect([onMargin('<p>More soon.</p>'), onMargin(prose(1))]).toEqual(['drop', 'keep']);
});

test('when the model likes nothing, density decides', () => {
  const { on, isUnsure } = byPolicies(`<nav>${MENU}</nav>${article()}<footer>${prose(1, 40)}</footer>`, () => false);
  expect(isUnsure).toBe(true);
  expect(['week 2', 'Routes', 'week 41'].map(on)).toEqual(['keep', 'drop', 'drop']);
});

test('long terms that the model rules out do not make it unsure of the text under the title', () => {
  const terms = `<div>${prose(60, 100).replaceAll('In week', 'In clause')}</div>`;
  const { on, isUnsure } = byPolicies(`<div><h1>${TITLE}</h1>${prose(3)}</div>${terms}`);
  expect([isUnsure, on('week 2'), on('clause 120')]).toEqual([false, 'keep', 'drop']);
});

test('a page of nothing but menus gets the warning', () => {
  const { result } = judged(`<nav>${MENU}</nav><footer>${MENU}</footer>`);
  expect(result.warnings.map(({ code }) => code)).toContain('unsure');
});
