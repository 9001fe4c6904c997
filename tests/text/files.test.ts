import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toMarkdown } from '../../src/document/to-markdown.ts';
import { readText } from '../../src/text/index.ts';
import { MAX_FILE_BYTES } from '../../src/text/limits.ts';

const fixture = (name: string) => readFileSync(`fixtures/text/${name}`);
const read = (input: string | Uint8Array, options = {}) => toMarkdown(readText(input, options)).trimEnd();

describe('encodings and line ends', () => {
  const text = String(fixture('rules-zh.txt'));
  test.each([
    ['GBK', fixture('rules-zh.gbk.txt')],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16LE with no mark', Buffer.from(text, 'utf16le')],
    ['Colour codes and NUL', `\x1b[1;32m${text}\x1b[0m\0`],
    ['No-break spaces', text.replaceAll(' ', '\u00a0')],

    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
  ])('%s reads as UTF-8 does', (_, bytes) => {
    expect(readText(bytes)).toMatchObject(readText(text));
  });

  test.each([
    ['50726963653a20a33230', 'Price: £20'],
    ['b36fac4fa5bfa4e5a143', '這是正文。'],
    ['82b182ea82cd93fa967b8cea82c582b78142', 'これは日本語です。'],
    ['54686520636166e9927320936d656e759420636f737473208035', 'The café’s “menu” costs €5'],
  ])('detects %s as %s', (hex, expected) => {
    expect(read(Buffer.from(hex, 'hex'))).toBe(expected);
  });

  test.each([
    [
      'Правила склада: товар принимают по накладной.',
      'cff0e0e2e8ebe020f1eaebe0e4e03a20f2eee2e0f020eff0e8ede8ece0fef220efee20ede0eaebe0e4edeee92e',
    ],
    [
      'Η αντλία πρέπει να βιδωθεί στο δάπεδο.',
      'c720e1edf4ebdfe120f0f1ddf0e5e920ede120e2e9e4f9e8e5df20f3f4ef20e4dcf0e5e4ef2e',
    ],
    [
      'Čerpadlo musí být před spuštěním přišroubováno.',
      'c865727061646c6f206d7573ed2062fd742070f86564207370759a74ec6eed6d2070f8699a726f75626f76e16e6f2e',
    ],
    ['창고 관리 규정을 확인합니다.', 'c3a2b0ed20b0fcb8ae20b1d4c1a4c0bb20c8aec0cec7d5b4cfb4d92e'],
    [
      'これは倉庫の管理についての説明です。',
      'a4b3a4eca4cfc1d2b8cba4ceb4c9cdfda4cba4c4a4a4a4c6a4cec0e2ccc0a4c7a4b9a1a3',
    ],
    ['これは日本語です。', '1b24422433246c244f467c4b5c386c2447243921231b2842'],
  ])('detects the encoding of %s', (expected, hex) => {
    expect(read(Buffer.from(hex, 'hex'))).toBe(expected);
  });

  test('takes no text for a picture by its first letters', () => {
    expect(read(Buffer.from('BMW makes cars in München.'))).toBe('BMW makes cars in München.');
  });

  test('says when it is unsure', () => {
    const mostlyEnglish = Buffer.concat([
      Buffer.from('The text is English.\n\n'.repeat(50)),
      Buffer.from('d6d0cec4', 'hex'),
    ]);
    const damaged = Buffer.concat([Buffer.from(text), Buffer.from([0xff])]);
    const inputs = [mostlyEnglish, damaged, fixture('rules-zh.gbk.txt'), Buffer.from('a \ufffd')];
    expect(inputs.map((bytes) => readText(bytes).encodingUnsure)).toEqual([true, true, false, false]);
    expect(readText(damaged).metadata.title).toBe('青山图书馆借阅管理办法');
    expect(readText(mostlyEnglish, { encoding: 'gbk' }).encodingUnsure).toBe(false);
  });

  test("ranks a byte order mark, the user's choice, valid UTF-8 and a declared charset in that order", () => {
    expect(read(Buffer.from('\ufeffé'), { encoding: 'gbk' })).toBe('é');
    expect(read(Buffer.from('é'), { encoding: 'gbk' })).toBe('茅');
    expect(read(Buffer.from('é'), { declared: 'gbk' })).toBe('é');
    expect(read(Buffer.from([0xe4]), { declared: 'cp1251' })).toBe('д');
  });

  test('takes a given encoding, and reads an empty file', () => {
    expect(read(Buffer.from('d6d0', 'hex'), { encoding: 'gbk' })).toBe('中');
    expect(readText(new Uint8Array()).tree.children).toEqual([]);
  });
});

test.each([
  ['a binary file', Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108', 'hex'), '', /not text/],
  ['a huge file', new Uint8Array(MAX_FILE_BYTES + 1), '', /limit of 32 MB/],
  ['endless lines', '\n'.repeat(1_000_001), '', /limit of 1,000,000 lines/],
  ['a huge table', 'a\t'.repeat(2_000_001), '', /4,000,000 nodes/],
  ['deep text', `${'- '.repeat(5000)}x`, '', /limit of 100 levels/],
  ['deep Markdown', `${'> '.repeat(5000)}x`, 'a.md', /limit of 100 levels/],
])('refuses %s', (_, input, name, message) => {
  expect(() => readText(input, { name })).toThrow(message);
});

describe('Markdown', () => {
  test('keeps every construct', () => {
    const markdown = [
      '# Title',
      '## Part',
      'Some *light*, **bold** and ~~old~~ `code`, $x_1$, a [link](https://example.com/) and a note[^1].',
      '> [!WARNING]\n> Hot.',
      '- [x] done\n- [ ] open\n  1. inner',
      '```js app.js\n\tlet a;\n\n```',
      '$$\na^2\n$$',
      '<details>\n<summary>More</summary>',
      '[^1]: The note.',
    ].join('\n\n');
    expect(read(markdown, { name: 'README.MD' })).toBe(markdown);
    expect(read(markdown, { name: 'llms.txt' })).toBe(markdown);
  });

  test('reads front matter, resolves links, and lists what it takes out', () => {
    const source = '---\ntitle: "Q: A"\ndate: 2024-03-18\ntags: [a]\n---\nSee [it][a].\n\n[a]: ../b\n[c]: /unused';
    const document = readText(source, { name: 'a.md', url: 'https://example.com/x/y/' });
    expect(document.metadata).toMatchObject({ title: 'Q: A', date: '2024-03-18' });
    expect(toMarkdown(document)).toContain('See [it](https://example.com/x/b).');
    expect(document.removed.map(({ reason, line }) => [reason, line])).toEqual([
      ['front-matter', 1],
      ['definition', 9],
    ]);
  });

  test.each([
    ['---\n\ntitle: T\nauthor: [Ann Lee, Bo]\n\n---\n\nText.', 'Ann Lee; Bo'],
    ['---\nTitle: T\nauthors:\n  - name: Ann Lee\n    url: x\n  - Bo\n---\nText.', 'Ann Lee; Bo'],
  ])('reads the front matter of %j', (source, author) => {
    expect(readText(source, { name: 'a.md' }).metadata).toMatchObject({ title: 'T', author });
    expect(read(source, { name: 'a.md' })).toBe('# T\n\nText.');
  });

  test.each([
    ['---\n\nWarning: it is hot.\n\n---\n\nText.', 'Warning: it is hot.\n\n---\n\nText.'],
    ['A[^Note].\n\n[^NOTE]: B.', 'A[^note].\n\n[^note]: B.'],
    ['中文\n折行 and\nEnglish', '中文折行 and English'],
    ['|a|b|\n|-|-|\n|1|2|3|', '|a|b|\n|-|-|\n|1|2\\|3|'],
    ['So $$a_1 \\le b$$ holds.', 'So $a_1 \\le b$ holds.'],
    ['[run](javascript:alert(1))', 'run'],
  ])('reads %j', (source, expected) => {
    expect(read(source, { name: 'a.md' })).toBe(expected);
  });
});
