import { expect, test } from 'vitest';
import { checkChunks, checkMarkdown } from '../../src/rag/check.ts';

test.each([
  ['Text\n\n```js\ncode', 'unpaired fence', 3],
  ['````\ncode\n```', 'unpaired fence', 1],
  ['$$\nx', 'unpaired fence', 1],
  ['|a|b|\n|-|-|\n|1|2|\n|1|2|3|', 'ragged table', 4],
  ['|a|b|c|\n|-|-|\n|1|2|', 'ragged table', 1],
  ['# A\n\n### B', 'skipped heading level', 3],
])('finds the fault in %j', (markdown, kind, line) => {
  expect(checkMarkdown(markdown)).toEqual([{ kind, message: expect.stringContaining(`line ${line}:`) }]);
});

test('passes sound Markdown', () => {
  const sound =
    '# A\n\n## B\n\n> - ````\n>   ```\n>   ### x\n>   ````\n\n    indented\n\n|a|b|\n|-|-|\n|`x\\|y`||\n\n# C';
  expect(checkMarkdown(sound)).toEqual([]);
});

test('finds empty, oversize and orphan chunks', () => {
  const chunk = (text: string, path = ['T']) => ({ text, metadata: { title: 'T', title_path: path } });
  const chunks = [chunk(' '), chunk('T\n\nfar too long'), chunk('T\n\n## H'), chunk('Text', []), chunk('T\n\nfine')];
  expect(checkChunks(chunks, 10, (text) => text.length).map(({ kind }) => kind)).toEqual([
    'empty chunk',
    'oversize chunk',
    'orphan chunk',
    'orphan chunk',
  ]);
});
