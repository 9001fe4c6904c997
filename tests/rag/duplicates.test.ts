import { expect, test } from 'vitest';
import { DuplicateIndex } from '../../src/rag/duplicates/duplicate-index.ts';
import { fingerprint } from '../../src/rag/duplicates/fingerprint.ts';
import { chunkBatch } from '../../src/rag/duplicates/index.ts';
import { loadCounter } from '../../src/tokens/counter.ts';
import { document, prose } from './support.ts';

const count = await loadCounter();
const PROMPT = 'Subscribe to our newsletter for a weekly digest of new articles.';

function batchOf(pages: Record<string, string>, options = { dropSimilar: true }) {
  const { chunks, repeats } = chunkBatch(
    Object.entries(pages).map(([url, markdown]) => document(markdown, `https://${url}`)),
    { count, ...options },
  );
  return { text: chunks.map(({ text }) => text).join('\n'), chunks, repeats };
}

test('by default, leaves out only a page that is the same in everything but its address', () => {
  const page = `# Pump\n\n${prose(200)}\n\n- [x] Tighten to 25 Nm, as [shown](https://a.test/a).\n\n${PROMPT}`;
  const edits = [
    ['25', '60'],
    ['Pump', 'Valve'],
    ['[x]', '[ ]'],
    ['test/a', 'test/b'],
    ['25 Nm', '~~25 Nm~~'],
  ];
  const edited = Object.fromEntries(edits.map(([from, to], at) => [`a.test/${at}`, page.replace(from, to)]));
  const { text, repeats } = batchOf({ 'a.test/first': page, 'b.test/copy': page, ...edited }, {});
  expect(repeats).toMatchObject([{ kind: 'exact', source: 'https://b.test/copy', of: 'https://a.test/first' }]);
  for (const shared of [PROMPT, 'w55 ']) expect(text.split(shared)).toHaveLength(edits.length + 2);
});

test('leaves out exact and near copies of a page, and says of what', () => {
  const { chunks, repeats } = batchOf({
    'a.test/1': prose(200),
    'b.test/copy': prose(200),
    'c.test/edit': prose(200).replace('w55', 'changed'),
    'd.test/other': prose(200, 'x'),
  });
  expect(chunks.map(({ metadata }) => metadata.source)).toEqual(['https://a.test/1', 'https://d.test/other']);
  expect(repeats).toMatchObject([
    { unit: 'page', kind: 'exact', source: 'https://b.test/copy', of: 'https://a.test/1' },
    { unit: 'page', kind: 'near', source: 'https://c.test/edit', of: 'https://a.test/1' },
  ]);
});

test('leaves out a section that another page had, but not a short answer or an edited table', () => {
  const table = (price: number) => `|Part|Price|\n|-|-|\n${'|a bolt|12|\n'.repeat(30)}|nut|${price}|`;
  const page = (name: string, price: number) =>
    `# ${name}\n\n## Own\n\n${prose(150, name)}\n\n## Shared\n\n${prose(60)}\n\n## Prices\n\n${table(price)}`;
  const { text, repeats } = batchOf({
    'a.test': page('a', 1),
    'b.test': page('b', 2),
    'c.test': '# c\n\nNo.',
    'd.test': '# d\n\nNo.',
  });
  expect(repeats).toMatchObject([{ unit: 'chunk', kind: 'exact', source: 'https://b.test', of: 'https://a.test' }]);
  expect(text).toContain('|nut|2|');
  expect(text).toContain('d\n\nNo.');
});

test('finds near copies in Chinese, and tells distant texts apart', () => {
  const han = (start: number) =>
    Array.from({ length: 400 }, (_, at) => String.fromCharCode(0x4e00 + start + at)).join('');
  const index = new DuplicateIndex();
  for (let text = 0; text < 40; text++) index.add(fingerprint(han(text * 400)), `${text}`);
  for (let text = 0; text < 40; text++) {
    expect(index.find(fingerprint(han(text * 400 + 10)))).toMatchObject({ kind: 'near', of: `${text}` });
    expect(index.find(fingerprint(han(text * 400 + 130)))).toBeUndefined();
  }
});

test("takes out a site's template, but never code, tables, warnings or labels", () => {
  const kept = [
    'Example',
    '```\nnpm install feedmark --save-exact --no-audit --no-fund\n```',
    '|Browser|Supported since the version|\n|-|-|\n|Edge|120|',
    `> [!WARNING]\n> ${PROMPT.toUpperCase()}`,
  ];
  const page = (name: string) =>
    [`# ${name}`, prose(40, name), ...kept, prose(40, `${name}x`), '## Newsletter', PROMPT].join('\n\n');
  const { text, repeats } = batchOf({
    'a.test/1': page('a'),
    'a.test/2': page('b'),
    'a.test/3': page('c'),
    'z.test': page('z'),
  });
  for (const block of kept) expect(text.split(block)).toHaveLength(5);
  expect(text.split(PROMPT)).toHaveLength(2);
  expect(repeats.map(({ kind, excerpt }) => [kind, excerpt])).toEqual(
    Array(3)
      .fill([
        ['template', 'Newsletter'],
        ['template', PROMPT],
      ])
      .flat(),
  );
});

test('keeps one copy of a long block that all pages share', () => {
  const page = (name: string) => `${prose(150, name)}\n\n${prose(130)}`;
  expect(
    batchOf({ 'a.test/1': page('a'), 'a.test/2': page('b'), 'a.test/3': page('c') }).text.split('w129'),
  ).toHaveLength(2);
});
