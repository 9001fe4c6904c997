import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { resolveOutput } from '../../src/document/options.ts';
import { serialize } from '../../src/document/serialize/index.ts';
import { findFootnotes } from '../../src/page/footnotes.ts';
import { label } from '../../src/page/label/index.ts';
import { readPage } from '../../src/page/read.ts';
import { textIn } from '../../src/page/snapshot/query.ts';
import { ACTIONS, dateIn } from '../../src/page/thread/words.ts';
import { FORUMS } from '../score/forums/index.ts';
import { each, NAMES, POSTS, page, SAID, written } from './pages.ts';

const { document } = new JSDOM().window;

function postsIn(html) {
  document.documentElement.innerHTML = html;
  const { page, constructs } = readPage(document, {}, []);
  return constructs.threads.all.flatMap(({ posts }) =>
    posts.map((post) => ({
      ...post,
      text: post.body
        .map((node) => textIn(page, node))
        .join(' ')
        .trim(),
    })),
  );
}

/** Each of the widget's children, written with no scorer. */
function itemsOf(html) {
  document.body.innerHTML = `<div>${html}</div>`;
  const { page, constructs } = readPage(document.body.firstChild, {}, []);
  const sources = { page, constructs, footnotes: findFootnotes(page), baseUrl: '', texOf: undefined };
  const included = Uint8Array.from(page.nodes, ({ hidden }) => Number(!hidden));
  return page.root.children[0].children.flatMap((item) => {
    if (item.text !== null) return [];
    const tree = { type: 'root', children: label(sources, { included }, [], item).blocks };
    return serialize({ tree, metadata: { title: '', url: '' } }, resolveOutput({})).trim();
  });
}

test.each(FORUMS.filter(({ posts }) => posts.length > 2))(
  '$layout, with $shape, gives who said what',
  ({ html, posts }) => {
    const found = postsIn(html);
    // An opening that is built unlike the replies may be left to the scorer.
    const expected = posts.slice(Number(found.length < posts.length));
    expect(found.map(({ author }) => author)).toEqual(expected.map(({ name }) => name));
    for (const [at, { text }] of expected.entries())
      for (const line of text.split('\n')) expect(found[at].text).toContain(line);
  },
);

test.each([
  [
    'a heading over loose paragraphs',
    each(({ name, text, at }) => `<h4><a href="/users/${at}">${name}</a> 4 May 2024, 10:0${at}</h4><p>${text}</p>`),
  ],
  [
    'terms and definitions',
    `<dl>${each(({ name, text, at }) => `<dt class="comment-author"><a href="https://b${at}.test">${name}</a> said</dt><dd class="comment-body">${text}</dd><dd class="comment-footer">4 May 2024, 10:0${at}</dd>`)}</dl>`,
  ],
  [
    'a byline in one text',
    each(
      ({ name, text, at }) =>
        `<div class="comment"><p class="meta">Posted by ${name} on 4 May 2024, 10:0${at}</p><p>${text}</p></div>`,
    ),
  ],
  [
    'a signature line below',
    each(
      ({ name, text, at }) =>
        `<div class="c"><p>${text}</p><small>— <a href="/user/${at}">${name}</a>, 4 May 2024, 10:0${at}</small></div>`,
    ),
  ],
  [
    'one line for each message',
    each(
      ({ name, text, at }) =>
        `<div><time>4 May 2024, 10:0${at}</time> <span class="nick">${name}</span> <span class="said">${text}</span></div>`,
    ),
  ],
])('posts are found with %s', (_, main) => {
  expect(postsIn(page(main)).map(({ author, date, text }) => [author, date, text])).toEqual(
    POSTS.map(({ name, text, at }) => [name, `4 May 2024, 10:0${at}`, text]),
  );
});

describe('the author', () => {
  const authors = (main) => postsIn(page(main)).map(({ author }) => author);
  const post = (head, { text, at }, foot = '') =>
    `<div class="comment"><div class="head">${head} <time>4 May 2024, 10:0${at}</time></div><div class="said">${text}</div>${foot}</div>`;

  test('may be named in emoji', () => {
    const names = NAMES.with(2, '🦊🔥');
    expect(
      authors(each((one) => post(`<a href="/people/${one.at}">${names[one.at]}</a> <span>bought</span>`, one))),
    ).toEqual(names);
  });

  test('is not a button that leads a guest to the sign-in page', () => {
    const foot = '<div class="tools"><a href="/user/login?next=/t/4">Bookmark</a></div>';
    expect(authors(each((one) => post(`<span class="username">${one.name}</span>`, one, foot)))).toEqual(NAMES);
  });

  test('is a microdata name only where that names a person', () => {
    const named = (type, name) =>
      `<span itemscope itemtype="https://schema.org/${type}"><span itemprop="name">${name}</span></span>`;
    expect(
      authors(
        each((one) => post(`${named('Place', `Studio ${'ABCD'[one.at]}`)} <b>${named('Person', one.name)}</b>`, one)),
      ),
    ).toEqual(NAMES);
  });
});

test('an opening post is found by its link to a member, and an article is none', () => {
  const replies = `<ul>${each(({ name, text, at }) => `<li><div><a href="/member/${at}">${name}</a> 4 May 2024</div><p>${text}</p>`, POSTS.slice(1))}</ul>`;
  const opening = (href, text) =>
    `<div class="top"><div><a class="author" href="${href}">Ondine</a> 3 May 2024</div><div class="text">${text}</div></div>`;
  const authors = (main) => postsIn(page(main + replies)).map(({ author }) => author);
  expect(authors(opening('/member/0', SAID[0]))).toEqual(NAMES);
  expect(authors(opening('/staff/0', SAID[0]))).toEqual(NAMES.slice(1));
  expect(
    authors(
      opening(
        '/member/0',
        each(({ text }) => `<h2>Part</h2><p>${text}</p>`),
      ),
    ),
  ).toEqual(NAMES.slice(1));
});

test('a reply to an unsigned post is not given its words', () => {
  const item = ({ name, text, at }, replies = '') =>
    `<li class="c"><div>${name && `<a href="/u/${at}">${name}</a> <time>4 May 2024</time>`}</div><div class="said">${text}</div><ol>${replies}</ol></li>`;
  const [a, b, c, d] = POSTS;
  const found = postsIn(page(`<ol>${item(a)}${item({ ...b, name: '' }, item(c))}${item(d)}</ol>`));
  expect(found.map(({ author, text, depth }) => [author, text, depth])).toEqual(
    POSTS.map(({ name, text, at }) => [at === 1 ? '' : name, text, Number(at === 2)]),
  );
});

test('a body is not narrowed to the listing or the quotation that outweighs its words', () => {
  for (const inner of [
    '<pre class="sh">TEXT</pre>',
    '<div class="code"><pre>TEXT</pre></div>',
    '<blockquote class="q"><div class="w">TEXT</div></blockquote>',
  ]) {
    const main = each(
      ({ name, text, at }) =>
        `<div class="c"><div><a href="/u/${at}">${name}</a> 4 May 2024</div><div class="said"><p>${text}</p>${inner.replace('TEXT', `${name}()\n`.repeat(60))}</div></div>`,
    );
    expect(postsIn(page(main)).map(({ text }, at) => text.startsWith(SAID[at]))).toEqual([true, true, true, true]);
  }
});

test.each([
  'replied to <a href="/u/9">skipper</a>',
  '回复 <a href="/u/9">skipper</a>',
  '<a href="#c9">in reply to skipper</a>',
])('the addressee is read from %s', (words) => {
  const head = ({ name, at }) =>
    `<a href="/u/${at}">${name}</a> ${at === 2 ? words : ''} <time>4 May 2024</time> <a href="#f">Reply to ${name}</a>`;
  const found = postsIn(page(each((post) => `<div class="c"><div>${head(post)}</div><p>${post.text}</p></div>`)));
  expect(found.map(({ author, to }) => [author, to])).toEqual(
    NAMES.map((name, at) => [name, at === 2 ? 'skipper' : '']),
  );
});

test('a sentence that ends in the name of an action is no button', () => {
  expect(['回复 | 举报', '赞(3)', '👍 Like'].every((text) => ACTIONS.test(text))).toBe(true);
  expect(['感谢楼主分享', '我也支持', 'I like'].some((text) => ACTIONS.test(text))).toBe(false);
});

const TITLES = ['Raku for beginners', 'Glazes from wood ash', 'Choosing a first wheel', 'Why handles crack'];

test.each([
  [
    'teasers',
    ({ name, text, at }) =>
      `<article class="post"><h2><a href="/p/${at}">${TITLES[at]}</a></h2><div><a class="author" href="/u/${at}">${name}</a> <time>${at + 2} hours ago</time></div><p>${text}</p></article>`,
  ],
  [
    'a list of threads',
    ({ name, text, at }) =>
      `<div class="row"><div><a href="/t/${at}">${TITLES[at]}</a></div><p>${text}</p><div><a href="/u/${at}">${name}</a> ${at + 2} hours ago</div></div>`,
  ],
  [
    'products',
    ({ name, text, at }) =>
      `<div class="card"><a href="/p/${at}">${TITLES[at]}</a><div class="author">${name}</div><p>${text}</p><div class="score">4.${at}</div><div>Arrives ${at + 2} May</div></div>`,
  ],
  [
    'a changelog',
    ({ text, at }) => `<section><h2>1.${at}.0</h2><time>2024-05-0${at + 1}</time><ul><li>${text}</ul></section>`,
  ],
  [
    'signed releases',
    ({ name, text, at }) =>
      `<section><h2>1.${at}.0</h2><div><a href="/u/${at}">${name}</a> released this <time>${at + 2} days ago</time></div><div class="notes">${text}</div></section>`,
  ],
  [
    'questions and answers',
    ({ text, at }) =>
      `<div class="faq"><div class="question">${TITLES[at]}?</div><div class="answer">${text}</div></div>`,
  ],
  [
    'testimonials',
    ({ name, text }) => `<figure><p>${text}</p><figcaption class="author">${name}</figcaption></figure>`,
  ],
  [
    'a programme',
    ({ name, text, at }) =>
      `<div class="slot"><time>1${at}:00</time><h3>${TITLES[at]}</h3><div class="speaker">${name}</div><p>${text}</p></div>`,
  ],
  ['a table of accounts', ({ name, at }) => `<div data-role="${at % 2 ? 'user' : 'admin'}">${name}</div>`],
  ['an answer pasted into an article', ({ text }) => `<div data-message-author-role="assistant"><p>${text}</p></div>`],
  ['notices', ({ text, at }) => `<div class="message ${at % 2 ? 'error' : 'info'}">${text}</div>`],
])('no posts are found in %s', (_, render) => {
  expect(postsIn(page(each(render)))).toEqual([]);
});

test.each([
  ['answered Mar 4, 2021 at 9:12', 'Mar 4, 2021 at 9:12'],
  ['发表于 2024-5-9 08:15:02 来自手机', '2024-5-9 08:15:02'],
  ['昨天 21:40 浙江', '昨天 21:40'],
  ['» 11. Sep 2024, 21:06', '11. Sep 2024, 21:06'],
  ['Posted 20-May-24 3:17am', '20-May-24 3:17am'],
  ['about an hour ago', 'an hour ago'],
  ['Version 2.4.1 marks 30 items', ''],
])('the date in %j is %j', (text, date) => {
  expect(dateIn(text)).toBe(date);
});

describe('in a window', () => {
  const post = ({ name, text, at }) =>
    `<div><article><header><a href="/people/${at}">${name}</a> <time>2024-01-0${at + 1}</time></header><p>${text}</p><footer><button>Like</button> <a href="#">Reply</a></footer></article></div>`;

  test('a post is the same whichever others are drawn', () => {
    fc.assert(
      fc.property(fc.subarray(POSTS, { minLength: 2 }), (drawn) => {
        const expected = drawn.map(({ name, text, at }) => written([`**${name}** (2024-01-0${at + 1})`], [], [text]));
        expect(itemsOf(each(post, drawn))).toEqual(expected);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('one turn with a role is enough', () => {
    const turn = `<div><div data-message-author-role="assistant"><p>${SAID[0]}</p></div><button>Regenerate</button></div>`;
    expect(itemsOf(turn)).toEqual([written(['**assistant**'])]);
  });

  test('a reply keeps a stated level, though its parent is not drawn', () => {
    const items = itemsOf(each(post, POSTS.slice(0, 2)).replaceAll('<div>', '<div aria-level="3">'));
    expect(items.map((item) => item.slice(0, 6))).toEqual(['> > **', '> > **']);
  });
});
