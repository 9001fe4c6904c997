import { createHash } from 'node:crypto';
import { Document } from '@langchain/core/documents';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkChunks } from '../../src/rag/check.ts';
import { chunk, toJsonl } from '../../src/rag/chunk/index.ts';
import { loadCounter } from '../../src/tokens/counter.ts';
import { parse } from '../document/support.ts';
import { bodyWords, document, markdowns, nodesOf, prose } from './support.ts';

const count = await loadCounter();
const chunksOf = (markdown: string, options = {}) =>
  chunk(document(markdown, 'https://example.com/a'), { count, ...options });
const ATOMS = ['code', 'math', 'inlineCode', 'inlineMath'];

describe('any document', () => {
  const cases = [markdowns, fc.integer({ min: 64, max: 400 })] as const;
  const runs = { seed: 6, numRuns: Number(process.env.RUNS ?? 45) };

  test('loses and reorders nothing, fits unless flagged, and parses chunk by chunk', () => {
    fc.assert(
      fc.property(...cases, (markdown, maxTokens) => {
        const chunks = chunksOf(markdown, { maxTokens });
        const all = chunks.map(({ text }) => text).join('\n');
        const atoms = (text: string) => nodesOf(parse(text), ...ATOMS).map(({ value }) => value);
        expect(bodyWords(all)).toEqual(bodyWords(markdown));
        expect(chunks.flatMap(({ text }) => atoms(text))).toEqual(atoms(markdown));
        if (chunks.length > 0) expect(new Set(all.match(/h\d+z/g))).toEqual(new Set(markdown.match(/h\d+z/g)));
        expect(new Set(chunks.map(({ id }) => id)).size).toBe(chunks.length);
        for (const { text, metadata } of chunks) {
          expect(text.startsWith(metadata.title_path.join(' > '))).toBe(true);
          expect(metadata.tokens).toBe(count(text));
          expect(metadata.oversize ?? false).toBe(metadata.tokens > maxTokens);
          if (metadata.oversize) expect(nodesOf(parse(text), 'code', 'math', 'text').length).toBeLessThan(3);
          if (metadata.oversize) expect(atoms(text)).toHaveLength(1);
        }
        expect(checkChunks(chunks, Infinity, count)).toEqual([]);
      }),
      runs,
    );
  });

  test('keeps every word in order with an overlap too', () => {
    fc.assert(
      fc.property(...cases, (markdown, maxTokens) => {
        const chunks = chunksOf(markdown, { maxTokens, overlap: maxTokens >> 1 });
        expect([...new Set(chunks.flatMap(({ text }) => bodyWords(text)))]).toEqual(bodyWords(markdown));
        const oversize = (all) => all.filter(({ metadata }) => metadata.oversize).length;
        expect(oversize(chunks)).toBe(oversize(chunksOf(markdown, { maxTokens })));
      }),
      { ...runs, numRuns: runs.numRuns / 3 },
    );
  });
});

test('gives each section a chunk that starts with its heading path', () => {
  const chunks = chunksOf(`# Guide\n\n## Install\n\n### Linux\n\n${prose(50, 'a')}\n\n### Mac\n\n${prose(50, 'b')}`);
  expect(chunks.map(({ text }) => text)).toEqual([
    `Guide > Install > Linux\n\n${prose(50, 'a')}`,
    `Guide > Install > Mac\n\n${prose(50, 'b')}`,
  ]);
});

test('merges tiny sections under the path that they share', () => {
  const chunks = chunksOf(`# FAQ\n\n## Fees\n\n### Cash\n\nYes.\n\n### Card\n\nNo.`);
  expect(chunks.map(({ text }) => text)).toEqual(['FAQ > Fees\n\n## Cash\n\nYes.\n\n## Card\n\nNo.']);
});

test('keeps a heading that has no text with a neighbour', () => {
  const chunks = chunksOf(`# T\n\n## A\n\n${prose(50)}\n\n## Planned`);
  expect(chunks.map(({ text }) => text)).toEqual([`T\n\n## A\n\n${prose(50)}\n\n## Planned`]);
});

test.each([
  ['English', 'Dr. Lee set the limit to 3.5 bar, e.g. for the boiler. ', /^Dr\. Lee.*boiler\.$/],
  ['Chinese', '他说：“压力不得超过三巴，否则停机。”', /^他说.*停机。”$/],
])('cuts %s between sentences', (_, sentence, whole) => {
  const chunks = chunksOf(sentence.repeat(30), { maxTokens: 64 });
  expect(chunks.length).toBeGreaterThan(5);
  for (const { text } of chunks) expect(text).toMatch(whole);
});

test('cuts text that has no boundary at all', () => {
  const text = '龘😀'.repeat(400);
  const chunks = chunksOf(text, { maxTokens: 32 });
  expect(chunks.map((piece) => piece.text).join('')).toBe(text);
  expect(chunks.filter(({ metadata }) => metadata.oversize)).toEqual([]);
});

test('flags oversize code, alone in its chunk', () => {
  const code = `\`\`\`py\n${'print(1)\n'.repeat(50)}\`\`\``;
  const chunks = chunksOf(`# T\n\nBefore.\n\n${code}\n\nAfter.`, { maxTokens: 64, overlap: 16 });
  expect(chunks.map(({ text, metadata }) => [text, metadata.chunk_type, metadata.oversize])).toEqual([
    ['T\n\nBefore.', 'text', undefined],
    [`T\n\n${code}`, 'code', true],
    ['T\n\nAfter.', 'text', undefined],
  ]);
});

test('keeps a small table whole, and repeats the header of a long one', () => {
  const table = (rows: number) => `|Part|Price|\n|-|-|\n${'|bolt|12|\n'.repeat(rows)}`.trim();
  expect(chunksOf(`${prose(20)}\n\n${table(8)}`, { maxTokens: 64 }).at(-1)?.text).toBe(table(8));
  const chunks = chunksOf(table(100), { maxTokens: 64 });
  for (const { text } of chunks) expect(text).toMatch(/^\|Part\|Price\|\n\|-\|-\|(\n\|bolt\|12\|)+$/);
  expect(chunks.flatMap(({ text }) => text.match(/bolt/g))).toHaveLength(100);
});

test('repeats a cell that spans rows in each chunk that it reaches', () => {
  const cell = (value: string, column: number, rowSpan = 1) => {
    const children = [{ type: 'paragraph', children: [{ type: 'text', value }] }];
    return { type: 'gridCell', column, rowSpan, colSpan: 1, header: false, children };
  };
  const rows = Array.from({ length: 60 }, (_, at) => [
    ...(at % 30 ? [] : [cell(`zone${at}`, 0, 30)]),
    cell(`port${at}`, 1),
  ]);
  const children = [[cell('Zone', 0), cell('Port', 1)], ...rows].map((cells) => ({ type: 'gridRow', children: cells }));
  const tree = { type: 'root', children: [{ type: 'grid', columns: 2, headerRows: 1, children }] };
  const chunks = chunk(
    { tree, metadata: { title: '', url: '' } },
    { count, maxTokens: 64, output: { tables: 'pipe' } },
  );
  expect(chunks.flatMap(({ text }) => text.split('\n').slice(2))).toEqual(
    rows.map((_, at) => `|zone${at < 30 ? 0 : 30}|port${at}|`),
  );
});

test('goes on counting in a numbered list', () => {
  const steps = Array.from({ length: 40 }, (_, at) => `${at + 1}. Turn the key.`);
  expect(chunksOf(steps.join('\n'), { maxTokens: 48 }).flatMap(({ text }) => text.split('\n'))).toEqual(steps);
});

test('overlaps by whole sentences, within a section only', () => {
  const [first, second, ...rest] = chunksOf(`## A\n\n${prose(90)}\n\n## B\n\n${prose(40, 'b')}`, {
    maxTokens: 100,
    overlap: 25,
  });
  expect(first.text.endsWith(second.text.split('\n\n')[1])).toBe(true);
  expect(second.text).toMatch(/^A\n\nW30 .* w39\.\n\nW40 /);
  expect(rest.at(-1)?.text).toBe(`B\n\n${prose(40, 'b')}`);
});

test('shortens a long heading in the path, and keeps it whole in the text', () => {
  const heading = prose(60, 'h');
  const chunks = chunksOf(`## ${heading}\n\n${prose(100)}`, { maxTokens: 128 });
  expect(chunks[0].text).toContain(`…\n\n${heading.slice(0, 100)}`);
  expect(chunks.map(({ text }) => text).join()).toContain('h59.');
  expect(chunks.filter(({ metadata }) => metadata.oversize)).toEqual([]);
});

test('describes a chunk, and cites its anchor or its file', () => {
  const page = document(`---\ntitle: Guide\ndate: 2024-03-18\nlang: en\n---\n## Setup\n\nRun it.`);
  page.tree.children[0].data = { anchor: 'setup' };
  const text = 'Guide > Setup\n\nRun it.';
  expect(chunk(page, { count, file: 'docs/guide.md' })).toEqual([
    {
      id: expect.stringMatching(/^[0-9a-f]{32}$/),
      text,
      metadata: {
        source: 'docs/guide.md',
        title: 'Guide',
        title_path: ['Guide', 'Setup'],
        chunk_type: 'text',
        index: 0,
        tokens: count(text),
        hash: createHash('sha256').update(text).digest('hex'),
        language: 'en',
        date: '2024-03-18',
      },
    },
  ]);
  page.metadata.url = 'https://me:secret@example.com/guide?utm_source=x#top';
  expect(chunk(page, { count })[0].metadata.source).toBe('https://example.com/guide#setup');
});

test('keeps the ids of the sections that an edit leaves alone', () => {
  const section = (name: string) => `## ${name}\n\n${prose(50, name)}\n\n`;
  const ids = (...names: string[]) => chunksOf(names.map(section).join('')).map(({ id }) => id);
  const [a, , c] = ids('a', 'b', 'c');
  expect(ids('n', 'a', 'x', 'c')).toEqual([expect.any(String), a, expect.any(String), c]);
});

test.each([{ maxTokens: 0 }, { maxTokens: 99.5 }, { overlap: -1 }, { overlap: 300 }])('refuses %j', (options) => {
  expect(() => chunksOf('Text.', options)).toThrow(RangeError);
});

test('its JSONL loads into LangChain.js documents', () => {
  const chunks = chunksOf(`# 指南\n\n## A\n\n${prose(50)}\n\n## B\n\n\`a\u2028b\` ${prose(50)}`);
  const jsonl = toJsonl(chunks);
  const documents = jsonl
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .map(({ id, text, metadata }) => new Document({ id, pageContent: text, metadata }));
  expect(jsonl).not.toContain('\u2028');
  expect(documents.map(({ id, pageContent, metadata }) => ({ id, text: pageContent, metadata }))).toEqual(chunks);
  expect(documents[1].metadata.title_path).toEqual(['指南', 'B']);
});
