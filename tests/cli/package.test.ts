import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { article, response } from '../../bench/crawl/synthetic.ts';
import { folder, jsonLines } from './support.ts';

const USER_CODE = `
import { type Chunk, chunk, convert, type Grid, loadCounter, readCode, readTable, readText, toMarkdown } from 'feedmark';
import { parseHtml } from 'feedmark/html';

const page = parseHtml(\`<table><tr><th>Port<th>Use<tr><td rowspan=2>80<td>web<tr><td>proxy</table>
<pre><div><span class="line-number" aria-hidden="true">1</span>let a;</div><div><span class="line-number" aria-hidden="true">2</span>a++;</div></pre>\`);
const grid: Grid = readTable(page.querySelector('table') as Element);
const chunks: Chunk[] = chunk(readText('Notes\\n=====\\n\\nText.'), { count: await loadCounter() });
// @ts-expect-error The types know the modes.
const wrong = () => convert(page, { mode: 'fast' });
console.log(JSON.stringify({
  markdown: convert(parseHtml(${JSON.stringify(article(1))})).markdown.slice(0, 10),
  span: grid.children[1].children[0].rowSpan,
  code: readCode(page.querySelector('pre') as Element).value,
  text: toMarkdown(readText('• one')),
  chunk: chunks[0].text,
}));
`;

const { path } = folder({
  'package.json': '{ "private": true, "type": "module" }',
  'use.ts': USER_CODE,
  'page.html': article(1),
  'gbk.txt': readFileSync('fixtures/text/rules-zh.gbk.txt'),
  'crawl.warc.gz': gzipSync(response('https://a.test/', article(2))),
});
const shell = (command: string, cwd = path) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  // Building again would empty dist under the other tests.
  shell(`npm pack --ignore-scripts --pack-destination "${path}"`, '.');
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  shell(`npm install --prefer-offline --no-audit --no-fund ./feedmark-${version}.tgz`);
}, 300_000);

test('the installed command converts a page, a GBK text file and a crawl', () => {
  const results = jsonLines(shell('npx --no feedmark page.html gbk.txt crawl.warc.gz --format json --jobs 2'));
  expect(results.map(({ metadata }) => metadata.title)).toEqual(['Report 1', '青山图书馆借阅管理办法', 'Report 2']);
});

test('the installed library imports with its types', () => {
  shell(`"${resolve('node_modules/.bin/tsc')}" use.ts --strict --module nodenext --target es2022`);
  expect(JSON.parse(shell('node use.js'))).toEqual({
    markdown: '# Report 1',
    span: 2,
    code: 'let a;\na++;',
    text: '- one\n',
    chunk: 'Notes\n\nText.',
  });
});
