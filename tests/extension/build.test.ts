import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8');
const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
const messages = (locale: string) => JSON.parse(read(`public/_locales/${locale}/messages.json`));

test('the manifest asks for no site, and exposes nothing', () => {
  const manifest = JSON.parse(read('dist/extension/manifest.json'));
  for (const key of ['host_permissions', 'content_scripts', 'web_accessible_resources'])
    expect(manifest).not.toHaveProperty(key);
  expect(manifest.permissions).toEqual([
    'activeTab',
    'scripting',
    'clipboardWrite',
    'contextMenus',
    'storage',
    'offscreen',
    'sidePanel',
    'webRequest',
  ]);
  expect(manifest.version).toBe(JSON.parse(read('package.json')).version);
});

test('the injected script is small, and holds no tokenizer, baseline, text reader or chunker', () => {
  const script = read('dist/extension/injected/content.js');
  expect(script).toContain('feedMarkContent');
  expect(Buffer.byteLength(script)).toBeLessThanOrEqual(520_000);
  for (const sign of ['bpe_ranks', 'readability', 'turndown', 'Running header or footer', 'title_path']) {
    expect(script.toLowerCase()).not.toContain(sign.toLowerCase());
  }
});

test('both languages have the same messages, with the same values in them', () => {
  const shapeOf = (locale: string) =>
    Object.entries(messages(locale)).map(([key, { message }]) => [
      key,
      key.endsWith('_one') ? [] : (message.match(/\$\d/g) ?? []).sort(),
    ]);
  expect(shapeOf('zh_CN')).toEqual(shapeOf('en'));
});

test('no screen builds markup from a string', () => {
  const sources = filesIn('src/extension').filter((path) => /\.tsx?$/.test(path));
  expect(
    sources.filter((path) => /innerHTML|outerHTML|insertAdjacentHTML|SetInnerHTML|document\.write/.test(read(path))),
  ).toEqual([]);
});
