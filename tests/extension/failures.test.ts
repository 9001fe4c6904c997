import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { article, launchWithUser, openStalled, UNTOUCHED, useExtension } from '../support/extension.ts';

// The flag makes the browser guard a local site as it does its web store.
const user = useExtension({ flags: ['--apps-gallery-url=http://store.test/'] });

async function expectFailure(page, words: RegExp, who = user) {
  const popup = await who.openPopup(page);
  await popup.getByText('Nothing was copied').waitFor();
  expect(await popup.getByRole('status').textContent()).toMatch(words);
  expect(await who.clipboardText()).toBe(UNTOUCHED);
}

test.each(['chrome://version', 'about:blank#new'])('the browser page %s', async (url) => {
  await expectFailure(await user.open(url), /browser's own pages/);
});

test('the web store', async () => {
  await expectFailure(await user.visit('store.test/', article('Store')), /web store/);
});

test("a page's source", async () => {
  const url = `view-source:${user.site.add('docs.test/source', article('Source'))}`;
  const page = await user.open(url);
  await expectFailure({ bringToFront: () => page.bringToFront(), url: () => url }, /browser's own pages/);
});

test("a page's source, when its site is granted", async () => {
  await user.allowSite('http://granted.test/*');
  const options = await user.openScreen('options');
  await options.evaluate(() => chrome.permissions.request({ origins: ['http://granted.test/*'] }));
  const url = `view-source:${user.site.add('granted.test/source', article('Source'))}`;
  const page = await user.open(url);
  await expectFailure({ bringToFront: () => page.bringToFront(), url: () => url }, /browser's own pages/);
});

test('a page that is loading and shows nothing yet', async () => {
  const url = user.site.stall('docs.test/blank', `<title>Blank</title><div id="app"></div>${' '.repeat(1024)}`);
  await expectFailure(await openStalled(user, url, '#app'), /still loading, and shows no text/);
});

test('an empty page', async () => {
  await expectFailure(await user.visit('docs.test/empty', '<title>Empty</title><div></div>'), /no text to copy/);
});

test('a page that did not load', async () => {
  const page = await user.context.newPage();
  const url = user.site.add('docs.test/down', '');
  await page.route('**/*', (route) => route.abort());
  await page.goto(url).catch(() => page.waitForURL('chrome-error://chromewebdata/'));
  await expectFailure({ bringToFront: () => page.bringToFront(), url: () => url }, /did not load/);
});

test('a page past a limit', async () => {
  const table = `<table><tr>${'<th>h'.repeat(1500)}${'<tr><td>1<td>2'.repeat(1500)}</table>`;
  const page = await user.visit(
    'docs.test/huge',
    article('Huge', `<details><summary>Data</summary>${table}</details>`),
  );
  await expectFailure(page, /A table has more than 2,000,000 cells/);
});

test('a tab that does not answer', async () => {
  const page = await user.visit('hung.test/', article('Hung'));
  const popup = await user.openPopup(page);
  await popup.getByText('Copied as Markdown').waitFor();
  await user.resetClipboard();
  await user.hang(page);
  await popup.getByRole('radio', { name: 'Aggressive' }).click();
  await popup.getByText(/did not answer/).waitFor();
  expect(await user.clipboardText()).toBe(UNTOUCHED);
});

test('a shortcut on a page that cannot show a toast opens the popup to say why', async () => {
  await user.pressShortcut(await user.open('chrome://version'), 'K');
  await (await user.attach('popup')).getByText(/browser's own pages/).waitFor();
  expect(await user.clipboardText()).toBe(UNTOUCHED);
});

test('a local file, without access to files', async () => {
  const other = await launchWithUser();
  try {
    const path = join(other.profile, 'page.html');
    await writeFile(path, article('Local'));
    await other.manage('updateProfileConfiguration', { inDeveloperMode: true });
    const restarted = other.context.waitForEvent('serviceworker');
    await other.manage('updateExtensionConfiguration', { extensionId: other.id, fileAccess: false });
    const worker = await restarted;
    await expect.poll(() => worker.evaluate(() => chrome.action?.onClicked.hasListeners())).toBe(true);
    await other.resetClipboard();
    await expectFailure(await other.open(pathToFileURL(path).href), /Allow access to file URLs/, other);
  } finally {
    await other.close();
  }
});
