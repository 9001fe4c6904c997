import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { article, sentences } from '../../bench/crawl/synthetic.ts';
import { parseHtml } from '../../src/cli/html.ts';
import { serveChat } from '../text/chat-server.ts';
import { COMMAND, folder, jsonLines } from './support.ts';

test('converts a page, resolves its links against --url, and runs no script', () => {
  const extra = `<p>${sentences(9, 2)} See <a href="../faq">the answers</a>.</p><script>document.title = 'ran'</script>`;
  const { status, stdout, stderr } = folder({ 'a.HTML': article(1, extra) }).run(
    'a.HTML --url https://example.com/x/y',
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^# Report 1\n\nhttps:\/\/example.com\/x\/y\n\n## Part 1\n/);
  expect(stdout).toContain('[the answers](https://example.com/faq)');
  expect(stdout).not.toMatch(/Shop|ran'/);
  expect(stderr).toMatch(/^feedmark: wrote 1 document in/m);
});

test.each([
  ['HTML', article(1), /^# Report 1\n/],
  ['zipped HTML', gzipSync(article(1)), /^# Report 1\n/],
  ['text', 'Usage\n=====\n\nRun it.', /^# Usage\n\nRun it.\n$/],
])('tells %s on standard input by its content', (_, input, expected) => {
  expect(folder().run('', input).stdout).toMatch(expected);
});

test('mirrors a folder under --out, with names that do not collide', () => {
  const { path, run } = folder({
    'in/a.html': article(1),
    'in/a.txt': 'Text.',
    'in/sub/说明.md': '正文。',
    'in/logo.png': 'x',
  });
  symlinkSync(join(path, 'in'), join(path, 'in/sub/loop'));
  for (const _ of ['first', 'again']) {
    const stderr = expect.stringContaining(`passed over 1 hidden or unsupported file: ${join('in', 'logo.png')}`);
    expect(run('in --out in/out')).toMatchObject({ status: 0, stdout: '', stderr });
    expect(readdirSync(join(path, 'in/out'), { recursive: true }).sort()).toEqual([
      '.feedmark-outputs',
      'a-2.md',
      'a.md',
      'sub',
      join('sub', '说明.md'),
    ]);
  }
});

test('never overwrites an input, even through a link', () => {
  const { path, run } = folder({ 'a.md': '*  mine', 'a2.txt': 'Text.', 'out/keep': '' });
  symlinkSync(join(path, 'a.md'), join(path, 'out/a2.md'));
  for (const args of ['a.md --out .', 'a2.txt a.md --out out']) {
    expect(run(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('would overwrite the input') });
  }
  expect(readFileSync(join(path, 'a.md'), 'utf8')).toBe('*  mine');
});

test('replaces its own output, but a file that someone wrote or edited only with --force', () => {
  const { path, run } = folder({ 'a.txt': 'A.', 'b.txt': 'B.', 'c.txt': 'C.', 'a.md': 'mine' });
  const outputs = () => ['a.md', 'b.md', 'c.md'].map((name) => readFileSync(join(path, name), 'utf8').trim());
  expect(run('a.txt b.txt c.txt --out .')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/replace a.md.*--force.*wrote 2 documents/s),
  });
  writeFileSync(join(path, 'b.txt'), 'New.');
  writeFileSync(join(path, 'c.md'), 'edited');
  run('a.txt b.txt c.txt --out .');
  expect(outputs()).toEqual(['mine', 'New.', 'edited']);
  expect(run('a.txt c.txt --out . --force').status).toBe(0);
  expect(outputs()).toEqual(['A.', 'New.', 'C.']);
  // Its own output is not read back as input.
  expect(run('. --out .').status).toBe(0);
  expect(readdirSync(path)).toHaveLength(7);
});

test.skipIf(process.platform === 'win32').each(['> out/b.md', '--out out --force'])(
  'fails when the disk fills under %s',
  (target) => {
    const { path } = folder({ 'a.txt': sentences(1, 200), 'out/a.md': 'earlier', 'out/b.md': '' });
    const script = `ulimit -f 4; "$0" "$1" a.txt ${target}`;
    const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, COMMAND], {
      cwd: path,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining('file too large')]);
    expect([readdirSync(join(path, 'out')), readFileSync(join(path, 'out/a.md'), 'utf8')]).toEqual([
      ['a.md', 'b.md'],
      'earlier',
    ]);
  },
);

test("a chunk's id does not follow the spelling of its path", () => {
  const { path, run } = folder({ 'dd/a.md': 'Text.' });
  const ids = ['dd/a.md', './dd/../dd/', join(path, 'dd/a.md')].map(
    (input) => jsonLines(run(`${input} --format jsonl`).stdout)[0].id,
  );
  expect(new Set(ids).size).toBe(1);
});

test('reads XHTML, heeds --encoding and --remove, and warns of a doubtful encoding even when quiet', () => {
  const { run } = folder({
    'a.xhtml': '<html><head><title/><script src="a.js"/></head><body><p>One <![CDATA[a<b]]></p></body></html>',
    'b.txt': Buffer.from('Two \xd6\xd0 DRAFT.', 'latin1'),
    patterns: '# stamps\n\\sDRAFT\n',
  });
  const { stdout, stderr } = run('a.xhtml b.txt --quiet');
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/^One a\\?<b\n/),
    expect.stringMatching(/^feedmark: b.txt: .*--encoding.\n$/),
  ]);
  expect(run('b.txt --encoding gbk --remove patterns --quiet')).toMatchObject({ stdout: 'Two 中.\n', stderr: '' });
});

test.each([1, 2])('names and skips each bad input, with %i jobs', (jobs) => {
  const files = {
    'empty.html': '',
    'zeros.txt': new Uint8Array(99),
    'deep.md': '>'.repeat(200_000),
    'fake.warc': 'text',
    'good.txt': 'Fine.',
  };
  const { status, stdout, stderr } = folder(files).run(`missing.html ${Object.keys(files).join(' ')} --jobs ${jobs}`);
  expect([status, stdout]).toEqual([1, 'Fine.\n']);
  expect(stderr.match(/\S+: skipped\. .*/g)).toEqual([
    'missing.html: skipped. Cannot open missing.html: no such file or directory.',
    'empty.html: skipped. There is no text in it.',
    expect.stringMatching(/^zeros.txt: skipped. The file is not text/),
    'deep.md: skipped. The file nests deeper than the limit of 100 levels.',
    'fake.warc: skipped. The file does not start with a WARC record.',
  ]);
});

test.each([
  ['--mode fast', /"mode" is "fast"; choose from conservative, aggressive/],
  ['--chunk-tokens 1e3', /--chunk-tokens is "1e3"/],
  ['--jobs 0', /--jobs is "0"/],
  ['b.txt --url https://example.com/', /--url is for one input/],
  ['--block-urls none.txt', /none.txt: no such file/],
  ['--model m', /give both --model-url and --model/],
  ['--colour', /Unknown option '--colour'/],
])('refuses %s', (args, message) => {
  const result = folder({ 'a.txt': 'A.', 'b.txt': 'B.' }).run(`a.txt ${args}`);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('writes JSON with the budget kept, and what was left out', () => {
  const [result] = jsonLines(folder({ 'a.html': article(1) }).run('a.html --format json --max-tokens 150').stdout);
  expect(result).toMatchObject({
    source: 'a.html',
    metadata: { title: 'Report 1' },
    omitted: [{ label: 'Part 2' }, { label: 'Part 3' }],
  });
  expect(result.tokens).toBeLessThanOrEqual(150);
  expect(result.removed[0].excerpt).toContain('Home');
});

test('--check reports faults of a Markdown file and of chunks, and passes a sound page', () => {
  const { run } = folder({
    'bad.md': '# A\n\n### B\n\n|a|b|\n|-|-|\n|1|\n\n```\nopen',
    'bad.jsonl': '{"text":""}\n{"text":"## Only"}\n',
    'good.html': article(1),
  });
  const { status, stderr } = run('bad.md bad.jsonl good.html --check --quiet');
  expect(status).toBe(1);
  expect(stderr.match(/\S+: [a-z ]+, \w+ \d+/g)).toEqual([
    'bad.md: skipped heading level, line 3',
    'bad.md: ragged table, line 7',
    'bad.md: unpaired fence, line 9',
    'bad.jsonl: empty chunk, chunk 1',
    'bad.jsonl: orphan chunk, chunk 2',
  ]);
  expect(run('good.html --check').status).toBe(0);
});

test.each([
  ['declared GBK', Buffer.concat([Buffer.from('<meta charset=gb2312><p>'), Buffer.from('d5fdcec4', 'hex')])],
  ['undeclared GBK', Buffer.concat([Buffer.from('<p>'), Buffer.from('d5e2cac7d5fdcec4a1a3', 'hex')])],
  ['UTF-8 that still declares GBK', Buffer.from('<meta charset=gb2312><p>正文')],
  [
    'GBK that is declared late',
    Buffer.from(`<style>${'a{}'.repeat(999)}</style><meta charset=gbk><p>\xd5\xfd\xce\xc4`, 'latin1'),
  ],
  ['UTF-16', Buffer.from('\ufeff<p>正文', 'utf16le')],
])('decodes a page in %s', (_, bytes) => {
  expect(parseHtml(bytes).body.textContent).toContain('正文');
});

test('asks the model that it is given, with the key from the environment, and names a fallback', async () => {
  const blocks = [
    { type: 'heading', first: 1, last: 1 },
    { type: 'paragraph', first: 2, last: 2 },
  ];
  const { url, requests } = await serveChat(JSON.stringify({ blocks }), 'No.');
  const { path } = folder({ 'a.txt': 'the start\nand more', 'b.txt': 'Text.' });
  const args = [COMMAND, 'a.txt', 'b.txt', '--quiet', '--model-url', url, '--model', 'm'];
  expect(await promisify(execFile)(process.execPath, args, { cwd: path, env: { FEEDMARK_API_KEY: 'k' } })).toEqual({
    stdout: '# the start\n\nand more\n\n---\n\nText.\n',
    stderr: expect.stringMatching(/^feedmark: b.txt: Lines 1 to 1 were read by rules/),
  });
  expect(requests[0].key).toBe('Bearer k');
});

test('refuses a page of too many nodes before parsing it', () => {
  expect(() => parseHtml('<td a b="1 2">x'.repeat(375_001))).toThrow('more than 1,500,000 nodes');
  expect(parseHtml(`<script>${'a<b '.repeat(1_500_001)}</script>x`).body.textContent).toBe('x');
});

test('parses a deep page as Chromium does, and refuses a far deeper one', () => {
  expect(parseHtml(`${'<div>'.repeat(3000)}text`).body.textContent).toBe('text');
  expect(() => parseHtml('<span>'.repeat(50_000) + '</i>'.repeat(50_000))).toThrow(/nesting limit/);
});
