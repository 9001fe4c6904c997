import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toMarkdown } from '../../src/document/to-markdown.ts';
import { checkMarkdown } from '../../src/rag/check.ts';
import { readText } from '../../src/text/index.ts';

const runs = { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 300) };

// `§` becomes a word that the file has once; `¤` is a word that it may have many times.
const STARTS = [
  '',
  '',
  '',
  '  ',
  '    ',
  '\t',
  '\u3000\u3000',
  '- ',
  '• ',
  '1. ',
  '2. ',
  '1.1 ',
  '1.2 ',
  '(a) ',
  '> ',
  '第三章 ',
  '一、',
  'Chapter 3 ',
  '| ',
  '* ',
  '# ',
];
const PIECES = [
  '§',
  '§ ',
  'The § and the § of ',
  '§. ',
  '§:',
  '§,',
  '§;',
  '中文§，',
  '§。',
  '§  ',
  '§\t',
  '§ | ',
  '§ ..... 3',
  '§-',
  '§ = §()',
  '*',
  '_',
  '<',
  '`',
  '$',
  '\\.',
  '\ud800',
  '\u00a0',
];
const LINES = [
  '',
  '',
  '',
  '\f',
  'Contents',
  '目录',
  '- 2 -',
  '1',
  '2',
  '3',
  'Page 3 of 9',
  '=====',
  '-----',
  '+---+---+',
  '```',
  '**********',
  '¤ Running Head',
  `¤ ${'is said again and again, '.repeat(4)}so.`,
];

const line = fc.oneof(
  fc.constantFrom(...LINES),
  fc
    .tuple(fc.constantFrom(...STARTS), fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }))
    .map(([start, pieces]) => start + pieces.join('')),
);
const texts = fc
  .tuple(
    fc.array(fc.tuple(line, fc.integer({ min: 1, max: 3 })), { maxLength: 40, size: 'max' }),
    fc.constantFrom('\n', '\r\n', '\r'),
  )
  .map(([lines, end]) => {
    let next = 0;
    const text = lines.flatMap(([text, times]) => Array(times).fill(text)).join(end);
    return text.replace(/§/g, () => `Q${next++}z`).replaceAll('¤', 'Qz');
  });
const wordsOf = (text: string): string[] => text.match(/Q\d*z/g) ?? [];

test('every word of a text is in the output, in order, or in the removal list', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const document = readText(text);
      const markdown = toMarkdown(document);
      const kept = wordsOf(markdown);
      const removed = document.removed.flatMap((removal) => wordsOf(removal.text));
      expect([...kept, ...removed].sort()).toEqual(wordsOf(text).sort());
      const numbers = kept.filter((word) => word !== 'Qz').map((word) => Number(word.slice(1, -1)));
      expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
      expect(checkMarkdown(markdown)).toEqual([]);
    }),
    runs,
  );
});

test('any string is read, and any bytes are read or refused as not text', () => {
  fc.assert(
    fc.property(
      fc.oneof(texts, fc.string({ unit: 'binary' }), fc.uint8Array({ size: 'medium' })),
      fc.constantFrom('a.txt', 'a.md'),
      (input, name) => {
        try {
          expect(toMarkdown(readText(input, { name })).isWellFormed()).toBe(true);
        } catch (error) {
          if (typeof input === 'string' || !/not text/.test(error.message)) throw error;
        }
      },
    ),
    runs,
  );
});
