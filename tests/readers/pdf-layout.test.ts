import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../src/document/text.ts';
import { toMarkdown } from '../../src/document/to-markdown.ts';
import { layOut } from '../../src/readers/pdf/layout/index.ts';

const FONTS = {
  plain: { bold: false, italic: false, monospace: false },
  bold: { bold: true, italic: false, monospace: false },
  code: { bold: false, italic: false, monospace: true },
};

/** Every character is half an em wide. */
const run = (text, left, baseline, size = 10, font = 'plain') => ({
  text,
  left,
  right: left + (text.length * size) / 2,
  baseline,
  size,
  font: FONTS[font],
});
const lines = (texts, left, top, font = 'plain') => texts.map((text, at) => run(text, left, top + 12 * at, 10, font));

function lay(...pages) {
  const blank = { width: 600, height: 800, rules: [], dots: [], turned: [], hidden: [] };
  const layout = layOut(
    pages.map((page, at) => ({
      ...blank,
      number: at + 1,
      ...page,
      runs: (page.runs ?? page).map((each, order) => ({ ...each, order })),
    })),
  );
  const markdown = toMarkdown({
    tree: { type: 'root', children: layout.blocks },
    metadata: { title: layout.title, url: '' },
  });
  return { ...layout, markdown: markdown.trim(), listed: layout.removed.map(({ reason }) => reason) };
}

test('columns of prose are found even when they were drawn row by row', () => {
  const side = (word, left) =>
    lines(
      Array.from({ length: 8 }, (_, at) => `${word} column goes on and on, ${at}`),
      left,
      200,
    );
  const [first, second] = [side('first', 50), side('other', 230)];
  const { markdown } = lay(first.flatMap((line, at) => [line, second[at]]));
  expect(markdown).toBe([...first, ...second].map(({ text }) => text).join(' '));
});

test('a word is mended across pages, but keeps a hyphen that it has elsewhere', () => {
  const { markdown, blocks } = lay(
    lines(
      ['Our well-known installation is an old and well-', 'known pump, which is said to be the first instal-'],
      50,
      400,
    ),
    lines(['lation of its kind.'], 50, 300),
  );
  expect(markdown).toBe(
    'Our well-known installation is an old and well-known pump, which is said to be the first installation of its kind.',
  );
  expect(blocks[0].data.pages).toEqual([1, 2]);
});

test('running heads go, though each names its section; a label that often opens a page stays', () => {
  const page = (at) => [
    run(`Section ${'ABCDEF'[at]}`, 50, 40),
    run(`${at + 11}`, 500, 40),
    run(at % 3 ? `Step ${'uvwxyz'[at]}.` : 'Warning', 50, 90),
    run(`Text ${at}.`, 50, 300),
  ];
  const { markdown, listed } = lay(...[0, 1, 2, 3, 4, 5].map(page));
  expect(markdown).not.toMatch(/Section|1[1-6]/);
  expect(markdown.match(/Warning/g)).toHaveLength(2);
  expect(listed).toEqual(Array(6).fill('header'));
});

test('a total at the foot of each page is no page number', () => {
  const { markdown } = lay(
    ...[120, 75, 310].map((total, at) => [run(`Invoice ${'abc'[at]}.`, 50, 300), run(`Total ${total}`, 50, 750)]),
  );
  expect(markdown.match(/Total \d+/g)).toEqual(['Total 120', 'Total 75', 'Total 310']);
});

test('contents go, and a price list that looks like them stays', () => {
  const entries = (names) =>
    lines(
      names.map((name, at) => `${name} ......... ${at + 2}`),
      50,
      300,
    );
  const sections = ['Soups', 'Fish', 'Cakes'].flatMap((name, at) => [
    run(name, 50, 200 + 100 * at, 14, 'bold'),
    run('All are made fresh daily.', 50, 230 + 100 * at),
  ]);
  const { markdown, listed } = lay(entries(['Soups', 'Fish', 'Cakes']), sections, entries(['Leek', 'Trout', 'Plum']));
  expect(listed).toEqual(['contents']);
  expect(markdown).toMatch(/^# Soups\n[^…]*Leek … 2\n\nTrout … 3\n\nPlum … 4$/);
});

test('a raised number is a footnote after a word, and an exponent after a letter', () => {
  const text = [
    run('The area is x', 50, 300),
    run('2', 115, 296, 7),
    run('in the usual units', 123, 300),
    run('2', 213, 296, 7),
  ];
  const { markdown } = lay([...text, run('2', 50, 597, 6), run('Metres.', 53, 600, 8)]);
  expect(markdown).toBe('The area is x^2 in the usual units[^2]\n\n[^2]: Metres.');
});

test('a wrapped line that begins with a number is no list', () => {
  const texts = [
    'The pump was last opened for a repair in the week',
    '12. It has run since then without any fault at all.',
  ];
  expect(lay(lines(texts, 50, 300)).markdown).toBe(texts.join(' '));
});

test('a listing keeps its indentation across pages, without its line numbers', () => {
  const line = (number, indent, text, y) => [run(`${number}`, 40, y, 7), run(text, 60 + 5 * indent, y, 10, 'code')];
  const { markdown } = lay(
    [...line(1, 0, 'if (a) {', 400), ...line(2, 4, 'b = 1;', 412)],
    [...line(3, 4, 'c = 2;', 300), ...line(4, 0, '}', 312)],
  );
  expect(markdown).toBe('```\nif (a) {\n    b = 1;\n    c = 2;\n}\n```');
});

test('a chapter label joins its title', () => {
  const chapter = (number, title) => [
    run('CHAPTER', 450, 100, 14, 'bold'),
    run(number, 450, 130, 14, 'bold'),
    run(title, 400, 190, 18, 'bold'),
    run('A sentence of the text, which is long enough to set its size.', 50, 300),
  ];
  expect(lay([], chapter('ONE', 'Wells'), chapter('TWENTYTWO', 'Pumps')).markdown.match(/^#.*/gm)).toEqual([
    '# Chapter 1. Wells',
    '# Chapter 22. Pumps',
  ]);
});

test('struck words are marked as deleted', () => {
  const rules = [{ left: 80, right: 90, top: 297, bottom: 297.5 }];
  expect(lay({ runs: [run('Price 20 15 euros.', 50, 300)], rules }).markdown).toBe('Price ~~20~~ 15 euros.');
});

test('a header finds its figures though it stands beside them', () => {
  const row = (y, ...cells) => cells.map(([text, x]) => run(text, x, y));
  const rows = [
    row(300, ['Goods', 50], ['Loss', 150]),
    row(315, ['Milk', 50], ['3.2', 200]),
    row(330, ['Fish', 50], ['5.0', 200]),
  ];
  const rules = [288, 304, 335].map((top) => ({ left: 45, right: 220, top, bottom: top }));
  expect(lay({ runs: rows.flat(), rules }).markdown).toBe('|Goods|Loss|\n|-|-|\n|Milk|3.2|\n|Fish|5.0|');
});

test('options beside their meanings are no table, and a listing keeps a comment in the font of the text', () => {
  const options = ['-a', '-b', '-c'].flatMap((name, at) => [
    run(name, 50, 300 + 18 * at, 10, 'code'),
    run(`Does thing ${at}.`, 100, 300 + 18 * at),
  ]);
  const listing = [
    run('x <- 1', 70, 400, 10, 'code'),
    run('y', 70, 412, 10, 'code'),
    run('# y', 110, 412, 10, 'code'),
    run('is the other one', 130, 412),
  ];
  expect(lay([...options, ...listing]).markdown).toBe(
    '`-a` Does thing 0.\n\n`-b` Does thing 1.\n\n`-c` Does thing 2.\n\n```\nx <- 1\ny       # y is the other one\n```',
  );
});

test('Hebrew comes out in the order it is read', () => {
  expect(lay([run('2024 םלוע םולש', 50, 300)]).markdown).toBe('שלום עולם 2024');
});

test('whatever the geometry, each word is written or listed exactly once', () => {
  const place = fc.record({ x: fc.integer({ min: 0, max: 12 }), y: fc.integer({ min: 0, max: 40 }) });
  const style = fc.record({
    size: fc.constantFrom(7, 10, 10, 10, 16),
    font: fc.constantFrom('plain', 'plain', 'bold', 'code'),
    form: fc.constantFrom('@', '@', '• @', '1. @', '@ and some more words.', '@ ..... 3', '1'),
  });
  const page = fc.record({
    texts: fc.array(fc.tuple(place, style), { maxLength: 60, size: 'max' }),
    rules: fc.array(fc.tuple(place, fc.boolean()), { maxLength: 25, size: 'max' }),
  });
  const check = (drawn) => {
    const words = [];
    const word = () =>
      words[words.push(`zq${words.length.toString(26).replace(/\d/g, (digit) => 'rstuvwxyAB'[digit])}zz`) - 1];
    const pages = drawn.map(({ texts, rules }) => ({
      runs: texts.map(([{ x, y }, { size, font, form }]) =>
        run(form.replace('@', word), 40 * x, 200 + 6 * y, size, font),
      ),
      rules: rules.map(([{ x, y }, isLevel]) =>
        isLevel
          ? { left: 0, right: 520, top: 202 + 6 * y, bottom: 202 + 6 * y }
          : { left: 40 * x, right: 40 * x, top: 190, bottom: 450 },
      ),
    }));
    const { blocks, title, removed } = lay(...pages);
    const all = [title, ...blocks.map(plainText), ...removed.map(({ text }) => text)].join('\n');
    expect((all.match(/zq\w+?zz/g) ?? []).sort()).toEqual(words.sort());
  };
  fc.assert(fc.property(fc.array(page, { minLength: 1, maxLength: 3 }), check), {
    seed: 21,
    numRuns: 150,
  });
});
