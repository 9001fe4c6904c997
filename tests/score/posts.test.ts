import { expect, test } from 'vitest';
import { byRules, MENU, prose, TITLE } from './pages.ts';

const NAMES = ['skipper', 'bosun', 'purser'];
const DISCUSSION = { discussion: 1 };

const post = (name, at, { text = prose(1, at), after = '' } = {}) =>
  `<div class="post"><div class="username">${name}</div><div class="when">${at + 2} hours ago</div>
  <div class="text">${text}</div>${after}</div>`;
const thread = (parts = {}) =>
  `<h1>${TITLE}</h1><div>${NAMES.map((name, at) => post(name, at, parts[name])).join('')}</div>`;

test('an answer folded in under a post stays, however short', () => {
  const after = `<ul><li><div class="said"><a href="/home?id=9">水手9号</a>：那天我也在2号窗口</div><div>3 小时前</div></li></ul>`;
  const { on } = byRules(
    thread({ bosun: { after }, purser: { after: after.replace('2号窗口', '船上') } }),
    undefined,
    DISCUSSION,
  );
  expect([on('2号窗口'), on('也在船上')]).toEqual(['keep', 'keep']);
});

test('a table of the members who rated a post is doubted, and a poll is not', () => {
  const table = (cell) =>
    `<table><tr><th>Choice</th><th>Votes</th></tr>${[1, 2, 3].map((at) => `<tr><td>${cell(at)}</td><td>+${at}</td></tr>`).join('')}</table>`;
  const after = table((at) => `<a href="/rater/${at}">rater${at}</a>`) + table((at) => `Boat ${at}`);
  const { on } = byRules(thread({ skipper: { after } }), (text) => /^In week|^Choice/.test(text), DISCUSSION);
  expect([on('rater1'), on('Boat 1')]).toEqual(['doubt', 'keep']);
});

test('a post whose name is not marked like the others keeps it', () => {
  const guest = post('guest41', 3, { text: 'Same here' }).replace(
    '<div class="username">guest41',
    '<div class="username"><b></b>guest41 and a long motto that makes this line too long to pass for a name',
  );
  const { on } = byRules(thread().replace(/<\/div>$/, `${guest}</div>`), undefined, DISCUSSION);
  expect([on('guest41'), on('Same here')]).toEqual(['keep', 'keep']);
});

test('where the model keeps most comments, the terse ones are not taken for furniture', () => {
  const terse = ['Agreed', 'Thanks'].map((text, at) => post(`hand${at}`, at, { text: `<p>${text}</p>` })).join('');
  const comments = NAMES.map((name, at) => post(name, at + 20, { text: `<p>In week ${name}</p>` })).join('');
  const { on } = byRules(`<h1>${TITLE}</h1><div>${prose(6)}</div><div>${comments}${terse}</div>`);
  expect(['In week bosun', 'Agreed', 'hand1'].map(on)).toEqual(['keep', 'keep', 'keep']);
});

test("an article's byline and the note on its author are not two posts", () => {
  const plan = (name) => `<section><h2>${name}</h2><h3>Monthly price</h3>${prose(1, name.length)}</section>`;
  const page = `<header><h1>${TITLE}</h1><div class="author">Ann Weir</div>${prose(1, 30)}</header>
    <main>${['Deck', 'Cabin', 'Saloon'].map(plan).join('')}<div class="author">Ann Weir</div></main>`;
  expect(byRules(page).onLast('Monthly price')).toBe('keep');
});

test('cards alone show that a page is a thread', () => {
  const card = (name, at) =>
    `<div class="t"><div class="l"><b>${name}</b><br>Joined: 1${at} Mar 2005<br>Posts: ${at}34</div>
    <div class="r">${at ? 'Same here'.repeat(at) : ''}${prose(1, at)}</div><div class="f">Posted at 7:2${at}</div></div>`;
  expect(NAMES.map(byRules(`<h1>${TITLE}</h1>${NAMES.map(card).join('')}`).on)).toEqual(['keep', 'keep', 'keep']);
});

test('a forum inside a site is known by the markup around it', () => {
  const replies = NAMES.map((name, at) => post(name, at, { text: `I saw the ${name} take the early boat` })).join('');
  const page = (name) =>
    `<nav><a href="/">Home</a></nav><div id="${name}"><h1>${TITLE}</h1><div>${prose(4)}</div><div>${replies}</div></div>`;
  expect(['site-forums', 'story'].map((name) => byRules(page(name)).on('saw the bosun'))).toEqual(['keep', 'drop']);
});

test('a name is preferred to a rank that is marked like one', () => {
  const ranked = (name, at) =>
    post(name, at).replace(
      '<div class="when"',
      `<p class="user-info">${at ? 'Deck hand' : 'Mate'}</p><div class="when"`,
    );
  const names = [...NAMES, '131359'];
  const { on } = byRules(`<h1>${TITLE}</h1><div>${names.map(ranked).join('')}</div>`, undefined, DISCUSSION);
  expect([...names, 'Deck hand'].map((text) => on(text) === 'keep')).toEqual([true, true, true, true, false]);
});

test('two replies are found beside a longer list of other threads', () => {
  const reply = (name, at) =>
    `<div class="r"><div>${name}</div><div>${at + 2} hours ago</div><div class="c">The ${name} says it is the fog</div></div>`;
  const other = (at) => `<dl><dt><a href="/t/${at}">Does the late boat run on holiday ${at}</a></dt>
    <dd>Passenger ${at} has waited long for an answer</dd><dd class="day">${at} May 2025</dd></dl>`;
  const page = `<h1>${TITLE}</h1><div>${prose(2)}</div><div>${NAMES.slice(1).map(reply).join('')}</div><div>${[1, 2, 3, 4].map(other).join('')}</div>`;
  expect(['bosun says', 'purser says', 'Passenger 1'].map(byRules(page, undefined, DISCUSSION).on)).toEqual([
    'keep',
    'keep',
    'drop',
  ]);
});

test('a line that dates the opening post is no signature, whatever its class', () => {
  const byline =
    '<div class="signature"><div>Posted by <a href="/users/7">skipper</a> on 3 May 2025, 14:57</div></div>';
  expect(
    byRules(`${MENU}<div><h1>${TITLE}</h1>${byline}<div>${prose(2)}</div></div>`, undefined, DISCUSSION).on('skipper'),
  ).toBe('keep');
});

test('a name that is a heading stays without the card under it', () => {
  const carded = (name, at) =>
    post(name, at).replace(
      `<div class="username">${name}</div>`,
      `<div><h4 class="username">${name}</h4><dl><dt>Joined</dt><dd>201${at}</dd></dl></div>`,
    );
  const { on } = byRules(`<h1>${TITLE}</h1><div>${NAMES.map(carded).join('')}</div>`, undefined, DISCUSSION);
  expect([...NAMES, 'Joined'].map(on)).toEqual(['keep', 'keep', 'keep', 'drop']);
});

test('text that several posts have in one place beside their bodies is doubted, unless the model is sure of it', () => {
  const motto = (name) => ({
    after: `<div class="m">Fair winds and a following sea to all who sail with the ${name} this year</div>`,
  });
  const page = thread({ skipper: motto('skipper'), bosun: motto('bosun') });
  const onMotto = (score) =>
    byRules(page, (text) => text.startsWith('In week') || (text.startsWith('Fair') && score), DISCUSSION).on(
      'Fair winds',
    );
  expect([onMotto(0.7), onMotto(0.9)]).toEqual(['doubt', 'keep']);
});

test('times and buttons to reply with show a thread, and times alone do not', () => {
  const entry = (actions) => (name, at) =>
    `<div class="e"><div class="a">${name}</div><div class="b">3 May 2025, 1${at}:00</div><div class="c">${prose(1, at)}</div>${actions}</div>`;
  const onTime = (actions) =>
    byRules(`<h1>${TITLE}</h1><div>${NAMES.map(entry(actions)).join('')}</div>`, () => true).on('11:00');
  expect([onTime('<div><a href="#">Reply</a></div>'), onTime('')]).toEqual(['doubt', 'keep']);
});

test('a name stays that only opens a line about its owner', () => {
  const answer = (
    name,
    at,
  ) => `<div class="e"><div class="a"><a href="/z/${at}">${name}</a> knows about: tides, fog and the north pier</div>
    <div class="c">${prose(1, at)}</div><div class="b">3 May 2025, 1${at}:00</div></div>`;
  const { on } = byRules(`<h1>${TITLE}</h1><div>${NAMES.map(answer).join('')}</div>`, undefined, DISCUSSION);
  expect(NAMES.map(on)).toEqual(['keep', 'keep', 'keep']);
});

test('articles that follow one another keep their standfirsts', () => {
  const story = (name, at) => `<article><div class="author">${name}</div><div>3 May 2025, 1${at}:00</div>
    <div class="lead">The ${name} explains why the evening boat has been late so often this spring</div><div class="text">${prose(2, 2 * at)}</div></article>`;
  const { on } = byRules(
    `<h1>${TITLE}</h1><div>${NAMES.map(story).join('')}</div>`,
    (text) => text.startsWith('In week') || (text.includes('explains') && 0.7),
  );
  expect(on('bosun explains')).toBe('keep');
});
