import { expect, test } from 'vitest';
import { demoPage } from '../../scripts/site.ts';
import { article, PDF, UNTOUCHED, useExtension } from '../support/extension.ts';

const user = useExtension();
const toastOf = (page) => page.locator('feedmark-overlay').getByRole('status');
const select = (scope, selector: string) =>
  scope.locator(selector).evaluate((element) => getSelection().selectAllChildren(element));

/** A real menu click gives access to the tab; here a shortcut does. */
async function withAccess(page) {
  await user.pressShortcut(page, 'K');
  await toastOf(page).getByText('Copied as Markdown').waitFor();
  await user.resetClipboard();
  return page;
}

async function copiedSelection(page): Promise<string> {
  await toastOf(page).getByText('Copied the selection').waitFor();
  return user.clipboardText();
}

test('both shortcuts are bound', async () => {
  const commands = await user.inWorker(() => chrome.commands.getAll());
  expect(commands.filter(({ name }) => name.startsWith('copy')).map(({ shortcut }) => shortcut)).toEqual([
    expect.stringMatching(/K$/),
    expect.stringMatching(/J$/),
  ]);
});

test('the page shortcut copies, and its toast reports without getting into the next copy', async () => {
  const page = await user.visit('docs.test/retries', demoPage(), { 'content-security-policy': "script-src 'none'" });
  await user.pressShortcut(page, 'K');
  await toastOf(page)
    .getByText(/\d+ tokens · \d+% saved · \d+ blocks removed/)
    .waitFor();
  const markdown = await user.clipboardText();
  expect(markdown).toMatch(/^# Retries and timeouts/);

  await user.resetClipboard();
  await user.chooseMenuItem({ menuItemId: 'copy-page' });
  await expect.poll(user.clipboardText).toBe(markdown);
});

test('with the popup turned off, a toolbar click copies and shows a toast', async () => {
  await user.store({ settings: { version: 1, skipPopup: true } });
  await expect.poll(() => user.inWorker(() => chrome.action.getPopup({}))).toBe('');
  const page = await user.visit('docs.test/quiet', article('Quiet'));
  await user.clickToolbar(page);
  await toastOf(page).getByText('Copied as Markdown').waitFor();
  expect(await user.clipboardText()).toContain('opening paragraph of Quiet');
});

test('the menu copies half a code block, still fenced', async () => {
  const page = await withAccess(
    await user.visit(
      'docs.test/code',
      article('Code', '<pre><code class="language-js">one();\n<b>two();\n  three();</b>\nfour();</code></pre>'),
    ),
  );
  await select(page, 'pre b');
  await user.chooseMenuItem({ menuItemId: 'copy-selection', selectionText: 'two(); three();' });
  const markdown = await copiedSelection(page);
  expect(markdown).toContain('```js\ntwo();\n  three();\n```');
  expect(markdown).not.toMatch(/one\(|four\(/);
});

test('the shortcut copies some rows with their header', async () => {
  const page = await user.visit('docs.test/retries', demoPage());
  await select(page, 'tbody tr:nth-child(2)');
  await user.pressShortcut(page, 'J');
  const markdown = await copiedSelection(page);
  expect(markdown).toMatch(/Setting.*Default.*Meaning.*base_delay/s);
  expect(markdown).not.toContain('max_attempts');
  // Nothing is measured against the rest of the page.
  await toastOf(page)
    .getByText(/^\d+ tokens$/)
    .waitFor();
});

test('a selection skips noise removal', async () => {
  const page = await user.visit('docs.test/noise', article('Noise'));
  await select(page, 'footer');
  await user.pressShortcut(page, 'J');
  expect(await copiedSelection(page)).toContain('All rights reserved');
});

test('a selection gives its title once, and only the words that the browser marks', async () => {
  const body = `<details><summary>More</summary><p>Folded away.</p></details>
    <p><span style="user-select: none">Prompt</span> The last line.</p>`;
  const page = await user.visit('docs.test/marked', article('Marked', body));
  await select(page, 'article');
  await user.pressShortcut(page, 'J');
  const markdown = await copiedSelection(page);
  expect(markdown).toContain('The last line.');
  expect(markdown).not.toMatch(/Folded away|Prompt|# Marked.*# Marked/s);

  await select(page, 'h1');
  await user.pressShortcut(page, 'J');
  await expect.poll(async () => (await user.clipboardText()).match(/Marked/g)).toHaveLength(1);
});

test('a selection in a Markdown tab is not fenced', async () => {
  const page = await user.visit('docs.test/notes.md', '## Plan\n\n- one **bold** item', {
    'content-type': 'text/plain',
  });
  await select(page, 'pre');
  await user.pressShortcut(page, 'J');
  expect(await copiedSelection(page)).toMatch(/\n\n## Plan\n\n- one \*\*bold\*\* item\n$/);
});

test('a selection in a PDF is confirmed', async () => {
  const page = await user.visit('docs.test/paper', PDF, { 'content-type': 'application/pdf' });
  const copy = () => user.chooseMenuItem({ menuItemId: 'copy-selection', selectionText: 'Words of a paper.' });
  // Without access to the tab, the toolbar button has to say it.
  await copy();
  const badge = async () => {
    const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    return chrome.action.getBadgeText({ tabId: id });
  };
  await expect.poll(() => user.inWorker(badge)).toBe('✓');

  await user.closeScreen(await user.openPopup(page));
  await user.resetClipboard();
  await copy();
  expect(await copiedSelection(page)).toContain('Words of a paper.');
});

test('a selection in a text field is copied as typed', async () => {
  const page = await user.visit('docs.test/field', article('Field', '<textarea></textarea>'));
  await page.fill('textarea', 'skip\n- a_b *c*\n  d\nskip');
  await page.locator('textarea').evaluate((field) => field.setSelectionRange(5, 18));
  await user.pressShortcut(page, 'J');
  expect(await copiedSelection(page)).toMatch(/^# Field\n.*\n\n- a_b \*c\*\n {2}d\n$/s);
});

test('a selection in a frame of the same site', async () => {
  user.site.add('docs.test/inner', '<p>Words <b>inside</b> the frame.</p>');
  const page = await user.visit('docs.test/outer', article('Outer', '<iframe src="/inner"></iframe>'));
  await page.frameLocator('iframe').locator('p').click({ clickCount: 3 });
  await user.pressShortcut(page, 'J');
  expect(await copiedSelection(page)).toContain('Words **inside** the frame.');
});

test('in a frame of another site, the shortcut points to the menu, and the menu copies the plain text', async () => {
  const frameUrl = user.site.add('other.test/inner', '<p>Words from elsewhere.</p>');
  const page = await user.visit('docs.test/outer', article('Outer', `<iframe src="${frameUrl}"></iframe>`));
  await page.frameLocator('iframe').locator('p').click({ clickCount: 3 });
  await user.pressShortcut(page, 'J');
  await toastOf(page)
    .getByText(/frame from another site. Right-click/)
    .waitFor();

  await user.chooseMenuItem({ menuItemId: 'copy-selection', frameUrl, selectionText: 'Words from elsewhere.' });
  expect(await copiedSelection(page)).toMatch(/other\.test.*\n\nWords from elsewhere\.\n$/s);
});

test('a selection inside a closed shadow root keeps its markup', async () => {
  const script = `<x-note></x-note><script>
    window.inner = document.querySelector('x-note').attachShadow({ mode: 'closed' });
    inner.innerHTML = '<p>Not this.</p><p>Only <b>this</b> part.</p>';</script>`;
  const page = await user.visit('docs.test/shadow', article('Shadow', script));
  await page.evaluate(() => getSelection().selectAllChildren(window.inner.lastChild));
  await user.pressShortcut(page, 'J');
  expect(await copiedSelection(page)).toMatch(/\n\nOnly \*\*this\*\* part\.\n$/);
});

test('with nothing selected, the toast says so', async () => {
  const page = await user.visit('docs.test/none', article('None'));
  await user.pressShortcut(page, 'J');
  await toastOf(page).getByText('Nothing is selected.').waitFor();
  expect(await user.clipboardText()).toBe(UNTOUCHED);
});
