import { expect, test } from 'vitest';
import { checkChunks } from '../../src/rag/check.ts';
import { chunk } from '../../src/rag/chunk/index.ts';
import { loadCounter } from '../../src/tokens/counter.ts';
import { document, prose } from './support.ts';

const count = await loadCounter();
const texts = (source, options = {}) => chunk(source, { count, maxTokens: 200, ...options }).map(({ text }) => text);

test('a footnote is in each chunk that cites it, and in no other', () => {
  const source = `# T\n\n## A\n\nBolt it.[^N] ${prose(40)}\n\n## B\n\n${prose(40)}\n\n## C[^n]\n\n${prose(40)}\n\n## D\n\n${prose(40)}\n\n[^n]: 40 Nm.\n\n[^spare]: Uncited.`;
  const chunks = texts(document(source));
  expect(chunks.map((text) => text.endsWith('[^n]: 40 Nm.'))).toEqual([true, false, true, false]);
  expect(chunks[3]).toContain('Uncited');
});

test('a long footnote follows the block that cites it, and is no orphan', () => {
  const source = `# T\n\n## A\n\nBolt it.[^1]\n\n## B\n\n${prose(40)}\n\n[^1]: ${prose(200, 'n')}`;
  const chunks = chunk(document(source), { count, maxTokens: 200 });
  const paths = chunks.filter(({ text }) => /n\d/.test(text)).map(({ metadata }) => metadata.title_path.join());
  expect(new Set(paths)).toEqual(new Set(['T,A']));
  expect(checkChunks(chunks, 200, count)).toEqual([]);
});

test('a level makes each heading down to it start a chunk, and packs the deeper ones', () => {
  const source = document(`# T\n\n## A\n\na\n\n## B\n\n### B1\n\n${prose(35)}\n\n### B2\n\n${prose(35)}\n\n## C\n\nc`);
  const starts = (level: number) => texts(source, { level }).map((text) => text.split('\n')[0]);
  expect(starts(2)).toEqual(['T > A', 'T > B', 'T > C']);
  expect(starts(3)).toEqual(['T > A', 'T > B > B1', 'T > B > B2', 'T > C']);
});

test('a chunk has the pages of its own blocks and items, and its source opens at the first', () => {
  const source = document(`${prose(60)}\n\n- ${prose(60)}\n- ${prose(60)}`, 'https://a.test/a.pdf');
  const [opening, list] = source.tree.children;
  [opening.data, list.data] = [{ pages: [1, 2] }, { pages: [3, 5] }];
  [list.children[0].data, list.children[1].data] = [{ pages: [3, 3] }, { pages: [4, 5] }];
  const chunks = chunk(source, { count, maxTokens: 200 });
  expect(chunks.map(({ metadata }) => [metadata.page, metadata.last_page])).toEqual([
    [1, 2],
    [3, 3],
    [4, 5],
  ]);
  expect(chunks[2].metadata.source).toBe('https://a.test/a.pdf#page=4');
});

test('a thread is cut between posts, and each piece of a long post says whose it is', () => {
  const source = document(
    `**Ann**:\n\n${prose(40, 'a')}\n\n**Bo**:\n\n${prose(20, 'b')}\n\n${prose(40, 'c')}\n\n**Cy**:\n\n${prose(120, 'd')}`,
  );
  for (const at of [0, 2, 5]) source.tree.children[at].data = { post: true };
  expect(texts(source).map((text) => text.slice(0, 11))).toEqual([
    '**Ann**:\n\nA',
    '**Bo**:\n\nB0',
    '**Cy**:\n\nD0',
    '**Cy**:\n\nD9',
  ]);
});

test('so does each piece of a long reply', () => {
  const source = document(`> > **Bo**:\n> >\n> > ${prose(120)}`);
  source.tree.children[0].data = { post: true };
  expect(texts(source).map((text) => text.slice(0, 18))).toEqual(Array(2).fill('> > **Bo**:\n\n> > W'));
});
