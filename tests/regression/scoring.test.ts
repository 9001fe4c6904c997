import { expect, test } from 'vitest';
import { overlap, read } from '../../bench/reading.ts';
import { summarize } from '../../bench/report.ts';
import { checkStructure } from '../../bench/structure.ts';

const NONE = { headings: [], lists: [], tables: [], code: [] };
const headings = { headings: ['## a', '### b'] };
const lists = { lists: [['1. a', '  - b', '2. c']] };
const tables = { tables: [{ columns: ['Name', 'Net / Port'], rows: [['web', '80']] }] };
const code = { code: ['a\n\tb'] };

test.each([
  [headings, '# a\n## b', true],
  [headings, '## a\n## b', false],
  [headings, '### b\n## a', false],
  [lists, '1) a\n   * b\n2) c', true],
  [lists, '1. a\n2. b\n3. c', false],
  [tables, '|Name|Net / Port|\n|-|-|\n|web|80|', true],
  [tables, '- Name: web\n  - Net\n    - Port: 80', true],
  [tables, '|Name|Port|\n|-|-|\n|web|80|', false],
  [tables, '|Name|Net / Port|\n|-|-|\n|web|8080|\n|api|80|', false],
  [code, '~~~\na\n\tb\n~~~', true],
  [code, '```\n1 a\n2 \tb\n```', false],
])('structure %j in %j is %s', (expected, markdown, holds) => {
  const checks = checkStructure(read(markdown, '').tree, { ...NONE, ...expected });
  expect(checks.every((check) => check.holds)).toBe(holds);
});

test('only printed words count', () => {
  const { words } = read('https://a.example/\n\n[One](/x) ![alt](/y) <b>two</b> 三四', 'https://a.example/');
  expect(words).toEqual(['one', 'two', '三', '四']);
});

test('a word matches no more often than it is wanted', () => {
  expect(overlap(['a', 'a', 'a', 'x'], ['a', 'b'])).toEqual({ f1: 1 / 3, recall: 0.5 });
});

test('a failed page counts against its engine, but not in its times', () => {
  const passed = { facts: [true, true], noise: [], structure: [], tokens: 10, f1: 1, recall: 1, milliseconds: 4 };
  const failed = { facts: [false, false], noise: [], structure: [], tokens: 0, f1: 0, recall: 0 };
  const row = { facts: 0.5, F1: 0.5, gutted: 1, tokens: 5, 'median ms': 4, 'p95 ms': 4, errors: 1 };
  expect(summarize([passed, failed])).toEqual(row);
});
