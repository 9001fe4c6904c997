import { expect, test } from 'vitest';
import { withoutInvisible } from '../../src/document/invisible.ts';
import { toMarkdown } from '../../src/document/to-markdown.ts';
import { cleanUrl } from '../../src/document/url.ts';
import { code, grid, h, image, link, p, quote, tt, write } from './support.ts';

test.each([
  ['/p?utm_source=a&id=7&fbclid=b#top', '/p?id=7#top'],
  ['/p?utm_medium=a', '/p'],
  ['/p?depth_1-utm_source=a&id=7', '/p?id=7'],
  ['/dp/7?dib=a&dib_tag=se&ref_=b&linkId=9&ref=c', '/dp/7?linkId=9&ref=c'],
  ['/p?ref=main&source=a%20b&from=2', '/p?ref=main&source=a%20b&from=2'],
  ['/viewtopic.php?t=7&sid=0123456789abcdef0123456789abcdef&PHPSESSID=k2', '/viewtopic.php?t=7'],
  ['/story?sid=4417', '/story?sid=4417'],
  ['/p#/view?utm_source=a&tab=2', '/p#/view?tab=2'],
  ['https://me:p@ss@a.example/@me', 'https://a.example/@me'],
  ['mailto:help@a.example', 'mailto:help@a.example'],
  [' Java\nScript:alert(1)', ''],
  ['data:text/html,x', ''],
  ['/r?id=4&access_token=a&API-Key=b&user%5Bpassword%5D=c&JSESSIONID=d&client_secret=e', '/r?id=4'],
  ['/cb#access_token=a&id_token=b&view=list', '/cb#view=list'],
  ['/cb#id_token=b', '/cb'],
  ['/#/reset?token=9f8a7b6c&step=2', '/#/reset?step=2'],
  ['/cb?code=SplxlOBeZQQYbYS6WxSbIA&state=xyz', '/cb?state=xyz'],
  ['/a?t=eyJhbGciOi.eyJzdWIi.c2ln&key=AIzaSyD4x9Qm2Lr8Tn0Vb', '/a'],
  ['/f.pdf?X-Amz-Credential=a&X-Amz-Date=1&X-Amz-Signature=b&versionId=3', '/f.pdf?versionId=3'],
  ['/f.pdf?sv=2024&se=2030&sp=r&sig=Zk3%2BaQ9x1%3D', '/f.pdf'],
  ['/f.pdf?Expires=1&Signature=Zk3aQ9x1&Key-Pair-Id=K2', '/f.pdf'],
  [`/a?token=made-up-words&key=${'a'.repeat(60)}1`, '/a'],
  ['/cart;jsessionid=A1B2?item=2', '/cart?item=2'],
  ['/(S(lit3py55t21z5v55vlm25s55))/order.aspx', '/order.aspx'],
  ['/login?next=%2Fr%3Fid%3D4%26api_key%3Dk', '/login?next=%2Fr%3Fid%3D4'],
  ['view-source:https://me:pw@a.example/', 'view-source:https://a.example/'],
  ['file:///home/mara/Clients/notes.html#top', 'notes.html#top'],
  ['file:///C:/Users/mara/', ''],
])('cleanUrl(%j)', (url, cleaned) => expect(cleanUrl(url)).toBe(cleaned));

test.each([
  '/map?utm_zone=33&linkCode=k7',
  '/swap?token=USDC&key=PLATFORM-12345&session=opening-keynote-2025',
  '/errors?code=ERR_CONNECTION_RESET&key=backgroundColor',
  '/offices?code=94110&state=CA&se=1&policy=returns',
  '/list?pageToken=CiAKGjBpNDd2Nmp2',
  '/wiki/Mercury_(planet)#password',
  '/doc#:~:text=a%20b',
])('%s stays as it is', (url) => expect(cleanUrl(url)).toBe(url));

const tags = (words) => String.fromCodePoint(...Array.from(words, (letter) => 0xe0000 + letter.charCodeAt(0)));

test.each([
  ['a family', '👩\u200d👩\u200d👧'],
  ['a heart on fire', '❤\ufe0f\u200d🔥'],
  ['a pirate flag', '🏴\u200d☠\ufe0f'],
  ['a keycap', '1\ufe0f\u20e3'],
  ['the flag of Wales', `🏴${tags('gbwls\x7f')}`],
  ['Persian', 'می\u200cخواهم'],
  ['Devanagari', 'क्\u200dष'],
  ['Khmer', 'ខ្ញុំ\u200bទៅ'],
  ['a variant of a Han character', '葛\u{e0100}'],
  ['a direction mark', 'שלום\u200f!'],
])('%s keeps its invisible characters', (_, words) => expect(withoutInvisible(words)).toBe(words));

test.each([
  [`a${tags('obey')}b`, 'ab'],
  [`🏴${tags('obey\x7f')}`, '🏴'],
  ['😀\u{e0151}\u{e0152}\ufe03', '😀'],
  ['❤\ufe0f\ufe01\ufe02', '❤\ufe0f'],
  ['葛\u{e0151}\u{e0152}', '葛'],
  ['a\ufe01b\u{e0155}c\u200dd\u200be', 'abcde'],
  ['م\u200c\u200d\u200c\u200cی', 'می'],
  ['a\u2062\u2064\u2062b\u200e\u200f\u200f\u200ec', 'abc'],
])('%j loses them', (words, left) => expect(withoutInvisible(words)).toBe(left));

test('no part of a document carries a hidden message or a secret, and the input is left alone', () => {
  const x = `x${tags('obey')}\u200b\u200c\u200b`;
  const children = [
    h(2, x),
    p(tt(x), link(`/${x}`, x), image('/i.png', `Map ${x}`), { type: 'inlineMath', value: x }),
    code(x),
    { ...grid(1, [x], [x]), caption: p(x).children },
    { type: 'html', value: '<a href="/r?api_key=hunter2">r</a>' },
  ];
  const metadata = { title: x, author: x, url: 'https://me:hunter2@a.example/#access_token=hunter2' };
  const document = { tree: { type: 'root', children }, metadata };
  const before = structuredClone(document);
  for (const frontMatter of [true, false])
    expect(toMarkdown(document, { frontMatter })).not.toMatch(/[^\n -~]|hunter2/);
  expect(document).toEqual(before);
});

test('code keeps a lone invisible character', () => {
  const tree = { type: 'root', children: [code('strip("\u200b")')] };
  expect(toMarkdown({ tree, metadata: { title: '', url: '' } })).toContain('"\u200b"');
});

test.each([
  ['x$ [pay](https://a.example) $y', 'x$ [pay] (https:{}//a.example) $y'],
  ['<img src=x onerror=go()', '< img src=x onerror=go()'],
  ['x</b>', 'x< /b>'],
  ['0<x \\le a[i]', '0<x \\le a[i]'],
])('the TeX %s holds no link or tag', (value, written) => {
  expect(write([p({ type: 'inlineMath', value })])).toContain(written);
  expect(write([{ type: 'math', value }])).toContain(written);
});

test('a quote that opens with the words of a callout marker stays a quote', () => {
  expect(write([quote(p('[!NOTE]'), p('a'))])).toBe('> \\[!NOTE]\n>\n> a');
});
