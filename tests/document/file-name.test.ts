import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileStem } from '../../src/document/file-name.ts';

test.each([
  ['快速入门：安装', '快速入门：安装'],
  ['../../etc/passwd', 'etc passwd'],
  ['What? A "title": yes.', 'What A title yes'],
  ['nul.txt', '_nul.txt'],
  ['COM1', '_COM1'],
  ['Console', 'Console'],
  ['invoice\u202efdp\u200b', 'invoicefdp'],
  [' ... ', 'page'],
])('%j is saved as %j', (title, stem) => {
  expect(fileStem(title)).toBe(stem);
});

test('any title gives a name that Windows and Linux accept', () => {
  const check = (title: string) => {
    const name = `1000 ${fileStem(title)}.jsonl`;
    expect(fileStem(title)).toMatch(/^(?![ .])[^<>:"/\\|?*\p{Cc}]+(?<![ .])$/u);
    expect(name.isWellFormed()).toBe(true);
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
  };
  fc.assert(fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary', maxLength: 300, size: 'max' })), check), {
    seed: 1,
  });
});
