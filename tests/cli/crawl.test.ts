import { brotliCompressSync, deflateRawSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { article, response, sentences, warcRecord } from '../../bench/crawl/synthetic.ts';
import { urlBlocker, wordBlocker } from '../../src/cli/filters/block-lists.ts';
import { brokenGopherRule } from '../../src/cli/filters/gopher.ts';
import { readText } from '../../src/text/index.ts';
import { folder, jsonLines } from './support.ts';

const HTML = 'Content-Type: text/html';
const zipped = (records: Buffer[]) => Buffer.concat(records.map((record) => gzipSync(record)));
const page = (seed: number, extra = '') => response(`https://a.test/${seed}`, article(seed, extra));
const sources = (stdout: string) => jsonLines(stdout).map(({ source }) => source);

test('reads pages however the server sent them, and passes over other records', () => {
  const body = gzipSync(article(2));
  const chunked = Buffer.concat([Buffer.from(`${body.length.toString(16)}\r\n`), body, Buffer.from('\r\n0\r\n\r\n')]);
  const records = [
    warcRecord('warcinfo', '', Buffer.from('software: test'), 'application/warc-fields'),
    warcRecord('request', 'https://a.test/1', Buffer.from('GET /1 HTTP/1.1\r\n\r\n')),
    page(1),
    response('https://a.test/2', chunked, `${HTML}\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked`),
    response('https://a.test/3', brotliCompressSync(article(3)), `${HTML}\r\nContent-Encoding: br`),
    response('https://a.test/说明', Buffer.from('d6d0cec4', 'hex'), 'Content-Type: text/plain; charset=GBK'),
    warcRecord('resource', 'https://a.test/5', Buffer.from(article(5)), 'text/html'),
    response('https://a.test/gone', article(6), HTML, '404 Not Found'),
    response('https://a.test/a.png', 'PNG', 'Content-Type: image/png'),
  ];
  const { run } = folder({ 'a.warc': Buffer.concat(records), 'a.warc.gz': zipped(records) });
  const { status, stdout, stderr } = run('a.warc --format json');
  expect(jsonLines(stdout).map(({ markdown }) => /Report \d|中文/.exec(markdown)?.[0])).toEqual([
    'Report 1',
    'Report 2',
    'Report 3',
    '中文',
    'Report 5',
  ]);
  expect(sources(stdout)[3]).toBe('https://a.test/说明');
  expect([status, stderr]).toEqual([0, expect.stringContaining('left out HTTP status: 1, not a page: 1')]);
  expect(run('a.warc.gz --format json').stdout).toBe(stdout);
  expect(run('- --format json', gzipSync(Buffer.concat(records))).stdout).toBe(stdout);
});

/** A zstd frame of one stored block. */
function zstd(content: string | Buffer) {
  const head = Buffer.from('28b52ffd0058000000', 'hex');
  head.writeUIntLE(Buffer.byteLength(content) * 8 + 1, 6, 3);
  return Buffer.concat([head, Buffer.from(content)]);
}

test('reads loose HTTP and padded members, and marks the pages that are not whole', () => {
  const http = (url: string, block: string) => warcRecord('response', `<https://a.test/${url}>`, Buffer.from(block));
  const marked = (url: string, field: string) =>
    Buffer.from(String(response(`https://a.test/${url}`, `<p>${url}`)).replace('WARC-Date', `${field}\r\nWARC-Date`));
  const coded = (url: string, coding: string, body: Buffer) =>
    response(`https://a.test/${url}`, body, `${HTML}\r\nContent-Encoding: ${coding}`);
  const records = [
    http('chunked', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: Chunked\r\n\r\n5;a=b\r\n<p>ch\r\n5\r\nunked\r\n0\r\n\r\n'),
    http('lf', `HTTP/1.0 200 OK\n${HTML}\n\n<p>lf`),
    http('hints', 'HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 200 OK\r\n\r\n<p>hints'),
    http('all', 'HTTP/1.1 206 OK\r\nContent-Range: bytes 0-5/6\r\n\r\n<p>all'),
    coded('zstd', 'zstd', zstd('<p>zstd')),
    coded('deflate', 'deflate', deflateRawSync('<p>deflate')),
    coded('undone', 'br', Buffer.from('<p>undone')),
    http('range', 'HTTP/1.1 206 OK\r\nContent-Range: bytes 0-7/99\r\n\r\n<p>range'),
    http('short', 'HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n<p>short'),
    http('cut', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nff\r\n<p>cut'),
    marked('truncated', 'WARC-Truncated: length'),
    marked('segment', 'WARC-Segment-Number: 1'),
    warcRecord('revisit', 'https://a.test/lf', Buffer.from('')),
  ];
  const { run } = folder({
    'a.warc.gz': Buffer.concat(records.flatMap((record, at) => [gzipSync(record), Buffer.alloc(at * 9000)])),
    'a.warc.zst': Buffer.concat(records.map(zstd)),
  });
  const { status, stdout, stderr } = run('a.warc.gz --format json');
  expect(jsonLines(stdout).map(({ markdown }) => markdown.trim().split('\n\n').slice(1).join(' '))).toEqual([
    ...['chunked', 'lf', 'hints', 'all', 'zstd', 'deflate', 'undone'],
    ...['range', 'short', 'cut', 'truncated', 'segment'].map(
      (text) => `${text} (The crawl holds only a part of this page.)`,
    ),
  ]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('left out revisit record: 1')]);
  expect(run('a.warc.zst --format json').stdout).toBe(stdout);
});

test('leaves out near-duplicates and templates when asked, with the same output from any number of threads', () => {
  const prompt = '<p>Our reports are written by the staff of the institute, and checked twice before they appear.</p>';
  const pages = Array.from({ length: 70 }, (_, seed) => page(seed, prompt));
  const copies = [response('https://b.test/', article(0, prompt)), response('https://c.test/', article(1))];
  const { run } = folder({ 'a.warc.gz': zipped([...pages, ...copies]) });
  const { stdout, stderr } = run('a.warc.gz --format jsonl --drop-similar --jobs 1');
  expect(jsonLines(stdout)).toHaveLength(210);
  expect(jsonLines(stdout)[1].metadata).toMatchObject({ source: 'https://a.test/0#s2', language: 'en' });
  expect(stdout).not.toContain('checked twice');
  expect(stderr).toContain('template block: 70, exact duplicate page: 1, near duplicate page: 1');
  expect(run('a.warc.gz --format jsonl --drop-similar --jobs 3').stdout).toBe(stdout);
  expect(run('a.warc.gz --format jsonl').stdout.split('checked twice')).toHaveLength(71);
  expect(sources(run('a.warc.gz --format json').stdout)).toHaveLength(71);
  expect(sources(run('a.warc.gz --format json --keep-duplicates').stdout)).toHaveLength(72);
});

test('counts what each filter leaves out', () => {
  const text = (url: string, body: string) => response(url, body, 'Content-Type: text/plain');
  const { run } = folder({
    'urls.txt': '\ufeff# ads\r\n\r\nADS.test\r\n',
    'words.txt': 'online casino\n',
    'a.warc': Buffer.concat([
      page(1),
      response('https://www.ads.test/x', article(2)),
      text('https://a.test/word', `${sentences(30, 9)} Visit our Online Casino.`),
      text('https://a.test/zh', '读者凭本人身份证件办理借书证，每人限办一张，遗失后应当在三日内挂失。'),
      text('https://a.test/short', sentences(31, 2)),
    ]),
  });
  const { stdout, stderr } = run(
    'a.warc --format json --language en-GB --quality --block-urls urls.txt --block-words words.txt',
  );
  expect(sources(stdout)).toEqual(['https://a.test/1']);
  expect(stderr).toContain('left out blocked URL: 1, blocked word: 1, language: 1, quality (word count): 1');
});

test.each([
  ['a.warc', Buffer.concat([page(1), page(2)]).subarray(0, -200), /cut short in record 2/],
  ['a.warc', Buffer.concat([page(1), page(2).subarray(0, 40)]), /Record 2 is damaged/],
  ['a.warc', Buffer.concat([page(1), Buffer.from('junk\r\n\r\n'), page(2)]), /Record 2 is damaged/],
  ['a.warc.gz', zipped([page(1), page(2)]).subarray(0, -200), /cut short/],
])('keeps the pages before the damage in %s, and fails', (name, bytes, message) => {
  const { status, stdout, stderr } = folder({ [name]: bytes }).run(`${name} --format json`);
  expect([status, sources(stdout), stderr]).toEqual([1, ['https://a.test/1'], expect.stringMatching(message)]);
});

test('block lists match whole hosts and whole words', () => {
  const urls = ['https://x.ads.test/a', 'https://bads.test/', 'http://b.test/shop/1', 'http://b.test/', ''];
  expect(urls.map(urlBlocker(['ads.test', 'https://b.test/shop']))).toEqual([true, false, true, false, false]);
  expect(['Essex', 'SEX.', '网上赌博平台', '赌气'].map(wordBlocker(['sex', '赌博']))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test.each([
  [undefined, sentences(1, 20)],
  ['word count', sentences(1, 2)],
  ['word length', 'a b c '.repeat(30)],
  ['symbols', sentences(1, 20).replaceAll(' the', ' #the').replaceAll('The', 'The #tag #day')],
  ['bullet lines', sentences(1, 20).replace(/(^| )The/g, '\n- The')],
  ['ellipsis lines', sentences(1, 20).replaceAll('. ', '...\n\n')],
  ['words without letters', sentences(1, 20).replaceAll('The', 'The 1000 2000 3000 4000 5000')],
  ['stop words', sentences(1, 20).replace(/\b(?:of|and|to|that|with|have|be)\b/g, 'from')],
  ['repeated lines', `${sentences(1, 20)}${'\n\nRead more'.repeat(4)}`],
  ['repeated phrases', `${sentences(1, 6)} ${'buy cheap watches today '.repeat(12)}`],
])("Gopher's rules: %s", (rule, text) => {
  expect(brokenGopherRule(readText(text, { name: 'a.md' }).tree)).toBe(rule);
});
