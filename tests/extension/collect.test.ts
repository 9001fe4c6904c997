import { expect, test } from 'vitest';
import { marksIn, numbers, pageWith, windowedList } from '../capture/harness.ts';
import { article, press, useExtension } from '../support/extension.ts';

const user = useExtension();
const visitList = (count) => user.visit('log.test/list', pageWith(...windowedList(count)));
const copiedMarks = async () => marksIn(await user.clipboardText());
const ENDLESS = 20_000;

test('a click copies a windowed list whole, and so does the shortcut', async () => {
  const page = await visitList(40);
  const popup = await user.openPopup(page);
  await popup.getByText('Copied as Markdown').waitFor();
  expect(await copiedMarks()).toEqual(numbers(1, 40));
  expect(await popup.locator('.warnings').count()).toBe(0);
  await user.closeScreen(popup);
  expect(marksIn(await user.copyByShortcut(page))).toEqual(numbers(1, 40));
});

test('with collecting off, the page is not scrolled, and both the copy and the popup say what is missing', async () => {
  await user.store({ settings: { version: 1, collects: false } });
  const popup = await user.openPopup(await visitList(40));
  await popup.getByText('A list has later content that was not copied.').waitFor();
  expect(await copiedMarks()).toEqual(numbers(1, 12));
  expect(await user.clipboardText()).toContain('(More follows, which was not copied)');
});

test('Stop copies what there is, and offers more', async () => {
  const page = await visitList(ENDLESS);
  const popup = await user.openPopup(page);
  await popup.getByText(/^\d+ items$/).waitFor();
  await press(popup, 'Stop');
  await popup.getByRole('button', { name: 'Collect more' }).waitFor();
  const marks = await copiedMarks();
  expect(marks.length).toBeGreaterThan(12);
  expect(marks).toEqual(numbers(1, marks.length));
  expect(await page.evaluate(() => document.querySelector('#box').scrollTop)).toBe(0);
});

test('it goes on when the popup closes, with its progress and Stop in the page', async () => {
  const page = await visitList(ENDLESS);
  await user.closeScreen(await user.openPopup(page));
  await page.getByText(/^[\d,]+ items$/).waitFor();
  await press(page, 'Stop');
  await page.getByText('Copied as Markdown').waitFor();
  expect((await copiedMarks()).length).toBeGreaterThan(12);
});

test('what the user copies meanwhile stays on the clipboard, until they ask for the page', async () => {
  const page = await visitList(ENDLESS);
  await user.pressShortcut(page, 'K');
  await page.getByText('Collecting the rest…').waitFor();
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector('h1')));
  await page.keyboard.press('ControlOrMeta+c');
  await page.getByText('Ready to copy').waitFor();
  expect(await user.clipboardText()).toBe('Lighthouse log');
  await press(page, 'Copy');
  await expect.poll(async () => (await copiedMarks()).length).toBeGreaterThan(12);
});

test('a frame from another site is named where it stands, and copied in place once it is allowed', async () => {
  const [list, code] = windowedList(30);
  const inner = user.site.add('sheets.test/winter', pageWith(list, code));
  const page = await user.visit(
    'docs.test/plan',
    article(
      'Plan',
      `<iframe src="${inner}" width="950" height="600"></iframe><p>The plan ends with this sentence, which follows the frame.</p>`,
    ),
  );
  const popup = await user.openPopup(page);
  await popup.getByText(`could not be read: ${inner}`).waitFor();
  expect(await user.clipboardText()).toContain(`(Frame not copied: ${inner} )\n\nThe plan ends`);

  await user.closeScreen(popup);
  await user.allowSite('http://sheets.test/*');
  await press(await user.openPopup(page), 'Allow and copy');
  await expect.poll(copiedMarks).toEqual(numbers(1, 30));
  expect(await user.clipboardText()).toMatch(/main text\.\n\n## Lighthouse log\n\n.*#30#.*\n\nThe plan ends/s);
});

test('a page that is only a foreign frame gives its address, and the button', async () => {
  const frame = user.site.add('other.test/app', article('Framed'));
  const popup = await user.openPopup(
    await user.visit('docs.test/shell', `<iframe src="${frame}" style="width: 100%; height: 95vh"></iframe>`),
  );
  await popup.getByRole('button', { name: 'Allow and copy' }).waitFor();
  expect(await user.clipboardText()).toContain(`(Frame not copied: ${frame} )`);
});

test('another mode uses what was collected for this copy, and never what was for an earlier one', async () => {
  const page = await visitList(30);
  const switchTo = async (mode) => {
    const popup = await user.openPopup(page);
    await popup.getByText('Copied as Markdown').waitFor();
    await user.resetClipboard();
    await popup.getByRole('radio', { name: mode }).check();
    await expect.poll(user.clipboardText).toContain('Lighthouse log');
    await user.closeScreen(popup);
    return copiedMarks();
  };
  expect(await switchTo('Aggressive')).toEqual(numbers(1, 30));
  await page.evaluate(() =>
    Object.assign(document.querySelector('#rows'), { style: '', innerHTML: `<p>${entry(99)}</p>` }),
  );
  expect(await switchTo('Conservative')).toEqual([99]);
});
