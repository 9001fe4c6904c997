import { expect, test } from 'vitest';
import { article, press, useExtension } from '../support/extension.ts';

const user = useExtension();
const stored = () => user.inWorker(() => chrome.storage.local.get());
const importText = (options, name: string, text: string) =>
  options.locator('[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

async function copy(html: string) {
  const page = await user.visit('docs.test/page', html);
  return { page, markdown: await user.copyByShortcut(page) };
}

test('settings are stored with a version, and shape the copy', async () => {
  const options = await user.openScreen('options');
  await options.getByLabel('Default mode').selectOption('aggressive');
  await options.getByLabel(/^Links/).selectOption('all');
  await options.getByLabel(/^Tables/).selectOption('list');
  await options.getByLabel('YAML front matter').click();
  await expect
    .poll(stored)
    .toEqual({ settings: { version: 1, mode: 'aggressive', links: 'all', tables: 'list', frontMatter: true } });

  const { markdown } = await copy(
    article('Shaped', '<p>The rest of this is set out in <a href="/manual">the manual</a>, at some length.</p>'),
  );
  expect(markdown).toMatch(/^---\ntitle: .*\/manual\)/s);
});

test('a rule is added, refused when broken, edited, exported, deleted and brought back', async () => {
  const options = await user.openScreen('options');
  await press(options, 'Add site');
  await options.getByLabel('Site', { exact: true }).fill('https://WWW.Docs.test/any/page');
  await options.getByRole('textbox', { name: 'Keep' }).fill('footer\nnav[');
  await press(options, 'Save');
  await options.getByRole('alert').getByText('docs.test: “nav[” is not a valid CSS selector.').waitFor();
  await options.getByRole('textbox', { name: 'Keep' }).fill('footer');
  await press(options, 'Save');
  await press(options, 'Edit');
  await options.getByRole('textbox', { name: 'Drop' }).fill('.promo');
  await press(options, 'Save');
  await options.locator('.site').getByText('.promo').waitFor();

  await press(options, 'Export');
  expect(JSON.parse(String((await user.takeDownload('.json')).bytes))).toEqual({
    version: 2,
    sites: { 'docs.test': { keep: ['footer'], drop: ['.promo'], parts: [] } },
  });
  const before = await stored();
  await press(options.locator('.rule', { hasText: '.promo' }), 'Delete this rule');
  await options.getByText('.promo').waitFor({ state: 'detached' });
  await press(options, 'Delete');
  await expect.poll(stored).toEqual({});
  await press(options, 'Undo');
  await press(options, 'Undo');
  await expect.poll(stored).toEqual(before);
});

test('an import names what is broken, and loses nothing else', async () => {
  await user.store({ 'site:a.test': { version: 1, keep: ['.old'], drop: [] } });
  const options = await user.openScreen('options');
  await importText(options, 'notes.json', '{ not json');
  await options.getByText('notes.json is not valid JSON.').waitFor();
  await importText(options, 'future.json', '{"version":3,"sites":{}}');
  await options.getByText(/future\.json comes from a newer/).waitFor();

  const sites = { 'a.test': { drop: ['.new', '>>'] }, 'b.test': { keep: 'footer' }, 'c.test': { root: 'main' } };
  await importText(options, 'rules.json', `\ufeff${JSON.stringify({ version: 1, sites })}`);
  await options.getByText('Imported the rules of 2 sites.').waitFor();
  expect(await options.getByRole('alert').textContent()).toMatch(/a\.test: “>>”.*b\.test are damaged/);
  expect(await stored()).toEqual({
    'site:a.test': { version: 2, keep: ['.old'], drop: ['.new'], parts: [] },
    'site:c.test': { version: 2, root: 'main', keep: [], drop: [], parts: [] },
  });
});

test('settings and rules of version 1 open whole', async () => {
  const chosen = { mode: 'aggressive', links: 'all', images: 'url', tables: 'html', tokenizer: 'cl100k_base' };
  const rules = { root: 'main > article', keep: ['aside.related'], drop: ['div.share', 'p:nth-of-type(2)'] };
  await user.store({
    settings: { version: 1, ...chosen, frontMatter: true, skipPopup: true },
    'site:docs.test': { version: 1, ...rules },
  });
  const options = await user.openScreen('options');
  await options.getByLabel(/^Collect content/).waitFor();
  const shown = await options
    .locator('.setting :is(select, input)')
    .evaluateAll((controls) => controls.map((control) => control.checked ?? control.value));
  expect(shown).toEqual(['aggressive', 'all', 'url', 'html', true, 'cl100k_base', true, true]);

  await press(options, 'Edit');
  await press(options, 'Save');
  await expect.poll(async () => (await stored())['site:docs.test']).toEqual({ version: 2, ...rules, parts: [] });
});

test('damaged stored data is named, and the rest still applies', async () => {
  await user.store({
    settings: { version: 1, mode: 'wild' },
    'site:x.test': 7,
    'site:docs.test': { version: 1, keep: ['nav[', 'footer'] },
  });
  const { page, markdown } = await copy(article('Damaged'));
  expect(markdown).toContain('All rights reserved');
  await page.getByText(/not a valid CSS selector, and was skipped: nav\[/).waitFor();
  await (await user.openScreen('options')).getByText('The rules for x.test are damaged').waitFor();
});

test('a granted site is listed, and can be revoked', async () => {
  await user.allowSite('http://docs.test/*');
  const options = await user.openScreen('options');
  await options.evaluate(() => chrome.permissions.request({ origins: ['http://docs.test/*'] }));
  await press(options.getByRole('listitem').filter({ hasText: 'http://docs.test' }), 'Revoke');
  await options.getByText(/^None\. FeedMark reads/).waitFor();
  expect((await user.inWorker(() => chrome.permissions.getAll())).origins).toEqual([]);
});
