import { getEncoding } from 'js-tiktoken';
import { expect, test } from 'vitest';
import { article, pick, press, UNTOUCHED, useExtension } from '../support/extension.ts';

const user = useExtension();
const badge = () => user.inWorker(() => chrome.action.getBadgeText({}));
const titlesIn = (screen) => screen.locator('.piece h2').allTextContents();

test('a selection, a page and a picked part are gathered, ordered, and copied as one prompt', async () => {
  const first = await user.visit('docs.test/ash', article('Ash', '<p>Ash burns <b>even when green</b>.</p>'));
  // A real menu click gives access to the tab; here a shortcut does.
  await user.copyByShortcut(first);
  await user.resetClipboard();
  await user.chooseMenuItem({ menuItemId: 'add-piece' });
  await first.getByText('Added to the collection').waitFor();
  await user.chooseMenuItem({ menuItemId: 'add-piece' });
  await first.getByText('Already in the collection').waitFor();
  await first.locator('b').evaluate((words) => getSelection().selectAllChildren(words));
  await user.chooseMenuItem({ menuItemId: 'add-piece', selectionText: 'even when green' });
  await expect.poll(badge).toBe('2');
  expect(await user.clipboardText()).toBe(UNTOUCHED);

  const { page, panel } = await user.review(
    user.site.add('else.test/birch', article('Birch', '<pre>peel --bark</pre>')),
  );
  await pick(page, panel, page.locator('pre'));
  await panel.getByText('Copied as Markdown').waitFor();
  await press(panel, 'Add to collection');
  await expect.poll(badge).toBe('3');

  const opening = user.context.waitForEvent('page', (opened) => opened.url().includes('collection.html'));
  await press(panel, /^Open collection/);
  const screen = await opening;
  const rows = screen.locator('.piece');
  await press(rows.nth(2), 'Move up');
  await expect.poll(() => titlesIn(screen)).toEqual(['Ash', 'Birch', 'Ash']);
  await press(screen, 'Remove all');
  await expect.poll(badge).toBe('');
  await press(screen, 'Undo');
  await press(rows.first(), 'Remove');
  await expect.poll(() => titlesIn(screen)).toEqual(['Birch', 'Ash']);

  await press(screen, 'Copy as one prompt');
  const prompt = `# Birch\n\n${page.url()}\n\n\`\`\`\npeel --bark\n\`\`\`\n\n---\n\n# Ash\n\n${first.url()}\n\n**even when green**\n`;
  await expect.poll(user.clipboardText).toBe(prompt);
  await screen
    .locator('.total')
    .getByText(`${getEncoding('o200k_base').encode(prompt).length} tokens`)
    .waitFor();
});

test('the token count of an earlier copy does not replace the toast of an addition', async () => {
  const page = await user.visit('docs.test/elm', article('Elm'));
  await user.inWorker(() => {
    const send = chrome.runtime.sendMessage;
    const released = new Promise((release) => Object.assign(globalThis, { release }));
    chrome.runtime.sendMessage = (message, ...rest) => {
      if (!message.json?.includes('"count"')) return send(message, ...rest);
      chrome.runtime.sendMessage = send;
      globalThis.counted = released.then(() => send(message));
      return globalThis.counted.then((reply) => rest.at(-1)?.(reply) ?? reply);
    };
  });
  await user.copyByShortcut(page);
  await page.getByText('Counting').waitFor();
  await user.chooseMenuItem({ menuItemId: 'add-piece' });
  await page.getByText('Added to the collection').waitFor();
  await user.inWorker(async () => {
    globalThis.release();
    await globalThis.counted;
  });
  await page.waitForTimeout(300);
  expect(await page.getByText('tokens').count()).toBe(0);
});

test('a stored collection is counted when the browser starts, and a full one refuses more', async () => {
  const piece = { id: 'a', title: 'Old', url: '', markdown: 'x'.repeat(5 * 2 ** 20 - 200), warnings: [] };
  await user.store({ collection: { version: 1, pieces: [piece] } });
  await user.inWorker(async () => {
    await chrome.action.setBadgeText({ text: '' });
    chrome.runtime.onStartup.dispatch();
  });
  await expect.poll(badge).toBe('1');

  const popup = await user.openPopup(await user.visit('docs.test/new', article('New')));
  await press(popup, 'Add to collection');
  await popup.getByText('The collection holds at most 5 MB').waitFor();
  expect(await badge()).toBe('1');
});
