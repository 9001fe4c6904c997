import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { until } from '../../scripts/driver.ts';
import { press, useExtension } from '../support/extension.ts';
import { docsify, forum, links, manual, page, redirect, SIGN_IN, serve, slowBook } from './sites.ts';

const user = useExtension();
beforeAll(() => user.allowSite('http://127.0.0.1/*'));

const SCREEN = 'src/extension/site/site.html';
const openFor = (url: string, kind = 'site') =>
  user.open(`${user.origin}/${SCREEN}#${new URLSearchParams({ kind, url })}`);
const titlesIn = (markdown: string) => markdown.match(/(?<=^# ).*/gm);

async function takeZip(): Promise<Record<string, string>> {
  const files = Object.entries(unzipSync((await user.takeDownload('.zip')).bytes));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

async function exportAll(url: string) {
  const screen = await openFor(url);
  await press(screen, 'Find pages');
  await press(screen, /^Export \d/);
  return screen;
}

test('from the popup to a ZIP: ticks, a 429, redirects out of scope and an endless calendar', async () => {
  const site = await manual();
  const popup = await user.openPopup(await user.open(`${site.origin}/docs/`));
  await popup.getByRole('button', { name: 'Export this site' }).click({ noWaitAfter: true });
  const screen = await until('the screen', () => user.context.pages().find((each) => each.url().includes(SCREEN)));
  await press(screen, 'Find pages');
  await screen.getByRole('checkbox', { name: 'guide/', exact: true }).uncheck();
  expect(site.paths()).not.toContain('/docs/install.html');
  await press(screen, 'Export 3 pages');

  const files = await takeZip();
  expect(Object.keys(files).filter((name) => !name.startsWith('calendar'))).toEqual(
    'llms.txt not-exported.txt index.md install.md busy.md notes.md orphan.md'.split(' '),
  );
  expect(files['index.md']).toContain('[the set-up](install.md#steps)');
  expect(files['install.md']).not.toContain('praise');
  expect(files['not-exported.txt']).toContain(
    `/docs/up · It redirects out of what was chosen, to ${site.origin}/blog/2`,
  );
  expect(files['not-exported.txt']).toMatch(/month=2025-01 · .*no end/);
  expect(site.other.requests).toEqual([]);
  expect(site.paths().filter((path) => /blog|drafts|guide/.test(path))).toEqual([]);
  const [refused, repeated] = site.requests.filter(({ path }) => path === '/docs/busy');
  expect(repeated.at - refused.at).toBeGreaterThanOrEqual(990);
  await screen.getByText('Exported 17 of 21 · 4 failed').waitFor();

  site.routes['/docs/gone'] = page('Back again');
  await screen.getByRole('radio', { name: 'llms.txt' }).check();
  await press(screen, 'Retry failures');
  const llms = await takeZip();
  expect(llms['llms.txt']).toContain(`[Back again](${site.origin}/docs/gone)`);
  expect(llms['llms-full.txt']).toContain('\n---\n\n# Back again\n');
});

test('behind a cookie login, nothing signs the user out or deletes, and a wall is a failure', async () => {
  const guarded = (html: string) => (_, request) =>
    request.headers.cookie === 'session=1' ? html : redirect('/login');
  const menu = `${links('plans', 'admin', 'expired', 'bye', 'notes/7/delete')} <a href="end">Sign out</a> <a href="plans/1" data-method="delete">×</a>`;
  const site = await serve({
    '/enter': { headers: { 'set-cookie': 'session=1; SameSite=Strict; HttpOnly' }, body: 'In' },
    '/wiki/': guarded(page('Wiki', '', menu)),
    '/wiki/plans': guarded(page('Plans')),
    '/wiki/admin': redirect('/login?next=admin'),
    '/wiki/expired': SIGN_IN,
    '/wiki/bye': redirect('/wiki/logout'),
  });
  await user.open(`${site.origin}/enter`);
  const screen = await exportAll(`${site.origin}/wiki/`);
  expect(Object.keys(await takeZip())).toEqual(['llms.txt', 'not-exported.txt', 'index.md', 'plans.md']);
  expect(await screen.getByText('It asks to sign in').count()).toBe(2);
  expect(await screen.getByText('may act on your account').count()).toBe(4);
  expect(site.paths().filter((path) => /end|log|delete|plans\//.test(path))).toEqual([]);
  expect(site.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

test('a docsify site is drawn in tabs, which close again', async () => {
  const site = await docsify();
  await exportAll(`${site.origin}/#/boiling`);
  const { 'llms.txt': index, ...files } = await takeZip();
  expect(Object.keys(files)).toEqual(['index.md', 'boiling.md', 'descaling.md']);
  expect(files['descaling.md']).toContain('leave vinegar in it');
  expect(index).toContain('[Boiling](boiling.md)');
  expect(user.context.pages().filter((each) => each.url().startsWith(site.origin))).toEqual([]);
});

test('Stop keeps what was read, and an export whose tab closed carries on when it opens', async () => {
  const site = await slowBook();
  const screen = await exportAll(`${site.origin}/book/`);
  await screen.getByText('Exporting: 4 of 7 done').waitFor();
  await press(screen, 'Stop');
  await press(screen, 'Download');
  const partial = await takeZip();
  expect(Object.keys(partial)).toHaveLength(6);
  expect(partial['not-exported.txt']).toContain('/book/part-4 · The export stopped before it.');

  await press(screen, 'Resume');
  await expect.poll(() => site.paths().filter((path) => path === '/book/part-6')).toHaveLength(2);
  await screen.close();
  site.release();
  await user.open(`${user.origin}/${SCREEN}`);
  expect(Object.keys(await takeZip())).toHaveLength(8);
  expect(site.paths().filter((path) => /book\/(?:part-[123])?$/.test(path))).toHaveLength(4);
});

test('a thread is one document, and a pasted list gives chunks', async () => {
  const site = await forum();
  const screen = await openFor(`${site.origin}/t/hum/41`, 'thread');
  await press(screen, 'Export');
  const thread = await user.takeDownload('.md');
  expect([thread.name, titlesIn(String(thread.bytes))]).toEqual(['Humming.md', ['Humming']]);
  expect(String(thread.bytes).match(/Reply number \d/g)).toHaveLength(3);

  await press(screen, 'New export');
  await screen.getByRole('radio', { name: 'A list of addresses' }).check();
  await screen
    .getByRole('textbox')
    .fill(`- [a](${site.origin}/t/hum/41?page=3)\r\n${site.origin}/t/hum/41#top, ${site.origin}/t/hum/41`);
  await press(screen, 'Export 2 pages');
  await takeZip();
  await screen.getByRole('radio', { name: 'JSONL' }).check();
  await press(screen, 'Download');
  expect(String((await user.takeDownload('.jsonl')).bytes).match(/Reply number \d/g)).toEqual([
    'Reply number 3',
    'Reply number 1',
  ]);
});
