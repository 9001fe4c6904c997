import { expect, test } from 'vitest';
import { article, byPolicies, prose, TITLE } from './pages.ts';

const post = (
  name,
  body,
  at,
) => `<div class="post"><div class="who"><div class="username">${name}</div><div>Posts: 1${at}</div></div>
  <div class="when">3 May 2025, 09:1${at}</div><div class="text">${body}</div><div class="signature">Fair winds to ${name}</div></div>`;
const thread = (...bodies) =>
  `<div>${bodies.map((body, at) => post(['skipper', 'bosun', 'purser'][at], body, at)).join('')}</div>`;
const HEAD = `<h1>${TITLE}</h1>`;
const REMARKS = [
  'I take that boat every day, and it has not been late once this year.',
  'The fog horn woke us twice.',
  'Same here',
];
const remarks = thread(...REMARKS.map((text) => `<p>${text}</p>`));

test('a thread keeps every post with its author, and drops counters and signatures that the model likes', () => {
  const { on } = byPolicies(HEAD + thread(prose(2), prose(1, 2), '<p>Same here</p>'), (text) =>
    /^(?:In week|Posts|Fair)/.test(text),
  );
  expect(['skipper', 'purser', 'Same here'].map(on)).toEqual(['keep', 'keep', 'keep']);
  expect(['Posts: 11', 'Fair winds'].map(on)).toEqual(['drop', 'drop']);
});

test.each([
  [0.95, 'keep'],
  [0.3, 'doubt'],
  [0, 'drop'],
])("an article's comments share one verdict: with the longest at %d, %s", (score, decision) => {
  const { on } = byPolicies(
    article() + remarks,
    (text) => text.startsWith('In week') || (text === REMARKS[0] && score),
  );
  expect([...REMARKS, 'purser'].map(on)).toEqual(Array(4).fill(decision));
});

test('replies stay whatever their scores where the page is a discussion, or has little else and is no product', () => {
  const onReply = (body, claims) => byPolicies(body + remarks, undefined, claims).on('fog horn');
  const link = `${HEAD}<p>In week 1 somebody found this worth a look.</p>`;
  expect([onReply(article(), { discussion: 1 }), onReply(link), onReply(link, { product: 1 })]).toEqual([
    'keep',
    'keep',
    'drop',
  ]);
});

test('a long quotation of an earlier post is doubted', () => {
  const { on, onLast } = byPolicies(
    HEAD + thread(prose(2), `<blockquote>${prose(2)}</blockquote>${prose(1, 2)}`, prose(1, 3)),
  );
  expect([on('week 2'), onLast('week 2'), on('week 3')]).toEqual(['keep', 'doubt', 'keep']);
});

test("the board's notices before the title and after the last post are doubted, and the question is not", () => {
  const notice = (text) => `<div>${text}: members must read the rules of this board.</div>`;
  const body = notice('Welcome') + HEAD + notice('Question') + thread(prose(2), prose(2, 2)) + notice('Answering');
  const { on } = byPolicies(body, (text) => text.startsWith('In week') || 0.7, { discussion: 1 });
  expect(['Welcome', 'Question', 'Answering'].map(on)).toEqual(['doubt', 'keep', 'doubt']);
});

test('a faint doubt beside a thread that is the page is dropped, and beside an article it is not', () => {
  const aside = '<div><div>Members must read the rules of this board.</div></div>';
  const onAside = (main, claims) =>
    byPolicies(main + aside, (text) => text.startsWith('In week') || 0.2, claims).on('Members must');
  expect([onAside(HEAD + thread(prose(2), prose(2, 2)), { discussion: 1 }), onAside(article())]).toEqual([
    'drop',
    'doubt',
  ]);
});

test('in a post, the words of a notice are the member’s', () => {
  const tip = '<p>Related: <a href="/sale">The lighthouse on the point is for sale again</a></p>';
  expect(byPolicies(HEAD + thread(prose(2), tip, prose(1, 3))).on('lighthouse')).toBe('keep');
});

test.each([
  [{ discussion: 1 }, 'keep'],
  [{ article: 2 }, 'doubt'],
])('under %o, a terse opening with its signature gets %s', (claims, decision) => {
  const opening = '<div><div>Late again, as the title says</div><div><a href="/u/9">mate</a> asked</div></div>';
  const body = `${HEAD}${opening}<div>${thread(prose(2), prose(2, 2), prose(1, 4))}</div>`;
  const { on } = byPolicies(body, (text) => text.startsWith('In week') || 0.2, claims);
  expect([on('Late again'), on('mate asked')]).toEqual([decision, decision]);
});

test('an only reply stays with its author in a discussion, and a link to another thread does not', () => {
  const reply = `<div><div><a href="/u/2">bosun</a></div><div>${REMARKS[0]}</div></div>`;
  const other =
    '<div><div><a href="/u/3">purser</a></div><div><a href="/t/7">Does the late boat run on public holidays?</a></div></div>';
  const { on } = byPolicies(`<div>${HEAD}${prose(2)}</div>${reply}${other}`, undefined, { discussion: 1 });
  expect(['bosun', 'every day', 'purser', 'holidays'].map(on)).toEqual(['keep', 'keep', 'drop', 'drop']);
});
