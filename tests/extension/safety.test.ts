import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { article, launchWithUser, press, UNTOUCHED, useExtension } from '../support/extension.ts';

const user = useExtension();
const escaped = (text: string) => text.replaceAll('<', '&lt;');

test('hostile titles and text stay text in every screen, and in file names', async () => {
  const markup = '<img class=injected src=x onerror=alert(1)>';
  const body = `<h2>${escaped(markup)} heading</h2><p>${escaped(markup)} opens a paragraph, with <a href="javascript:alert(1)">a link</a> in it.</p>`;
  const html = `${article(escaped(`../${markup}\u202e`), body)}<nav><a href="/x">${escaped(markup)}</a></nav>`;
  const page = await user.visit('docs.test/hostile?q="><img class=injected>', html);
  async function expectText(screen) {
    await screen.getByText(markup).first().waitFor();
    expect(await screen.locator('.injected, [onerror], [href^="javascript"]').count()).toBe(0);
  }

  const popup = await user.openPopup(page);
  await expectText(popup);
  expect(await user.clipboardText()).not.toContain('javascript:');
  await popup.getByRole('tab', { name: 'Removed' }).click();
  await expectText(popup.getByRole('tabpanel'));
  await press(popup, 'Download .md');
  expect((await user.takeDownload('.md')).name).toBe('img class=injected src=x onerror=alert(1).md');
  await user.closeScreen(popup);

  const panel = await user.openPanel(page);
  for (const name of ['Preview', 'Source', 'Outline', 'Removed']) {
    await panel.getByRole('tab', { name }).click();
    await expectText(panel.getByRole('tabpanel'));
  }

  await user.store({ 'site:docs.test': { version: 1, drop: [markup] } });
  await user.pressShortcut(page, 'K');
  await expectText(page.locator('feedmark-overlay'));
  await expectText(await user.openScreen('options'));

  await user.allowSite('http://docs.test/*');
  const batch = await user.openScreen('batch');
  await expectText(batch);
  await press(batch, 'Export 1 page');
  await batch.getByText('Exported 1 of 1').waitFor();
  await expectText(batch);
});

test('password fields are never read', async () => {
  const field = '<p>Type the phrase <input type="password" value="preset-secret"> to go on to the next step.</p>';
  const page = await user.visit('docs.test/login', article('Sign in', field));
  await page.fill('input', 'typed-secret');
  await page.locator('input').selectText();
  await user.pressShortcut(page, 'J');
  await page.getByText('FeedMark never reads password fields.').waitFor();
  expect(await user.clipboardText()).toBe(UNTOUCHED);

  await page.evaluate(() => {
    document.activeElement.blur();
    getSelection().selectAllChildren(document.body);
  });
  await user.pressShortcut(page, 'J');
  await expect.poll(user.clipboardText).toContain('Type the phrase');
  expect(await user.clipboardText()).not.toContain('secret');

  const popup = await user.openPopup(page);
  await popup.getByRole('tab', { name: 'Removed' }).click();
  await press(popup, 'Copy as JSON');
  await popup.getByText('Copied the list as JSON').waitFor();
  expect(await user.clipboardText()).not.toContain('secret');
  await press(popup, 'Copy');
  await expect.poll(user.clipboardText).toContain('Type the phrase');
  expect(await user.clipboardText()).not.toContain('secret');
});

test('the extension makes no request, but to the site that it is asked to export', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'feedmark-log-'));
  const log = join(folder, 'net.json');
  const other = await launchWithUser({ flags: [`--log-net-log=${log}`] });
  try {
    const body =
      '<figure><img src="/chart.png" alt="A chart of sales" width="400" height="300"></figure><p>There is more about this in <a href="/more">the appendix</a>, for those who want it.</p>';
    await other.allowSite('http://docs.test/*');
    const page = await other.visit('docs.test/page', article('Private', body));
    expect(other.site.requests.join()).toContain('/chart.png');
    const before = other.site.requests.length;

    const popup = await other.openPopup(page);
    await press(popup, 'Compare with Readability');
    await press(popup, "Copy Readability's version");
    await other.closeScreen(popup);
    await (await other.openPanel(page)).getByText('Image: A chart of sales').waitFor();
    await (await other.openScreen('options')).getByText('Granted sites').waitFor();
    const batch = await other.openScreen('batch');
    await batch.getByRole('radio', { name: 'JSONL' }).check();
    await press(batch, 'Export 1 page');
    await other.takeDownload('.jsonl');
    expect(other.site.requests.slice(before)).toEqual([]);

    const foreign = other.site.add('other.test/', '');
    const outward = `<link rel="stylesheet" href="${foreign}a.css"><script src="${foreign}a.js"></script><img src="${foreign}a.png">
      <iframe src="${foreign}"></iframe><a href="${foreign}">Elsewhere</a> <a href="/shop">Shop</a> <a href="two">Two</a>`;
    other.site.add('docs.test/guide/two', article('Two', body));
    const url = other.site.add(
      'docs.test/guide/',
      article('Guide', outward, '<link rel="stylesheet" href="/site.css">'),
    );
    // Access to a site is no leave to read it.
    await other.allowSite('http://other.test/*');
    await batch.evaluate(() => chrome.permissions.request({ origins: ['http://other.test/*'] }));
    const site = await other.open(`${other.origin}/src/extension/site/site.html#${new URLSearchParams({ url })}`);
    await press(site, 'Find pages');
    await press(site, 'Export 2 pages');
    await other.takeDownload('.zip');
  } finally {
    await other.close();
  }

  // The browser's own log has every request from every process, with the origin that made it.
  const requests = [...(await readFile(log, 'utf8')).matchAll(/"initiator":"([^"]*)".*?"url":"([^"]*)"/g)];
  rmSync(folder, { recursive: true });
  const fromUs = requests.filter(([, initiator]) => initiator.includes(other.id) || initiator.includes('docs.test'));
  expect([...new Set(fromUs.map(([, , url]) => url.replace(/^http:..docs.test:\d+/, '')))].sort()).toEqual(
    '/chart.png /guide/ /guide/llms.txt /guide/sitemap.xml /guide/two /llms.txt /robots.txt /site.css /sitemap.xml'.split(
      ' ',
    ),
  );
});
