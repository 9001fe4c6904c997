import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ENGINE = ['convert', 'convert-parts', 'capture', 'readers', 'rag', 'page', 'text', 'tokens', 'document'];

/** What each part of `src/` may import besides itself. */
const ALLOWED = {
  extension: [...ENGINE, 'site'],
  cli: [...ENGINE, 'index', 'site'],
  site: ENGINE,
  index: ENGINE,
  global: ['convert'],
  browser: ['capture', 'convert'],
  convert: ['page', 'document'],
  'convert-parts': ['page', 'document'],
  capture: ['convert', 'readers', 'page', 'document'],
  readers: ['convert', 'page', 'text', 'document'],
  rag: ['text', 'tokens', 'document'],
  page: ['document'],
  text: ['document'],
  tokens: [],
  document: [],
};

const partOf = (file) => file.split('/')[0].replace(/\.tsx?$/, '');
const sources = readdirSync('src', { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => {
    const text = readFileSync(`src/${name}`, 'utf8');
    const imports = Array.from(text.matchAll(/(?:\bfrom |\bimport\(?\s*)'([^'\n]+)'/g), ([, specifier]) => specifier);
    return { name, part: partOf(name), text, imports };
  });

test('imports point one way', () => {
  const wrong = sources.flatMap(({ name, part, imports }) =>
    imports
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => partOf(posix.join(posix.dirname(name), specifier)))
      .filter((target) => target !== part && target !== '..' && !ALLOWED[part]?.includes(target))
      .map((target) => `${name} imports ${target}`),
  );
  expect(sources.length).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
});

test('only cli/ knows of Node', () => {
  const wrong = sources.filter(
    ({ part, imports }) => part !== 'cli' && imports.some((name) => name.startsWith('node:')),
  );
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

test('only extension/ knows of the extension API', () => {
  const wrong = sources.filter(
    ({ part, text }) => part !== 'extension' && /webextension-polyfill|\bchrome\.\w+\./.test(text),
  );
  expect(wrong.map(({ name }) => name)).toEqual([]);
});
