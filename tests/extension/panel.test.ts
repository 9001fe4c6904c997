import { getEncoding } from 'js-tiktoken';
import { expect, test } from 'vitest';
import { demoPage } from '../../scripts/site.ts';
import { article, pick, press, UNTOUCHED, useExtension } from '../support/extension.ts';

const user = useExtension();
const tab = (panel, name: string) => panel.getByRole('tab', { name }).click();

const review = (address: string, html: string) => user.review(user.site.add(address, html));

test('a region is highlighted, restored and remembered, for reloads and for other pages of the site', async () => {
  const { page, panel } = await review('docs.test/one', article('One'));
  await tab(panel, 'Removed');
  const footer = panel.locator('.regions li', { hasText: 'All rights reserved' });
  await footer.getByText(/\d+ tokens/).hover();
  const outline = page.locator('feedmark-overlay div div').first();
  expect((await outline.boundingBox()).y).toBeCloseTo((await page.locator('footer').boundingBox()).y, 0);

  await press(footer, 'Restore');
  await expect.poll(user.clipboardText).toContain('All rights reserved');
  await press(panel, 'Remember for this site');
  await panel.getByText(/^Remembered for docs\.test:\d+, and copied again/).waitFor();

  await page.reload();
  expect(await user.copyByShortcut(page)).toContain('All rights reserved');
  expect(await user.copyByShortcut(await user.visit('docs.test/two', article('Two')))).toMatch(
    /^# Two.*All rights reserved/s,
  );
  expect(await user.copyByShortcut(await user.visit('else.test/', article('Else')))).not.toContain(
    'All rights reserved',
  );
});

test('a kept block is dropped, put back, remembered, and then restored against its own rule', async () => {
  const aside =
    '<p class="author-note">The writer of this piece has kept bees for thirty years, and still gets stung.</p>';
  const { page, panel } = await review('docs.test/drop', article('Drop', aside));
  const drop = () => press(panel.locator('.block', { hasText: 'kept bees' }), 'Drop');
  await drop();
  await expect.poll(user.clipboardText).toMatch(/main text\.\n$/);
  await press(panel, 'Undo');
  await expect.poll(user.clipboardText).toContain('kept bees');

  await drop();
  await press(panel, 'Remember for this site');
  await panel.getByText(/^Remembered/).waitFor();
  expect(await user.copyByShortcut(page)).not.toContain('kept bees');

  await tab(panel, 'Removed');
  await press(panel.locator('.regions li', { hasText: 'Dropped by your rule' }), 'Restore');
  await expect.poll(user.clipboardText).toContain('kept bees');
  await press(panel, 'Remember for this site');
  await panel.getByText(/^Remembered/).waitFor();
  expect(await user.copyByShortcut(page)).toContain('kept bees');
});

test('unticking a section leaves it out, and its link passes to the next use', async () => {
  const section = (name: string) =>
    `<h2>${name}</h2><p>The ${name} section is explained at length in <a href="/manual">the manual</a>, with examples.</p>`;
  const { panel } = await review('docs.test/outline', article('Outline', section('First') + section('Second')));
  await tab(panel, 'Outline');
  await panel.getByRole('checkbox', { name: /^First \d+ tokens/ }).click();
  await expect.poll(user.clipboardText).toMatch(/main text\.\n\n## Second\n.*\/manual\)/s);
  await tab(panel, 'Source');
  expect(await panel.locator('pre').textContent()).toBe(await user.clipboardText());
});

test('the picker widens, narrows, cancels, copies a part, and makes it the root', async () => {
  const box = (words: string) => `<section class="recipe"><p id="step">${words}</p><p>Serve it warm.</p></section>`;
  const { page, panel } = await review('docs.test/pick', article('Pick', box('Stir the pot.')));
  const label = page.locator('feedmark-overlay span');
  async function startPicking() {
    await press(panel, 'Pick a part');
    await page.getByText(/Enter copies it/).waitFor();
    await page.hover('h1');
    await page.hover('#step');
    await label.getByText('p#step').waitFor();
  }

  await startPicking();
  await page.keyboard.press('Escape');
  await page.locator('feedmark-overlay').first().waitFor({ state: 'detached' });
  expect(await user.clipboardText()).toBe(UNTOUCHED);

  await startPicking();
  await page.keyboard.press('ArrowUp');
  await panel.keyboard.press('ArrowUp');
  await label.getByText('article').waitFor();
  await page.keyboard.press('ArrowDown');
  await panel.keyboard.press('Enter');
  await expect.poll(user.clipboardText).toMatch(/Stir the pot\.\n\nServe it warm\.\n$/);
  expect(await user.clipboardText()).not.toContain('opening paragraph');

  await press(panel, "Make it the site's root");
  await panel.getByText(/^Remembered/).waitFor();
  const other = await user.copyByShortcut(
    await user.visit('docs.test/other', article('Other', box('Whisk the eggs.'))),
  );
  expect(other).toContain('Whisk the eggs.');
  expect(other).not.toContain('opening paragraph');
});

test('the picker copies exactly the cell or link that it outlines', async () => {
  const body = `<p>Prices are set out in <a href="/list">the full list</a>, which is updated every week.</p>
    <table><tr><th>Tea<th>Price<tr><td>Oolong<td>Twelve pounds<tr><td>Sencha<td>Nine pounds</table>`;
  const { page, panel } = await review('docs.test/exact', article('Exact', body));
  for (const [words, ending] of [
    ['Twelve pounds', /Twelve pounds ?\|?\n$/],
    ['the full list', /\n\[the full list\]\(.*\/list\)\n$/],
  ]) {
    await pick(page, panel, page.getByText(words, { exact: true }));
    await expect.poll(user.clipboardText).toMatch(ending);
    expect(await user.clipboardText()).not.toMatch(/Oolong|Nine|every week/);
  }
});

test('buttons and bare text are restored and dropped, each on a row of its own', async () => {
  const body = `<h2 id="doc-setup">Setting up<a class="headerlink" href="#setup">¶</a></h2>
    <p>Unpack the archive somewhere that you can write to.</p>
    <div><button>Copy code</button><pre>tar xf archive.tar</pre></div>
    <p>Then open the folder, and read the file that is named after it.</p>
    <div>Loose words stand here with no element around them.<p>And a paragraph closes the whole of this page.</p></div>`;
  const { page, panel } = await review('docs.test/rows', article('Rows', body));
  await tab(panel, 'Removed');
  await press(panel.locator('.regions li', { hasText: 'Copy code' }), 'Restore');
  await expect.poll(user.clipboardText).toContain('Copy code');

  // A place on the page is no new route, so the change stays.
  await page.getByText('¶').click();
  await tab(panel, 'Preview');
  for (const words of ['Then open', 'Loose words']) {
    await press(panel.locator('.block', { hasText: words }), 'Drop');
    await expect.poll(user.clipboardText).not.toContain(words);
  }
  expect(await user.clipboardText()).toMatch(/Copy code.*a paragraph closes/s);
  await tab(panel, 'Removed');
  expect(await panel.locator('.regions li', { hasText: 'Dropped by' }).count()).toBe(2);
  await press(panel.locator('.regions li', { hasText: 'Loose words' }), 'Restore');
  await expect.poll(user.clipboardText).toContain('Loose words');
  expect(await user.clipboardText()).not.toContain('Then open');
});

test('a drop that is remembered holds on the whole page too', async () => {
  const terms = `<div role="dialog">${'<p>Terms that apply to every order.</p>'.repeat(80)}</div>`;
  const { panel } = await review('docs.test/whole', article('Whole') + terms);
  await press(panel, 'Copy whole page');
  await press(panel.locator('.block', { hasText: 'All rights reserved' }), 'Drop');
  await press(panel, 'Remember for this site');
  await panel.getByText(/^Remembered for/).waitFor();
  expect(await user.clipboardText()).toContain('Terms that apply');
  expect(await user.clipboardText()).not.toContain('All rights reserved');
});

test('a budget is never exceeded, and names what it left out', async () => {
  const { panel } = await review('docs.test/retries', demoPage());
  const field = panel.getByRole('spinbutton');
  await field.fill('190');
  await field.press('Enter');
  await expect.poll(user.clipboardText).not.toBe(UNTOUCHED);
  const markdown = await user.clipboardText();
  expect(getEncoding('o200k_base').encode(markdown).length).toBeLessThanOrEqual(190);
  expect(markdown).toContain('A job that fails');
  expect(markdown.trim().split('\n').at(-1)).toContain('When to give up');

  for (const [typed, words] of [
    ['3', /too small/],
    ['-5', /whole number/],
  ]) {
    await field.fill(typed);
    await press(panel, 'Copy');
    await panel.getByRole('alert').getByText(words).waitFor();
  }
  expect(await user.clipboardText()).toBe(markdown);

  // With no Enter.
  await field.fill('190');
  await press(panel, 'Download .md');
  expect(String((await user.takeDownload('.md')).bytes)).toBe(markdown);
});

test('a budget passes over a long opening code block', async () => {
  // The scorer doubts so short a section, so it is among the first things to go.
  const body = `<pre>${'run --step one\n'.repeat(200)}</pre><h2>Notes</h2><p>A short section follows the listing, and fits.</p>`;
  const { panel } = await review('docs.test/code', `<title>Listing</title><article><h1>Listing</h1>${body}</article>`);
  await panel.getByRole('spinbutton').fill('120');
  await press(panel, 'Copy');
  await expect.poll(user.clipboardText).toContain('A short section follows');
  expect(await user.clipboardText()).not.toContain('run --step');
});

test('it follows a route change and a change of text, without copying, and stops observing once closed', async () => {
  const { page, panel } = await review('app.test/one', article('First view'));
  await page.evaluate(() => history.pushState(null, '', '/two'));
  await panel
    .locator('.preview')
    .getByText(/\/two$/)
    .waitFor();
  await page.evaluate(() => {
    document.querySelector('#lead').textContent = 'The application has now drawn something else entirely. '.repeat(4);
  });
  await panel.getByText(/drawn something else/).waitFor();
  expect(await user.clipboardText()).toBe(UNTOUCHED);

  const inContentScript = (source: 'spy' | 'read') =>
    user.inWorker(async (step) => {
      const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      const spy = () => {
        const { disconnect } = MutationObserver.prototype;
        MutationObserver.prototype.disconnect = function () {
          globalThis.stopped = true;
          disconnect.call(this);
        };
      };
      const func = step === 'spy' ? spy : () => globalThis.stopped;
      return (await chrome.scripting.executeScript({ target: { tabId: id }, func }))[0].result;
    }, source);
  await inContentScript('spy');
  await user.closeScreen(panel);
  await expect.poll(() => inContentScript('read')).toBe(true);
});

test('without access to a tab it says how to give it, and carries on once given', async () => {
  const { panel } = await review('docs.test/first', article('First'));
  const page = await user.visit('else.test/second', article('Second'));
  await panel.getByText(/Click its toolbar button/).waitFor();
  await user.pressShortcut(page, 'K');
  await panel.getByText(/opening paragraph of Second/).waitFor();
});

test("the toast's button opens the panel, which downloads chunks", async () => {
  const page = await user.visit('docs.test/toast', article('Toast'));
  await user.pressShortcut(page, 'K');
  await page.getByText(/\d+ tokens/).waitFor();
  await press(page, 'Review');
  const panel = await user.attach('panel');
  await press(panel, 'JSONL');
  expect(JSON.parse(String((await user.takeDownload('.jsonl')).bytes)).text).toContain('opening paragraph of Toast');
});
