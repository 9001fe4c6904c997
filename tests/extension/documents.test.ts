import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { makePdf, show } from '../readers/make-pdf.ts';
import { MHTML, makeDocx, makeEpub } from '../readers/samples.ts';
import { article, press, UNTOUCHED, useExtension } from '../support/extension.ts';

const user = useExtension();
const AS_PDF = { 'content-type': 'application/pdf' };
const SHEETS = makePdf(['First', 'Second', 'Third'].map((name) => show(`${name} sheet.`, 400)));

async function copied(page) {
  const popup = await user.openPopup(page);
  await popup.getByText('Copied as Markdown').waitFor();
  return { popup, markdown: await user.clipboardText() };
}

test('one click copies a PDF tab, and the popup takes a page range', async () => {
  const page = await user.visit('docs.test/notes.pdf', SHEETS, AS_PDF);
  const { popup, markdown } = await copied(page);
  expect(markdown).toBe(`# notes\n\n${page.url()}\n\nFirst sheet.\n\nSecond sheet.\n\nThird sheet.\n`);
  await popup.getByLabel('Pages').fill('9');
  await press(popup, 'Copy these');
  await popup.getByText('The last page is 3.').waitFor();
  await popup.getByLabel('Pages').fill('2');
  await press(popup, 'Copy these');
  await expect.poll(user.clipboardText).toMatch(/\(Page 2 of 3\)\n\nSecond sheet\.\n$/);
});

test('the panel reviews a PDF', async () => {
  const { panel } = await user.review(user.site.add('docs.test/review.pdf', SHEETS, AS_PDF));
  await panel.locator('.preview').getByText('Second sheet.').waitFor();
});

test.each([
  ['the page', {}],
  ['the extension', { 'content-security-policy': 'sandbox' }],
])('behind a login, %s fetches it with the cookie', async (_, headers) => {
  await user.visit('login.test/', article('Signed in'), { 'set-cookie': 'session=1; HttpOnly; SameSite=Strict' });
  const url = user.site.guard('login.test/file', 'session=1', SHEETS, {
    ...AS_PDF,
    ...headers,
    'cache-control': 'no-store',
  });
  expect((await copied(await user.open(url))).markdown).toContain('Third sheet.');
});

test('a local file, in a Chinese font that is not embedded', async () => {
  const path = resolve(user.downloads, '仓库.pdf');
  writeFileSync(path, makePdf(['BT /S 12 Tf 72 700 Td <b2d6bfe2b9dcc0eda1a3> Tj ET']));
  const { markdown } = await copied(await user.open(pathToFileURL(path).href));
  expect(markdown).toMatch(/^# 仓库\n[^/]*仓库管理。\n$/);
});

test('an encrypted PDF asks for its password', async () => {
  const popup = await user.openPopup(
    await user.visit('docs.test/locked', readFileSync('fixtures/documents/locked.pdf'), AS_PDF),
  );
  await popup.getByLabel('Password').fill('no');
  await press(popup, 'Unlock and copy');
  await popup.getByText('That password is wrong.').waitFor();
  expect(await user.clipboardText()).toBe(UNTOUCHED);
  await popup.getByLabel('Password').fill('口令');
  await popup.getByLabel('Password').press('Enter');
  await expect.poll(user.clipboardText).toContain('Behind the lock.');
});

test('a long PDF shows progress, and Stop copies what was read', async () => {
  const pages = Array.from({ length: 3000 }, () => `${show('A sheet.', 400)}${'q Q '.repeat(300)}`);
  const popup = await user.openPopup(await user.visit('docs.test/long', makePdf(pages), AS_PDF));
  await popup.getByText(/\d+ of 3,000 pages/).waitFor();
  await press(popup, 'Stop');
  await expect.poll(user.clipboardText).toMatch(/\(Pages? 1[-\d]* of 3000\)\n\nA sheet\./);
});

test('a PDF in a frame is the page if it is all there is, and else part of it', async () => {
  const size = 'style="width: 100%; height: 80vh"';
  const own = user.site.add('docs.test/framed', SHEETS, AS_PDF);
  const viewer = await user.visit(
    'docs.test/viewer',
    `<title>Viewer</title><button>Save</button><iframe src="${own}" ${size}></iframe>`,
  );
  expect(await user.copyByShortcut(viewer)).toMatch(/^# framed\n.*First sheet\./s);

  const foreign = user.site.add('else.test/other.pdf', SHEETS, AS_PDF);
  const text = `<p>${'The council met on Monday, and heard the report of its engineer. '.repeat(12)}</p>`;
  const body = `${text}<embed src="${own}" type="application/pdf" ${size}><object data="${foreign}" ${size}></object><p>That closed the meeting, which had lasted for three hours.</p>`;
  const markdown = await user.copyByShortcut(await user.visit('docs.test/minutes', article('Minutes', body)));
  expect(markdown).toMatch(
    /engineer\.\n\n## framed\n\nFirst sheet\..*\(PDF not copied: \S+other\.pdf \)\n\nThat closed/s,
  );
});

test("a video's caption track gives its transcript, and is left off as it was", async () => {
  const track = (name, words) =>
    user.site.add(`docs.test/${name}.vtt`, `WEBVTT\n\n00:05.000 --> 00:07.000\n<v Host>${words}\n`, {
      'content-type': 'text/vtt',
    });
  const video = `<video controls width="480" height="270"><track srclang="de" src="${track('de', 'Hallo.')}"><track srclang="en" src="${track('en', 'Hello.')}"></video>`;
  const page = await user.visit('docs.test/talk', article('Talk', video));
  expect(await user.copyByShortcut(page)).toMatch(/Transcript:\n\n\(0:05\) \*\*Host\*\*: Hello\.\n$/);
  expect(await page.evaluate(() => [...document.querySelector('video').textTracks].map(({ mode }) => mode))).toEqual([
    'disabled',
    'disabled',
  ]);
});

test('every kind of file can be dropped on the batch page', async () => {
  const files = {
    'a.pdf': SHEETS,
    'b.epub': makeEpub({ 'a.xhtml': '<p>From the book.</p>' }),
    'c.docx': makeDocx('<w:p><w:r><w:t>From Word.</w:t></w:r></w:p>'),
    'd.mhtml': MHTML,
    'e.srt': '1\n00:00:01,000 --> 00:00:02,000\nFrom the film.\n',
    'f.html': article('Saved'),
    'g.pdf': '%PDF-1.4\nnothing more',
  };
  const batch = await user.openScreen('batch');
  await batch.getByRole('radio', { name: 'Clipboard' }).check();
  await batch
    .locator('input[type=file]')
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
    );
  await press(batch, /^Export 7/);
  await batch.getByText('The file is damaged, or is not PDF.').waitFor();
  await expect
    .poll(user.clipboardText)
    .toMatch(/Third sheet.*From the book.*From Word.*Opens at nine.*From the film.*opening paragraph of Saved/s);
});
