import { describe, expect, test } from 'vitest';
import { compress } from '../../src/document/compress/index.ts';
import { resolveOutput } from '../../src/document/options.ts';
import { code, grid, h, image, li, link, ol, p, parse, quote, strong, td, tt, ul, write } from './support.ts';

const PAGE = 'https://a.example/page';
const compressed = (children, options = {}, title = 'Title') =>
  compress({ tree: { type: 'root', children }, metadata: { title, url: PAGE } }, resolveOutput(options));
const output = (blocks, options = {}, title = undefined) =>
  write(compressed([blocks].flat(), options, title).children, options);

describe('links', () => {
  const twice = p(
    link('/a?utm_source=x', 'one'),
    ' ',
    link('/a', 'two'),
    ' ',
    link('https://b.example/', 'https://b.example/'),
  );
  test.each([
    ['first', '[one](/a) two https://b.example/'],
    ['all', '[one](/a) [two](/a) https://b.example/'],
    ['none', 'one two https://b.example/'],
  ])('%s', (links, written) => expect(output(twice, { links })).toBe(written));

  test('to the page itself and to scripts keep only their text, apart', () => {
    const links = p(link(`${PAGE}#x`, 'a'), link('#y', 'b'), link('javascript:go()', 'c'), link(`${PAGE}#/d`, 'd'));
    expect(output(links)).toBe(`a b c [d](${PAGE}#/d)`);
  });

  test('spelled out lose credentials and tracking too', () => {
    const url = 'https://me:secret@b.example/x?utm_source=y';
    expect(output(p(link(url, url)))).toBe('https://b.example/x');
  });

  test('that tell a reader nothing keep only their text', () => {
    const idle = [
      link('https://b.example/sharer.php?u=1', 'Share'),
      link('https://a.example/tag/deep-sea/', 'Deep sea'),
      link('https://a.example/shop?add-to-cart=7', 'Buy'),
    ];
    expect(output(p(...idle))).toBe('Share Deep sea Buy');
    expect(output(p(...idle), { links: 'all' }).match(/https/g)).toHaveLength(3);
    const names = Array.from({ length: 14 }, (_, n) => link(`https://a.example/wiki/Quay_${n}`, `Quay ${n}`));
    const others = [link('https://a.example/wiki/Pier', 'Quay'), link('https://b.example/wiki/Quay', 'Quay')];
    expect(output(p(...names, ...others)).match(/https/g)).toHaveLength(12);
  });

  test('through a redirect lead straight there', () => {
    const target = encodeURIComponent('https://c.example/p?id=1&utm_source=x');
    expect(output(p(link(`https://link.b.example/?target=${target}`, 'a')))).toBe('[a](https://c.example/p?id=1)');
    expect(output(p(link(`https://b.example/check?url=${target}`, 'a')))).toContain('b.example/check');
  });

  test('by reference are resolved', () => {
    const { children } = parse('[a][x] ![b][y] www.b.example\n\n[x]: /x?gclid=1\n[y]: y.png');
    expect(output(children)).toBe('[a](/x) ![b](y.png) www.b.example');
  });
});

describe('images', () => {
  const images = p(
    image('/a.png', 'Map'),
    ' ',
    image('/b.png', 'image.png'),
    ' ',
    image('data:image/png;base64,AA', 'Plot'),
  );
  test.each([
    ['url', '![Map](/a.png) ![](/b.png) ![Plot]()'],
    ['alt', '![Map]() ![Plot]()'],
    ['none', ''],
  ])('%s', (mode, written) => expect(output(images, { images: mode })).toBe(written));

  test('do not repeat their caption or link text', () => {
    const figure = [p(link('/big.jpg', image('/a.jpg', 'The wall'))), p('The wall, in May')];
    expect(output(figure)).toBe('![](/a.jpg)\n\nThe wall, in May');
    expect(output(p(link('/fr', image('/fr.png', 'France'), 'France')), { mode: 'aggressive' })).toBe('France');
    expect(output(p(image('/no.png', 'No'), ' Notes'), { images: 'alt' })).toBe('![No]() Notes');
  });

  test('do not repeat the title, the heading above or the image before', () => {
    const alt = 'The north quay at low tide';
    const photo = (name) => image(`/${name}.jpg`, alt);
    expect(output(p(photo('a')), {}, `${alt}, in ten pictures`)).toBe('![](/a.jpg)');
    expect(output([h(2, alt), p(photo('a'))])).toBe(`## ${alt}\n\n![](/a.jpg)`);
    expect(output([p(photo('a'), photo('b')), p(photo('c'))])).toBe(`![${alt}](/a.jpg)![](/b.jpg)\n\n![](/c.jpg)`);
    expect(output([p(photo('a')), p('Later'), p(photo('b'))], { images: 'alt' })).toBe(
      `![${alt}]()\n\nLater\n\n![${alt}]()`,
    );
  });

  test('that are left out are reported', () => {
    const omitted = [];
    const document = { tree: { type: 'root', children: [images] }, metadata: { title: '', url: '' } };
    compress(document, resolveOutput({ images: 'alt' }), ({ url }) => omitted.push(url));
    expect(omitted).toEqual(['/b.png']);
  });

  test('give a URL once', () => {
    expect(output(p(image('/y.png', 'Yes'), image('/y.png', 'Yes')))).toBe('![Yes](/y.png)![Yes]()');
  });
});

test('every repeat stays', () => {
  const long = 'The ferry leaves from the north quay at nine. '.repeat(5).trim();
  const blocks = [h(2, 'Times'), p(long), h(2, 'Times'), p(long), p(`${long.slice(0, 60)}…`), p(long), p(long)];
  expect(output(blocks)).toBe(write(blocks));
});

test('empty nodes and idle rules go', () => {
  const rule = { type: 'thematicBreak' };
  const blocks = [
    rule,
    p(' \u200b'),
    h(2),
    ul(li(p(link('/a')))),
    p('a', strong(' '), 'b'),
    rule,
    rule,
    quote(p()),
    p('c'),
    rule,
  ];
  expect(output([...blocks, grid(1, [''])])).toBe('a b\n\n---\n\nc');
  expect(output(ol(1, 'a', li(p()), 'c'))).toBe('1. a\n2.\n3. c');
});

test('bold goes where it covers a whole heading or header cell', () => {
  const bold = td(p(strong('a')));
  expect(output([h(2, strong('a'), ' '), h(2, strong('a'), ' b'), grid(1, [bold], [bold])])).toBe(
    '## a\n\n## **a** b\n\n|a|\n|-|\n|**a**|',
  );
});

test('heading levels close up', () => {
  const depths = (levels, title) =>
    compressed(
      levels.map((level, n) => h(level, `h${n}`)),
      {},
      title,
    ).children.map((node) => node.depth);
  expect(depths([1, 4, 3, 6, 1], 'Title')).toEqual([2, 3, 3, 4, 2]);
  expect(depths([4, 4, 6], 'Title')).toEqual([2, 2, 3]);
  expect(depths([3, 5], '')).toEqual([3, 4]);
});

test.each([
  ['quotes', (inner, n) => quote(`level${n}.`, inner)],
  ['lists', (inner, n) => ul(li(`level${n}.`, inner))],
  ['tables', (inner, n) => grid(1, ['a', 'b'], [td(`level${n}.`), td(inner, { rowSpan: 2 })], ['c'])],
  ['emphasis', (inner, n) => p(strong(`level${n}.`, ...inner.children))],
])('%s 10,000 deep keep their text, in linear space', (_, wrap) => {
  let block = p('core');
  for (let n = 0; n < 10_000; n++) block = wrap(block, n);
  const markdown = output(block);
  expect(markdown.match(/level\d+\./g)).toHaveLength(10_000);
  expect(markdown.length).toBeLessThan(10_000 * 250);
});

test('a table past the depth limit is still a table', () => {
  let table = grid(1, ['Level', 'Inner'], ['12', 'core']);
  for (let n = 11; n > 0; n--) table = grid(1, ['Level', 'Inner'], [`${n}`, td(table)]);
  expect(output(table).replace(/^ +/gm, '')).toContain('|11||\n\n|Level|Inner|\n|-|-|\n|12|core|');
});

test('code, node data and the input are left alone', () => {
  const tracked = 'https://b.example/?utm_source=x';
  const blocks = [
    { ...h(4, tt(tracked)), data: { source: 3, anchor: 'a' } },
    code(`${tracked}\n\n\n  `),
    p(link(tracked, 'a')),
  ];
  const before = structuredClone(blocks);
  expect(compressed(blocks).children.slice(0, 2)).toEqual([{ ...blocks[0], depth: 2 }, blocks[1]]);
  expect(blocks).toEqual(before);
});
