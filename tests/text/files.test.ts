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

  test('is not misled by the ASCII that a file opens with', () => {
    expect(read(Buffer.from('BMW makes cars.'))).toBe('BMW makes cars.');
    const late = Buffer.concat([Buffer.from('English text.\n\n'.repeat(20_000)), fixture('rules-zh.gbk.txt')]);
    expect(readText(late).encoding).toBe('gb18030');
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
    ['中文\n折行 and\nEnglish', '中文折行 and English'],
    ['|a|b|\n|-|-|\n|1|2|3|', '|a|b|\n|-|-|\n|1|2\\|3|'],
    ['So $$a_1 \\le b$$ holds.', 'So $a_1 \\le b$ holds.'],
    ['[run](javascript:alert(1))', 'run'],
  ])('reads %j', (source, expected) => {
    expect(read(source, { name: 'a.md' })).toBe(expected);
  });
});
