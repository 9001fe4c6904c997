import { describe, expect, test } from 'vitest';
import { article, byRules, judged, links, MENU, prose, TITLE } from './pages.ts';

const LEGEND = 'The north pier at dawn, with the old boat on the left and the new one behind it';

test.each([
  ['code', '<pre><code>sail --at 7</code></pre>', 'sail --at'],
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
  expect(byRules(article(markup)).on(text)).toBe('keep');
});

test('a paragraph stays when it is set like the others, in a section of its own', () => {
  const section = (content) => `<div class="part">${content}</div>`;
  const body = `<main><h1>${TITLE}</h1>${[prose(2), '<p>Ask the purser for a refund.</p>', prose(2, 2)].map(section).join('')}</main>`;
  expect(byRules(body).on('refund')).toBe('keep');
});

test('a figure between kept lines needs less of the model than a word does', () => {
  const body = article('<div><div>Crossing 25 minutes</div><div>Gallery</div></div>');
  const { on } = byRules(body, (text) => text.startsWith('In week') || 0.4);
  expect(['Crossing', 'Gallery'].map(on)).toEqual(['keep', 'doubt']);
});

test('a breadcrumb goes even if the model likes it', () => {
  const trail = '<div class="breadcrumbs"><a href="/">Harbour</a> / In week 3 of the timetable</div>';
  expect(byRules(article(trail), (text) => text.includes('In week')).on('Harbour /')).toBe('drop');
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
  expect(byRules(body).on(text)).toBe('drop');
});

test('the standfirst, the byline and the price stay under the title', () => {
  const head = `<header><h1>${TITLE}</h1><p>A small crew has found a way to be on time in all weathers</p>
    <div class="byline">By A. Deckhand</div><div class="price">£4.50</div></header>`;
  const { on } = byRules(`<main>${head}<div>${prose(4)}</div></main>`);
  expect(['small crew', 'Deckhand', '£4.50'].map(on)).toEqual(['keep', 'keep', 'keep']);
});

test('a credit under a picture is only doubted', () => {
  const figure = '<figure><img src="a.jpg"><figcaption><p>Harbour archive</p></figcaption></figure>';
  expect(byRules(article(figure)).on('archive')).toBe('doubt');
});

test.each(['Written by', '作者：'])('the name under the label "%s" stays, and the job title does not', (label) => {
  const byline = `<div class="author"><div>${label}</div><div><img src="face.jpg"></div>
    <div>A. Deckhand</div><div>Senior editor</div></div>`;
  const { on } = byRules(`<main><header><h1>${TITLE}</h1>${byline}</header><div>${prose(4)}</div></main>`);
  expect([on('Deckhand'), on('Senior editor')]).toEqual(['keep', 'drop']);
});

describe('a list in a column beside the text', () => {
  const beside = (items) =>
    byRules(`${MENU}<main><aside><h2>You need</h2><ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul></aside>
      <div><h1>${TITLE}</h1>${prose(5)}</div></main>`);

  test.each([
    [['250 g oats', '1 ½ cups of milk', '2 tbsp honey', 'Salt, to taste']],
    [['燕麦 250克', '牛奶 300 毫升', '蜂蜜 2大勺', '盐少许']],
  ])('stays whole, with its heading, if it gives amounts: %s', (items) => {
    expect(['You need', ...items].map(beside(items).on)).toEqual(Array(5).fill('keep'));
  });

  test('goes if its numbers count anything else', () => {
    expect(beside(['12 guides', '3 galleries', '40 letters', '5 models']).on('galleries')).toBe('drop');
  });
});

test.each([
  ['on one line', (names) => `<div>${names.join('; ')}</div>`],
  ['one to a line', (names) => links(...names)],
])("a paper's authors stay, once, when they stand %s", (_, list) => {
  const shown = list(['A. Marsh 1', 'Bo van Dijk 2', '王海 1', 'C. Marsh 2']);
  const coauthors = ['Marsh, Ann', 'Bo van Dijk', '王海', 'Cy Marsh'];
  const body = `<div><h1>${TITLE}</h1><div>Metrics</div>${shown}<div>Write to Marsh</div></div><div>${prose(6)}</div>`;
  const { on } = byRules(body, undefined, { coauthors });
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
  expect(byRules(`${MENU}<div><h1>${TITLE}</h1>${prose(6)}${table}</div>`).on('Mooring')).toBe(decision);
});

test.each([
  ['plain', 'Next steps', ['doubt', 'doubt']],
  ['a link to itself', '<a href="#next">Next steps</a>', ['doubt', 'doubt']],
  ['a link to another page', '<a href="/next">Next steps</a>', ['keep', 'drop']],
])('a kept heading that is %s, over a list that the model dropped', (_, heading, decisions) => {
  const body = `${article()}<section><h2>${heading}</h2>${links('Mooring', 'Fares')}</section>`;
  const { on } = byRules(body, (text) => /^(?:In week|Next)/.test(text));
  expect([on('Next steps'), on('Mooring')]).toEqual(decisions);
});

test('key points above the text need less of the model than a notice after it', () => {
  const points = '<div><ul><li>The ferry was on time on nine days out of every ten last year</li></ul></div>';
  const notice = '<div><div>Our reporters travel on the ferry at their own expense every day</div></div>';
  const body = `<h1>${TITLE}</h1><div>${points}</div><div>${prose(6)}</div><div>${notice}</div>`;
  const { on } = byRules(body, (text) => text.startsWith('In week') || 0.3);
  expect([on('nine days'), on('Our reporters')]).toEqual(['keep', 'doubt']);
});

test('a dialog is doubted if the model likes it; its links and a cookie notice never are', () => {
  const drawer =
    '<div role="dialog"><p>In week 9 the fabric was woven in Leeds.</p><p><a href="/9">In week 9 see our shops</a></p></div>';
  const notice = '<div role="dialog" class="cookie-notice"><p>In week 9 we began to track you.</p></div>';
  const { on } = byRules(article() + drawer + notice);
  expect(['woven', 'our shops', 'track you'].map(on)).toEqual(['doubt', 'drop', 'drop']);
});

test.each([
  ['Accept all', 'drop'],
  ['Run the example', 'keep'],
])('a part named for cookies, with the button "%s", gets %s though the model likes it', (button, decision) => {
  const part = `<section id="cookies"><p>In week 9 we set a cookie.</p><div><button>${button}</button></div></section>`;
  expect(byRules(article() + part).on('set a cookie')).toBe(decision);
});

test('on a hard page with a short result, a faint menu is doubted; a footer never is', () => {
  const body = `${article()}<nav><a href="/a">Routes to the islands</a></nav><footer>Run by the harbour trust</footer>`;
  const hard = byRules(body, (text) => (text.startsWith('In week') ? 0.55 : 0.08));
  expect([hard.on('islands'), hard.on('harbour trust')]).toEqual(['doubt', 'drop']);
  expect(byRules(body, (text) => text.startsWith('In week') || 0.08).on('islands')).toBe('drop');
});

test('a title in a trail of links does not bring the links with it', () => {
  const trail = `<nav><ul><li><a href="/">Front page</a></li><li><h1>${TITLE}</h1></li></ul></nav>`;
  expect(byRules(`${trail}<div>${prose(6)}</div>`).on('Front page')).toBe('drop');
});

describe('after an article', () => {
  const headlines = Array.from({ length: 10 }, (_, at) => `<h4><a href="/${at}">Other news number ${at}</a></h4>`);
  const teasers = Array.from({ length: 24 }, (_, at) => prose(1, at + 10).replace('In week', 'Teaser')).join('');
  const middling = (text) => text.startsWith('In week') || (text.startsWith('Teaser') && 0.45);

  test('middling teasers past a run of links are doubted', () => {
    const body = `<article><h1>${TITLE}</h1>${prose(3)}</article><div>${headlines.join('<hr>')}</div><div>${teasers}</div>`;
    expect(byRules(body, middling).on('Teaser')).toBe('doubt');
    expect(byRules(body, middling, { shop: 1 }).on('Teaser')).toBe('keep');

    const likelier = (text) => text.startsWith('In week') || (text.startsWith('Teaser') && 0.57);
    const linked = body.replace(teasers, teasers.replaceAll('</p>', ' <a href="/on">More</a></p>'));
    expect([byRules(body, likelier).on('Teaser'), byRules(linked, likelier).on('Teaser')]).toEqual(['keep', 'doubt']);
  });

  const story = (title, date, from) =>
    `<div><h1 class="headline">${title}</h1><div>${date}</div>${prose(3, from)}</div>`;

  test('the next one, loaded by scrolling, is doubted', () => {
    const { on } = byRules(story(TITLE, '3 May 2024', 0) + story('The lighthouse is for sale', '1 May 2024', 3));
    expect([on('In week 1 '), on('In week 4 ')]).toEqual(['keep', 'doubt']);
  });

  test('a further section with an h1 stays, and so does the next post of a front page', () => {
    expect(byRules(story(TITLE, '3 May 2024', 0) + story('Our boats', 'Both are blue', 3)).on('In week 4 ')).toBe(
      'keep',
    );
    const front = story('Fares go up', '3 May 2024', 0) + story('The lighthouse is for sale', '1 May 2024', 3);
    expect(byRules(front).on('In week 4 ')).toBe('keep');
  });
});

test('the terse lines of a manual are doubted, not dropped', () => {
  const members = '<section><h2>Members</h2><div><a href="/sail"><code>sail</code></a></div></section>';
  expect(byRules(`<nav>${MENU}</nav><main><h1>${TITLE}</h1><div>${prose(2)}</div>${members}</main>`).on('sail')).toBe(
    'doubt',
  );
});

describe('a thread', () => {
  const post = (
    name,
    body,
  ) => `<div class="post"><div class="who"><div class="username">${name}</div><div>Posts: 12</div></div>
    <div class="when">3 May 2025</div><div class="text">${body}</div><div class="signature">Fair winds to ${name}</div></div>`;
  const posts = post('skipper', prose(2)) + post('bosun', prose(1, 2)) + post('purser', '<p>Same here</p>');
  const thread = `<h1>${TITLE}</h1><div>${posts}</div><p>Users browsing this forum: 14 guests</p>`;

  test('keeps every post, however short, with its author', () => {
    expect(['skipper', 'bosun', 'purser', 'Same here'].map(byRules(thread).on)).toEqual(Array(4).fill('keep'));
  });

  test('finds authors whose counters are marked up like their names', () => {
    const post = (name, at) => `<div><div class="card-user-info"><div class="card-part-name">${name}</div>
      <div class="card-part-user-details">${at + 4} posts</div></div><div>${prose(1, at)}</div></div>`;
    const names = ['skipper', 'bosun', 'purser'];
    const { on } = byRules(`<h1>${TITLE}</h1><div>${names.map(post).join('')}</div>`);
    expect(names.map(on)).toEqual(['keep', 'keep', 'keep']);
  });

  test.each([
    [
      'a date',
      (name, at) => `<h2><a href="#${at}">2025-05-0${at + 1} 07:15</a></h2><dl><dt>${name}</dt><dd>Deck crew</dd></dl>`,
    ],
    [
      'a row of counters',
      (name, at) =>
        `<div class="who"><div>${name}</div><div class="author-stats">Posts: ${at + 7} Thanks: 2</div></div>`,
    ],
  ])('keeps the bare names in posts that are headed by %s', (_, head) => {
    const names = ['skipper', 'bosun', 'purser'];
    const posts = names.map(
      (name, at) => `<div class="p">${head(name, at)}<div class="text">${prose(2, 2 * at)}</div></div>`,
    );
    const { on } = byRules(`<h1>${TITLE}</h1><div>${posts.join('')}</div>`, undefined, { discussion: 1 });
    expect(names.map(on)).toEqual(['keep', 'keep', 'keep']);
    expect([on('Deck crew'), on('Posts: 8')]).not.toContain('keep');
  });

  test('drops the prompt to unfold a quotation', () => {
    const quote = '<blockquote><div>In week 9 it was late.</div><div><a>Click to expand...</a></div></blockquote>';
    const { on } = byRules(thread.replace('<p>Same here', `${quote}<p>Same here`));
    expect([on('was late'), on('Click to')]).toEqual(['keep', 'drop']);
  });

  test('doubts dates, and drops counters, signatures and what follows the last post', () => {
    const { on } = byRules(thread, (text) => /^(?:In week|Posts|Fair)/.test(text));
    expect(['3 May', 'Posts: 12', 'Fair winds', 'Users browsing'].map(on)).toEqual(['doubt', 'drop', 'drop', 'drop']);
  });

  test('does not drop a closing note beside its posts', () => {
    const note = '<p>This topic was closed after the timetable changed, and the new one has a thread of its own.</p>';
    expect(byRules(`<h1>${TITLE}</h1><div>${posts}${note}</div>`).on('was closed')).toBe('doubt');
  });

  test('only doubts the form for a reply, with its house rules', () => {
    const form = '<div><h3>Your answer</h3><p>In week 9 we ask you to be civil.</p><textarea></textarea></div>';
    const { on } = byRules(`${article()}${form}`);
    expect([on('be civil'), on('In week 6')]).toEqual(['doubt', 'keep']);
  });

  test('only doubts a notice above its title', () => {
    expect(byRules(`<div class="notice-board">${prose(3, 40)}</div>${thread}`).on('week 41')).toBe('doubt');
  });

  describe('whose replies have only a date to mark them', () => {
    const reply = (text, at) =>
      `<div class="r"><div class="a">水手${'甲乙丙'[at]}</div><div class="b">${at + 2} 小时前</div><div class="c">${text}</div></div>`;
    const replies = [
      '我每天都坐这班船，今年一次也没有晚点过。',
      '雾大的时候船长会提前十分钟出发，大家别迟到。',
      '同意',
    ].map(reply);
    const page = `<h1>${TITLE}</h1><div class="topic">${prose(6)}</div><div>${replies.join('')}</div>`;

    test('keeps them and their authors where the page says that it is a discussion', () => {
      const { on } = byRules(page, undefined, { discussion: 1 });
      expect(['我每天', '同意', '水手丙', '4 小时前'].map(on)).toEqual(['keep', 'keep', 'keep', 'doubt']);
    });

    test('leaves them to the model elsewhere', () => {
      expect(byRules(page).on('我每天')).toBe('drop');
    });
  });

  describe('laid out in table rows, with replies of a few characters', () => {
    const post = (
      text,
      at,
    ) => `<table><tr><td class="who"><div><a href="/member/${at}">水手${'甲乙丙丁戊'[at]}</a></div>
      <div class="count">${at + 7} 枚</div></td><td class="main"><div class="when">发表于 2025-5-${at + 1}</div><div class="said">${text}</div></td></tr>
      <tr><td><div>请遵守论坛规则，严禁恶意灌水，回复没有意义的内容将被扣分或者禁言处理。</div></td></tr></table>`;
    const texts = ['晚班船最近总是晚点，有人知道是什么原因吗？', '雾太大，船开得慢', '同问', '谢谢', '谢谢'];
    const page = `<h1>${TITLE}</h1>${texts.map((text, at) => `<div>${post(text, at)}</div>`).join('')}`;
    const judgeAll = (likes) => byRules(page, likes, { discussion: 1 });

    test('keeps every reply, even one that repeats another', () => {
      const { on, onLast } = judgeAll((text) => text.startsWith('晚班'));
      expect([on('雾太大'), on('同问'), onLast('谢谢'), on('水手戊')]).toEqual(Array(4).fill('keep'));
    });

    test('drops the counters and the notice under each post, though the model likes them', () => {
      expect(['8 枚', '请遵守'].map(judgeAll(() => true).on)).toEqual(['drop', 'drop']);
    });
  });

  test("only doubts the site's rules after its last post", () => {
    const rules = `<section class="house"><div>In week 9 the rules of this board changed, and members must read them.</div></section>`;
    expect(byRules(thread + rules, undefined, { discussion: 1 }).on('rules of this')).toBe('doubt');
  });

  test('only doubts a long quotation of an earlier post', () => {
    const quoting = post('bosun', `<blockquote>${prose(2)}</blockquote>${prose(1, 2)}`);
    const { on, onLast } = byRules(`<h1>${TITLE}</h1><div>${post('skipper', prose(2))}${quoting}</div>`);
    expect([on('week 2'), onLast('week 2'), on('week 3')]).toEqual(['keep', 'doubt', 'keep']);
  });

  test.each([
    ['in quotations', (said) => `<blockquote>${said}</blockquote>`, 0],
    ['with no mark', (said) => said, 5],
  ])('keeps a paragraph that two replies repeat %s', (_, repeat, others) => {
    const said = '<p>The late boat will leave from the north pier from June, and season tickets stay valid on it.</p>';
    const answer = post('skipper', said).replace('class="text"', 'class="staff"');
    const texts = [repeat(said), repeat(said), ...Array(others).fill('')];
    const replies = texts.map((text, at) => post(`hand${at}`, text + prose(1, at)));
    const page = `<h1>${TITLE}</h1><div>${post('bosun', prose(3, 20))}${answer}${replies.join('')}</div>`;
    expect(byRules(page, (text) => text.length > 60).on('season tickets')).toBe('keep');
  });

  test('is seen behind a long cookie notice that the model likes', () => {
    const notice = `<div role="dialog" class="cookie">${prose(9, 60)}</div>`;
    expect(byRules(thread + notice).on('Same here')).toBe('keep');
  });

  test('is not seen in a list of other threads', () => {
    const row = (at) => `<div><div><a href="/t/${at}">Does the late boat run on public holidays, part ${at}</a></div>
      <div>Asked by a passenger who has waited long</div><div>${at} May 2025</div></div>`;
    const page = `${article()}<div>${[1, 2, 3].map(row).join('')}</div>`;
    expect(byRules(page, undefined, { discussion: 1 }).on('Asked by')).toBe('drop');
  });

  test('may be marked up as comments, unless they follow an article', () => {
    const comments = `<div class="comments"><p>I take that boat every day, and it has not been late once this year.</p></div>`;
    const lead = `<h1>${TITLE}</h1><p>In week 1, a link.</p>`;
    const smallPrint = `<div>${'Small print about the site, set in grey. '.repeat(3)}</div>`;
    expect(byRules(lead + comments + smallPrint).on('every day')).toBe('keep');
    expect(byRules(article() + comments).on('every day')).toBe('drop');
  });
});

test('a list of books is not stripped as a thread would be', () => {
  const book = (title, at) =>
    `<div class="book"><div class="name">${title}</div><div class="author">Writer ${at}</div><div class="about">${prose(1, at)}</div></div>`;
  const books = ['Knots for the new sailor', 'A short history of ferries'].map(book).join('');
  expect(byRules(`<h1>${TITLE}</h1><div>${books}</div>`, () => true).on('short history')).toBe('keep');
});

test('a catalogue keeps the short lines of its entries, though each has an author and some prose', () => {
  const entry = (at) => `<div class="book"><div class="name">The tide mill, volume ${at} of the harbour stories</div>
    <div class="author">Writer ${at}</div><div class="rating">4.${at} average from ${at}20 ratings</div>
    <div class="about">A story of boats and of the ${'nets sails ropes'.split(' ')[at]} that people mended</div></div>`;
  const { on } = byRules(`<h1>${TITLE}</h1><div>${[0, 1, 2].map(entry).join('')}</div>`, () => true);
  expect(['volume 1', '4.2 average'].map(on)).toEqual(['keep', 'keep']);
});

test("a product's reviews are not taken for the posts of a thread", () => {
  const reviews = `<div class="comments"><p>I have worn this coat on deck every day, and it has not let in a drop this year.</p></div>`;
  const page = `<h1>${TITLE}</h1><p>In week 1, a coat.</p>${reviews}<div>${'Small print, set in grey. '.repeat(5)}</div>`;
  expect([{}, { product: 1 }].map((claims) => byRules(page, undefined, claims).on('every day'))).toEqual([
    'keep',
    'drop',
  ]);
});

describe('a grid of goods that the model passed over', () => {
  const card = (_, at) => `<li><img src="${at}.jpg" alt=""><div><a href="/${at}">Deck coat ${at}</a></div>
    <div>New in</div><div>$${at}9</div><div><button>Add to basket</button></div></li>`;
  const grid = `<ul>${Array.from({ length: 8 }, card).join('')}</ul>`;
  const text = `<div><h1>${TITLE}</h1>${prose(6)}</div>`;

  test('is doubted where it opens the page, without its badges and buttons', () => {
    const { on } = byRules(grid + text);
    expect(['Deck coat 3', '$39', 'New in', 'Add to basket'].map(on)).toEqual(['doubt', 'doubt', 'drop', 'drop']);
  });

  test('is doubted beside a sidebar of filters, without pictures, and when a few goods were kept', () => {
    const bare = `<div class="with-sidebar">${grid.replace(/<img[^>]*>/g, '')}</div>`;
    const { on } = byRules(bare + text, (line) => /^In week|coat 1/.test(line));
    expect(['Deck coat 1', 'Deck coat 7'].map(on)).toEqual(['keep', 'doubt']);
  });

  test('is doubted on a long category page that declares its goods as products', () => {
    const long = `<ul>${Array.from({ length: 16 }, card).join('')}</ul>`;
    expect(byRules(long + text, undefined, { product: 1 }).on('Deck coat 3')).toBe('doubt');
    expect(byRules(long + text, undefined, { product: 1, shop: 2 }).on('Deck coat 3')).toBe('drop');
  });

  test("goes after a text, and on a product's page", () => {
    expect(byRules(text + grid).on('Deck coat 3')).toBe('drop');
    expect(byRules(grid + text, undefined, { product: 1 }).on('Deck coat 3')).toBe('drop');
  });
});

test('when the model likes nothing, density decides', () => {
  const { on, isUnsure } = byRules(`<nav>${MENU}</nav>${article()}<footer>${prose(1, 40)}</footer>`, () => false);
  expect(isUnsure).toBe(true);
  expect(['week 2', 'Routes', 'week 41'].map(on)).toEqual(['keep', 'drop', 'drop']);
});

test('a page of nothing but menus gets the warning', () => {
  const { result } = judged(`<nav>${MENU}</nav><footer>${MENU}</footer>`);
  expect(result.warnings.map(({ code }) => code)).toContain('unsure');
});
