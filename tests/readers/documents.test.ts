import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { kindOf } from '../../src/readers/index.ts';
import { MHTML, makeDocx, makeEpub } from './samples.ts';
import { read } from './support.ts';

test.each([
  ['%PDF-1.7\n', 'download.html', '', 'pdf'],
  ['WEBVTT\n\n', 'talk.txt', '', 'subtitles'],
  ['<div>words</div>', 'README.MD', '', 'markdown'],
  ['<div>words</div>', '', '', 'html'],
  ['words', 'notes.md', 'text/plain; charset=utf-8', 'markdown'],
  ['words', 'view.md', 'text/html', 'html'],
  ['Subject: hello\n\nwords', '', '', 'text'],
  [MHTML, '', '', 'mhtml'],
  [makeEpub({ 'a.xhtml': '' }), '', '', 'epub'],
  [makeDocx(''), '', '', 'docx'],
])('kind of file %#', (content, name, type, kind) => {
  expect(kindOf({ bytes: Buffer.from(content), name, type })).toBe(kind);
});

describe('EPUB', () => {
  test('chapters come in spine order, with the metadata and with notes from another chapter', async () => {
    const entries = Array.from({ length: 8 }, () => '<li><a href="z%20one.xhtml">Wells</a></li>').join('');
    const book = await read(
      makeEpub({
        'toc.xhtml': `<h1>The Pump Book</h1><ol>${entries}</ol>`,
        'z one.xhtml':
          '<h1>Wells</h1><p><a id="top"/>Dig deep.<a epub:type="noteref" href="notes.xhtml#top">1</a> See <a href="a.xhtml">Pumps</a>.</p>',
        'a.xhtml': '<h1>Pumps</h1><pre><![CDATA[if a < b:\n  go()]]></pre><img src="p.png" alt="A hand pump"/>',
        'notes.xhtml': '<aside id="top"><p>Ten metres.</p></aside>',
      }),
    );
    expect(book.markdown).toBe(
      '# The Pump Book\n\n## Wells\n\nDig deep.[^1] See Pumps.\n\n## Pumps\n\n```\nif a < b:\n  go()\n```\n\n![A hand pump]()\n\n[^1]: Ten metres.\n',
    );
    expect(book.metadata).toMatchObject({ author: 'North Depot; South Depot', language: 'en' });
    expect(book.removed).toMatchObject([{ reason: 'contents' }]);
  });

  test('a missing chapter is noted, and a protected, damaged or inflated book is refused', async () => {
    const { markdown, warnings } = await read(makeEpub({ 'a.xhtml': '<p>Here.</p>', 'b.xhtml': null }));
    expect(markdown).toContain('Here.\n\n(Missing from the book: OPS/b.xhtml)');
    expect(warnings).toMatchObject([{ code: 'missing-part' }]);
    const encryption = { 'META-INF/encryption.xml': '<e><enc:CipherReference URI="OPS/a.xhtml"/></e>' };
    await expect(read(makeEpub({ 'a.xhtml': '' }, encryption))).rejects.toMatchObject({ code: 'protected' });
    await expect(read('words', 'a.epub')).rejects.toMatchObject({ code: 'damaged' });
    const inflated = zipSync({ 'a.xhtml': new Uint8Array(33 << 20) }, { level: 1 });
    await expect(read(inflated, 'a.epub')).rejects.toThrow('limit of 32 MB');
  });
});

describe('DOCX', () => {
  const text = (words: string, settings = '') =>
    `<w:r><w:rPr>${settings}</w:rPr><w:t xml:space="preserve">${words}</w:t></w:r>`;
  const styled = (style: string, words: string) =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${text(words)}</w:p>`;
  const item = (list: number, level: number, words: string) =>
    `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>${text(words)}</w:p>`;

  test('headings and lists have the numbers that Word shows', async () => {
    const body = [
      styled('Title', 'Lease'),
      styled('Heading1', 'Rent'),
      item(2, 0, 'Pay.'),
      item(2, 1, 'Monthly.'),
      item(2, 1, 'In advance.'),
      styled('Heading1', 'Repairs'),
      item(2, 0, 'Report them.'),
    ];
    expect((await read(makeDocx(body.join('')))).markdown).toBe(
      '# Lease\n\n## Article I Rent\n\n1. Pay.\n   - (a) Monthly.\n   - (b) In advance.\n\n## Article II Repairs\n\n2. Report them.\n',
    );
  });

  test('equations are TeX; hidden text and running heads are listed; deleted text is gone', async () => {
    const part = (name: string, value: string) => `<m:${name}><m:r><m:t>${value}</m:t></m:r></m:${name}>`;
    const math = `<m:oMath><m:f>${part('num', 'a+1')}${part('den', 'b')}</m:f></m:oMath>`;
    const body = `<w:p>${text('Use ')}${math}${text(' Obey me.', '<w:vanish/>')}<w:del>${text(' never')}</w:del>${text(' here.')}</w:p>`;
    const { markdown, removed } = await read(makeDocx(body, `<w:p>${text('Draft 3')}</w:p>`));
    expect(markdown).toBe('Use $\\frac{a + 1}{b}$ here.\n');
    expect(removed).toMatchObject([
      { reason: 'header', text: 'Draft 3' },
      { reason: 'hidden', text: 'Obey me.' },
    ]);
  });
});

describe('MHTML', () => {
  test.each(['\r\n', '\n', ' \r'])(
    'a page in GBK, with its frame, stylesheet and shadow root, and lines that end in %j',
    async (end) => {
      const { markdown } = await read(MHTML.replaceAll('\n', end), 'a.mht', { scope: 'page' });
      expect(markdown).toBe('# 仓库\n\nhttps://example.com/store\n\nOpens at nine.\n\nSeen.\n\nInside the frame.\n');
    },
  );

  test('one that is cut short gives its page, with a warning', async () => {
    const { markdown, warnings } = await read(MHTML.slice(0, -30), 'a.mht', { scope: 'page' });
    expect(markdown).toContain('Opens at nine.');
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'missing-part' }));
  });
});

describe('subtitles', () => {
  const time = (seconds: number) => new Date(seconds * 1000).toISOString().slice(11, 23);
  const cues = (texts: string[], step = 2) =>
    texts.map((text, at) => `${at + 1}\n${time(at * step)} --> ${time((at + 1) * step)}\n${text}\n`).join('\n');
  const vtt = async (texts: string[], step?: number) =>
    (await read(`WEBVTT\n\nNOTE not said\n\n${cues(texts, step)}`)).markdown;

  test('voices and names start paragraphs, and a time is given now and then', async () => {
    expect(await vtt(['<v Host>Why does', '<v Host>it leak?', '<v.loud Guest>Wear &amp; tear.'], 20)).toBe(
      '(0:00) **Host**: Why does it leak?\n\n(0:40) **Guest**: Wear & tear.\n',
    );
    expect(await vtt(['Day Shift: Hello.', 'Day Shift: Ready?', 'Night Shift: Yes.'])).toBe(
      '(0:00) **Day Shift**: Hello. Ready?\n\n**Night Shift**: Yes.\n',
    );
  });

  test('rolling captions say each line once, and a real repeat stays', async () => {
    const rolling = [
      ' \nprime<00:00:01.000><c> the</c> pump',
      'prime the pump\n ',
      'prime the pump\nbefore you start',
      'before you start\n ',
      'before you start\nthe motor',
    ];
    expect(await vtt(rolling)).toBe('(0:00) prime the pump before you start the motor\n');
    expect(await vtt(['open', 'open the', 'open the valve'])).toBe('(0:00) open the valve\n');
    expect(await vtt(['No.', 'No.', 'No.'])).toBe('(0:00) No. No. No.\n');
  });

  test('an SRT file as editors save it', async () => {
    const srt = cues(['{\\an8}<font color="red">if a < b</font>', '42', '- Stop!\n- Why?']).replace(
      /\.(\d{3})/g,
      ',$1',
    );
    for (const bytes of [
      srt,
      srt.replaceAll('\n', '\n\n'),
      Buffer.from(`\ufeff${srt.replaceAll('\n', '\r\n')}`, 'utf16le'),
    ]) {
      expect((await read(bytes)).markdown).toBe('(0:00) if a < b 42\n\nStop!\n\nWhy?\n');
    }
  });
});
