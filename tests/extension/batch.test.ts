import { rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { marksIn, numbers, pageWith, windowedList } from '../capture/harness.ts';
import { article, press, UNTOUCHED, useExtension } from '../support/extension.ts';

// A process for each of 100 tabs would take minutes to start on a small machine.
const user = useExtension({ approved: ['tabs'], flags: ['--process-per-site'] });
const rowOf = (batch, title: string) => batch.locator('.items li', { hasText: title });

/** Opens tabs from inside the browser, which is much quicker than through Playwright. */
async function openTabs(urls: string[]): Promise<number[]> {
  const ids = await user.inWorker(
    (all) => Promise.all(all.map(async (url) => (await chrome.tabs.create({ url, active: false })).id)),
    urls,
  );
  const loading = () => user.inWorker(async () => (await chrome.tabs.query({ status: 'loading' })).length);
  await expect.poll(loading, { interval: 500, timeout: 240_000 }).toBe(0);
  return ids;
}

const pages = (titles: string[], host = 'docs.test') =>
  titles.map((title, at) => user.site.add(`${host}/${at}`, article(title)));

async function openBatch(format: string) {
  await user.allowSite('http://*.test/*');
  const batch = await user.openScreen('batch');
  await batch.getByRole('radio', { name: format }).check();
  if (await batch.getByRole('button', { name: 'List all tabs' }).isVisible()) await press(batch, 'List all tabs');
  await batch.getByRole('checkbox', { name: /^Clipboard/ }).uncheck();
  return batch;
}

async function takeZip(): Promise<Record<string, string>> {
  const files = unzipSync((await user.takeDownload('.zip')).bytes);
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

test('the list asks for its permission first, and ticks by window, highlight and group', async () => {
  const ids = await openTabs(pages(['Ash', 'Birch', 'Cedar']));
  const [elsewhere] = pages(['Dogwood'], 'else.test');
  await user.inWorker(
    async ([tabIds, url]) => {
      await chrome.tabs.group({ tabIds: tabIds.slice(1) });
      const { index, windowId } = await chrome.tabs.get(tabIds[0]);
      await chrome.windows.create({ url, focused: false });
      await chrome.windows.update(windowId, { focused: true });
      await chrome.tabs.highlight({ windowId, tabs: [index, index + 2] });
    },
    [ids, elsewhere],
  );
  const opening = user.context.waitForEvent('page', (page) => page.url().includes('batch.html'));
  await user.chooseMenuItem({ menuItemId: 'export-tabs' });
  const batch = await opening;
  await batch.getByText('No tabs to list yet.').waitFor();
  await press(batch, 'List all tabs');
  await batch.getByText('Dogwood').waitFor();

  const ticked = async () =>
    (await batch.locator('label:has(:checked) .grow p:first-child').allTextContents())
      .filter((title) => title.length < 8)
      .sort();
  for (const [set, titles] of [
    [/^All/, ['Ash', 'Birch', 'Cedar', 'Dogwood']],
    [/^This window/, ['Ash', 'Birch', 'Cedar']],
    [/^Highlighted/, ['Ash', 'Cedar']],
    [/^Group: Birch/, ['Birch', 'Cedar']],
    [/^None/, []],
  ]) {
    await press(batch, set);
    await expect.poll(ticked).toEqual(titles);
  }
});

test('the merged text goes to the clipboard, or to one file', async () => {
  const urls = pages(['Ash', 'Birch']);
  await openTabs(urls);
  const batch = await openBatch('Clipboard');
  await press(batch, 'Export 2 pages');
  await batch.getByText('Copied as Markdown').waitFor();
  const merged = await user.clipboardText();
  expect(merged).toMatch(new RegExp(`^# Ash\n.*${urls[0]}.*\n---\n\n# Birch\n.*${urls[1]}`, 's'));
  await batch.getByText(/^Total tokens: [1-9]/).waitFor();

  await press(batch, 'New export');
  await batch.getByRole('radio', { name: 'One .md file' }).check();
  await batch.getByRole('checkbox', { name: /^Clipboard/ }).uncheck();
  await press(batch, 'Export 2 pages');
  expect(String((await user.takeDownload('.md')).bytes)).toBe(merged);
});

test('denied, discarded, hung, closed and restricted tabs each end by name, and can be retried', async () => {
  const [, asleep, closing] = await openTabs(pages(['Healthy', 'Asleep', 'Closing']));
  const resume = await user.hang(await user.visit('hung.test/', article('Hung')));
  await user.visit('127.0.0.1/denied', article('Denied'));
  await user.open('chrome://version');
  await user.inWorker((id) => chrome.tabs.discard(id), asleep);
  const batch = await openBatch('ZIP');
  await batch.getByText('Asleep, will reload').waitFor();
  await press(batch, /^All/);
  await batch.getByRole('checkbox', { name: /^Clipboard/ }).uncheck();
  // Headless Chromium cannot show the prompt. This user allows the .test sites only, and closes a tab meanwhile.
  await batch.evaluate((id) => {
    const { request } = chrome.permissions;
    chrome.permissions.request = async ({ origins }) => {
      window.asked = origins;
      await request({ origins: origins.filter((origin) => origin.includes('.test')) });
      await chrome.tabs.remove(id).catch(() => {});
      return false;
    };
  }, closing);
  await press(batch, 'Export 6 pages');

  const files = await takeZip();
  expect(await batch.evaluate(() => window.asked)).toEqual([
    'http://docs.test/*',
    'http://hung.test/*',
    'http://127.0.0.1/*',
  ]);
  expect(Object.keys(files)).toEqual(['index.md', '1 Healthy.md', '2 Asleep.md']);
  expect(files['2 Asleep.md']).toContain('opening paragraph of Asleep');
  for (const [title, words] of [
    ['Closing', 'was closed'],
    ['Hung', 'did not answer'],
    ['Denied', 'was not given'],
    ['chrome://version', "browser's own"],
  ]) {
    expect(await rowOf(batch, title).textContent()).toContain(words);
    expect(files['index.md']).toMatch(new RegExp(`^- .*${title}.*${words}`, 'm'));
  }

  await resume();
  await press(batch, 'Retry failures');
  expect(Object.keys(await takeZip())).toContain('4 Hung.md');
});

test('a sleeping tab is shown for a moment, and exported', async () => {
  const [asleep] = await openTabs(pages(['Asleep', 'Ash']));
  const batch = await openBatch('ZIP');
  // A tab under a debugger does not freeze, so its scripts are held back as the browser would: until it is shown.
  await user.inWorker((id) => {
    const { executeScript } = chrome.scripting;
    const shown = new Promise((resolve) =>
      chrome.tabs.onActivated.addListener(({ tabId }) => tabId === id && resolve()),
    );
    chrome.scripting.executeScript = (injection, done) => {
      const results = Promise.resolve(injection.target.tabId === id && shown).then(() => executeScript(injection));
      return done ? results.then(done) : results;
    };
    void shown.then(() => Object.assign(chrome.scripting, { executeScript }));
  }, asleep);
  await press(batch, 'Export 2 pages');

  expect(Object.keys(await takeZip())).toEqual(['index.md', '1 Asleep.md', '2 Ash.md']);
  expect(await batch.evaluate(async () => (await chrome.tabs.getCurrent()).active)).toBe(true);
});

test('a windowed list in a background tab is exported whole', async () => {
  await openTabs([user.site.add('log.test/list', pageWith(...windowedList(30)))]);
  const batch = await openBatch('Clipboard');
  await press(batch, 'Export 1 page');
  await expect.poll(async () => marksIn(await user.clipboardText())).toEqual(numbers(1, 30));
});

test('a retry finds each page by its address, and names it by its title', async () => {
  const secret = 'access_token=0123456789abcdef';
  const addresses = ['docs.test/reloaded', 'else.test/reopened', `docs.test/left?${secret}`];
  const urls = addresses.map((address) => user.site.add(address, '<div></div>'));
  const [reloaded, reopened, left] = await openTabs(urls);
  const batch = await openBatch('ZIP');
  await press(batch, 'Export 3 pages');
  await batch.getByText('3 failed').waitFor();

  user.site.add(addresses[0], article('Reloaded'));
  user.site.add(addresses[1], article('Reopened'));
  await user.inWorker(
    ([ids, url]) =>
      Promise.all([chrome.tabs.reload(ids[0]), chrome.tabs.remove(ids[1]), chrome.tabs.update(ids[2], { url })]),
    [[reloaded, reopened, left], user.site.add('docs.test/other', article('Other'))],
  );
  await openTabs([urls[1]]);
  await press(batch, 'Retry failures');
  const files = await takeZip();
  expect(Object.keys(files)).toEqual(['index.md', '1 Reloaded.md', '2 Reopened.md']);
  expect(files['index.md']).toMatch(/\/left.* now shows another page/);
  expect(files['index.md']).not.toContain('access_token');
});

test('a file that changed fails alone, and can be dropped again on the finished export', async () => {
  await openTabs(pages(['Ash']));
  const paths = ['kept.md', 'changed.md', 'deleted.md'].map((name) => join(user.profile, name));
  for (const path of paths) await writeFile(path, 'The first draft.');
  const batch = await user.openScreen('batch');
  await user.allowSite('http://*.test/*');
  await batch.evaluate(() => chrome.permissions.request({ permissions: ['tabs'] }));
  await batch.getByRole('checkbox', { name: /^Ash/, checked: true }).waitFor();
  await batch.evaluate(() => addEventListener('input', ({ target }) => (window.chosen ??= [...target.files]), true));
  await batch.locator('[type=file]').setInputFiles(paths);
  await batch.getByText('changed.md').waitFor();
  await batch.getByRole('checkbox', { name: /^Clipboard/, checked: true }).uncheck();
  // The browser notes a file's state when that is first asked for.
  await batch.evaluate(() => window.chosen[1].size);
  await writeFile(paths[1], 'A later and longer draft.');
  await utimes(paths[1], 1e9, 1e9);
  await rm(paths[2]);
  await press(batch, 'Export 4 pages');
  expect(Object.keys(await takeZip())).toEqual(['index.md', '1 Ash.md', '2 kept.md']);
  for (const name of ['changed.md', 'deleted.md'])
    expect(await rowOf(batch, name).textContent()).toContain('was changed, moved or deleted');

  const dataTransfer = await batch.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const name of ['changed.md', 'new.md']) transfer.items.add(new File(['The second draft.'], name));
    return transfer;
  });
  await batch.dispatchEvent('main', 'drop', { dataTransfer });
  expect(Object.keys(await takeZip()).slice(2)).toEqual(['2 kept.md', '3 changed.md', '5 new.md']);
});

test("a result past the browser's 64 MiB cap on messages reaches the clipboard", async () => {
  await openTabs(pages(['Ash']));
  const batch = await openBatch('Clipboard');
  await press(batch, 'Export 1 page');
  await batch.getByText('Copied as Markdown').waitFor();
  // Converting so much would take a minute, so the stored result is swapped.
  await batch.evaluate(async () => {
    const { job } = await chrome.storage.session.get('job');
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('feedmark-batch-v1'));
    const files = database.transaction('files', 'readwrite').objectStore('files');
    await done(files.put('长'.repeat(23_000_000), [job.id, 'Markdown', 0]));
  });
  await press(batch, 'Copy');
  await batch.getByText('Copied as Markdown').waitFor();
  expect(await user.clipboardLength()).toBe(23_000_000);
});

test('cancelling keeps what is finished, and hands nothing over unasked', async () => {
  await openTabs(pages(['Ash']));
  await user.hang(await user.visit('hung.test/', article('Hung')));
  const batch = await openBatch('Clipboard');
  await press(batch, 'Export 2 pages');
  await rowOf(batch, 'Ash')
    .getByText(/\d+ tokens/)
    .waitFor();
  await press(batch, 'Cancel');
  await batch.getByText('Exported 1 of 2').waitFor();
  expect(await user.clipboardText()).toBe(UNTOUCHED);
  await press(batch, 'Copy');
  await expect.poll(user.clipboardText).toMatch(/^# Ash.*# Not exported\n\n- Hung .*Cancelled/s);
});

test('if its page is closed, the export goes on, and the page comes back to deliver it', async () => {
  const resume = await user.hang(await user.visit('hung.test/', article('Slow')));
  const batch = await openBatch('ZIP');
  await press(batch, 'Export 1 page');
  await batch.getByText('Converting…').waitFor();
  await batch.close();
  await resume();
  expect(await takeZip()).toHaveProperty(['1 Slow.md']);
});

test('finished pages survive the service worker being stopped', async () => {
  const [first] = await openTabs(pages(['Ash']));
  const resume = await user.hang(await user.visit('hung.test/', article('Slow')));
  const batch = await openBatch('ZIP');
  await press(batch, 'Export 2 pages');
  await rowOf(batch, 'Ash')
    .getByText(/\d+ tokens/)
    .waitFor();
  // With its tab gone, the first page can only come from storage.
  await user.inWorker((id) => chrome.tabs.remove(id), first);

  const session = await user.context.newCDPSession(batch);
  const stopped = new Promise((resolve) =>
    session.on(
      'ServiceWorker.workerVersionUpdated',
      ({ versions }) => versions.some(({ runningStatus }) => runningStatus === 'stopped') && resolve(true),
    ),
  );
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await stopped;
  await resume();
  const files = await takeZip();
  expect(files['1 Ash.md']).toContain('opening paragraph of Ash');
  expect(files['2 Slow.md']).toContain('opening paragraph of Slow');
});

test('JSONL leaves out duplicates and templates when asked, reports them, and reads dropped files', async () => {
  const template = '<p>Every guide on this site is checked against the current release before it is published.</p>';
  const topics = [
    'kettles boil water quickly',
    'ladders reach high shelves',
    'compasses point towards north',
    'anchors hold ships still',
  ];
  const html = topics.map(
    (topic, at) =>
      `<title>Guide ${at}</title><main><h1>Guide ${at}</h1><p>${`We know that ${topic}, as trial ${at} showed. `.repeat(3)}</p>${template}</main>`,
  );
  await openTabs([...html, html[0]].map((body, at) => user.site.add(`docs.test/guide${at}`, body)));
  const batch = await openBatch('JSONL');
  const dataTransfer = await batch.evaluateHandle(() => {
    const gbk = [
      0xd5, 0xe2, 0xca, 0xc7, 0xd6, 0xd0, 0xce, 0xc4, 0xce, 0xc4, 0xbc, 0xfe, 0xb5, 0xc4, 0xc4, 0xda, 0xc8, 0xdd, 0xa1,
      0xa3,
    ];
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from([...gbk, ...gbk, ...gbk])], '说明.TXT'));
    transfer.items.add(new File([], 'blank.txt'));
    transfer.items.add(new File(['x'], 'photo.png'));
    return transfer;
  });
  await batch.dispatchEvent('main', 'drop', { dataTransfer });
  await batch
    .getByRole('alert')
    .getByText(/photo\.png/)
    .waitFor();
  await batch.getByRole('checkbox', { name: /near-duplicates/, checked: false }).check();
  await press(batch, 'Export 7 pages');

  const chunks = String((await user.takeDownload('.jsonl')).bytes)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(chunks.map(({ metadata }) => metadata.title)).toEqual(['Guide 0', 'Guide 1', 'Guide 2', 'Guide 3', '说明']);
  expect(chunks[3].text).not.toContain('Every guide');
  expect(chunks[4]).toMatchObject({
    text: expect.stringContaining('这是中文文件的内容。'),
    metadata: { source: '说明.TXT' },
  });
  expect(await rowOf(batch, 'blank.txt').textContent()).toContain('no text');
  await batch.getByText(/pages: 1 · chunks: 0 · template blocks: [1-9]/).click();
  await batch.getByText(/^Same page as .*guide0$/).waitFor();
});

test('100 tabs become a ZIP with an index and safe, unique names', { timeout: 500_000 }, async () => {
  const titles = [
    '中文标题：测试',
    'CON',
    'a/b\\c: "d"?',
    'Same',
    'Same',
    ...Array.from({ length: 95 }, (_, at) => `Page ${at}`),
  ];
  const urls = pages(titles);
  await openTabs(urls);
  const batch = await openBatch('ZIP');
  await press(batch, 'Export 100 pages');
  await batch.getByText('Exported 100 of 100').waitFor({ timeout: 240_000 });

  const { 'index.md': index, ...files } = await takeZip();
  const names = Object.keys(files);
  expect(names.slice(0, 5)).toEqual([
    '001 中文标题：测试.md',
    '002 _CON.md',
    '003 a b c d.md',
    '004 Same.md',
    '005 Same.md',
  ]);
  expect(names).toHaveLength(100);
  names.forEach((name, at) => {
    expect(files[name]).toContain(urls[at]);
    expect(index).toContain(`](${name.replaceAll(' ', '%20')})`);
  });
  expect(files['100 Page 94.md']).toMatch(/^# Page 94\n.*opening paragraph of Page 94/s);
});
