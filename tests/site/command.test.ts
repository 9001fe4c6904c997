import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, folder, jsonLines } from '../cli/support.ts';
import { docsify, forum, links, manual, page, redirect, SIGN_IN, serve, slowBook } from './sites.ts';

/** The servers answer from this process, so the command must not block it. */
function start(args: string, cwd = folder().path) {
  const child = spawn(process.execPath, [COMMAND, '--jobs', '1', ...args.split(' ')], { cwd });
  const texts = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (texts[name] += text));
  const read = (name: string) => readFileSync(join(cwd, 'out', name), 'utf8');
  return { child, cwd, ended: once(child, 'close').then(([status]) => ({ ...texts, status, read, cwd })) };
}
const run = (args: string, cwd?: string) => start(args, cwd).ended;
const titlesIn = (markdown: string) => markdown.match(/(?<=^# ).*/gm);

test('a section is read once, in order, within its bounds, and linked up', async () => {
  const site = await manual();
  const { status, stderr, read } = await run(`${site.origin}/docs/ --site --out out`);

  const titles = titlesIn(read('llms-full.txt'));
  expect(titles.filter((title) => !title.startsWith('Events'))).toEqual(
    'Manual,Install,Patience,Notes,Guide,First,Second,Orphan,Not exported'.split(','),
  );
  expect(titles.filter((title) => title.startsWith('Events'))).toHaveLength(12);
  expect(read('llms.txt')).toMatch(
    /^# Manual\n.*^## guide\n\n- \[Guide\]\(guide\/index.md\): This is .* \(\d+ tokens\)$/ms,
  );
  expect(read('index.md')).toContain('[the set-up](install.md#steps)');
  expect(read('guide/a.md')).toContain(`[a set-up](../install.md) and [a story](${site.origin}/blog/1)`);
  expect(read('notes.md')).toContain('[the guide](guide/a.md)');
  expect(read('install.md')).toContain('This shows on a screen');
  expect(read('install.md')).not.toContain('praise');

  expect(site.other.requests).toEqual([]);
  expect(site.paths().filter((path) => /blog|drafts|png|utm/.test(path))).toEqual([]);
  expect(site.paths().filter((path, at, all) => all.indexOf(path) !== at)).toEqual(['/docs/busy']);
  const [refused, repeated] = site.requests.filter(({ path }) => path === '/docs/busy');
  expect(repeated.at - refused.at).toBeGreaterThanOrEqual(990);

  expect(status).toBe(1);
  expect(stderr).toContain(
    `/docs/away: skipped. It redirects out of what was chosen, to ${site.other.origin}/docs/away`,
  );
  expect(stderr).toContain('/docs/gone: skipped. The server answered with status 404.');
  expect(stderr).toMatch(/drafts\/1: left out.*robots.txt/);
  expect(stderr).toMatch(/month=2025-01: left out.*no end/);
});

test('llms.txt gives the order, and its Markdown files stand for their pages', async () => {
  const site = await serve({
    '/llms.txt':
      '# Kettle\n\n## Docs\n\n- [Two](/docs/two.md)\n- [One](/docs/one.html.md): first\n- [Shop](/shop.md)\n',
    '/docs/one.html': page('One', '', links('two', 'three')),
    '/docs/two.md': '# Two\n\nWritten as Markdown.\n',
    '/docs/three': page('Three'),
  });
  const { stdout, status } = await run(`${site.origin}/docs/one.html --site`);
  expect([status, titlesIn(stdout)]).toEqual([0, ['Two', 'One', 'Three']]);
  expect(site.paths().filter((path) => /one|two/.test(path))).toEqual(['/docs/one.html', '/docs/two.md']);
});

test('addresses go to their readers, and each failure is named', async () => {
  const site = await serve({
    '/robots.txt': 'User-agent: *\nDisallow: /',
    '/moved': redirect('/page'),
    '/page': page('Plain', '', links('/more')),
    '/paper': { headers: { 'content-type': 'application/pdf' }, body: readFileSync('fixtures/documents/paper.pdf') },
    '/wall': SIGN_IN,
    '/loop': redirect('/loop'),
    '/film': { headers: { 'content-type': 'video/mp4' } },
    '/later': { status: 503, headers: { 'retry-after': '3600' } },
  });
  const [app, busy] = [await docsify(), await serve(site.routes)];
  const paths = ['/moved?access_token=s3cret', '/paper', '/wall', '/loop', '/film'].map((path) => site.origin + path);
  const { stdout, stderr, status } = await run(`${paths.join(' ')} ${app.origin}/ ${busy.origin}/later --format json`);
  expect(jsonLines(stdout).map(({ source }) => source)).toEqual([`${site.origin}/page`, `${site.origin}/paper`]);
  expect(stderr.match(/(?<=skipped\. ).*/g).map((line) => line.replace(/\d{4}/, 'N'))).toEqual([
    'It asks to sign in.',
    'It redirects without end.',
    'FeedMark does not read video/mp4.',
    'Its scripts draw it; add --render.',
    'The server is busy, and asks to wait N s.',
  ]);
  expect([status, site.paths().includes('/more'), (stdout + stderr).includes('s3cret')]).toEqual([1, false, false]);
});

test('a page with nothing below it stands for the folder around it, unless it is named as a folder', async () => {
  const site = await serve({
    '*': ({ pathname }) =>
      /intro|setup/.test(pathname) ? page(pathname, '', links('/docs/setup', '/')) : { status: 404 },
  });
  expect(titlesIn((await run(`${site.origin}/docs/intro --site`)).stdout)).toEqual(['/docs/intro', '/docs/setup']);
  expect(titlesIn((await run(`${site.origin}/docs/intro/ --site`)).stdout)).toEqual(['/docs/intro/']);
});

test('a thread is one document, from its first page, whichever is given', async () => {
  const site = await forum();
  const { stdout } = await run(`${site.origin}/t/hum/41?page=2 --thread`);
  expect(stdout.match(/^# .*|Why does|Reply number \d/gm).join()).toBe(
    '# Humming,Why does,Reply number 1,Reply number 2,Reply number 3',
  );
});

test('an interrupted export carries on, and a limit is told', async () => {
  const site = await slowBook();
  const args = `${site.origin}/book/ --site --out out`;
  const { child, cwd, ended } = start(args);
  const stored = () => readdirSync(cwd, { recursive: true }).filter((name) => name.endsWith('journal'));
  await expect
    .poll(() =>
      stored()
        .map((name) => readFileSync(join(cwd, name), 'utf8'))
        .join(),
    )
    .toContain('paragraph of part-3');
  child.kill('SIGINT');
  await ended;
  site.release();
  const { read, status } = await run(args, cwd);
  expect([status, titlesIn(read('llms-full.txt')).length, stored()]).toEqual([0, 7, []]);
  expect(site.paths().filter((path) => /book\/(?:part-[123])?$/.test(path))).toHaveLength(4);

  const limited = await run(`${site.origin}/book/ --site --max-pages 3`);
  expect(titlesIn(limited.stdout)).toEqual(['Book', 'part-1', 'part-2']);
  expect(limited.stderr).toContain('The limit of 3 pages was reached, with 4 known pages to go.');
});

test('--render reads a docsify site', async () => {
  const site = await docsify();
  const { stdout, stderr } = await run(`${site.origin}/ --site --render`);
  expect(titlesIn(stdout), stderr).toEqual(['Kettle', 'Boiling', 'Descaling']);
  expect(stdout).toContain('leave vinegar in it');
});

test.each([
  ['page.html --site', '--site needs a web address'],
  ['page.html http://127.0.0.1/', 'not both'],
  ['http://[ --site', 'not a valid address'],
])('%s is wrong usage', (args, message) => {
  expect(folder().run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
