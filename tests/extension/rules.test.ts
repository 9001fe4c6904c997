import { expect, test } from 'vitest';
import { serveSite } from '../../scripts/site.ts';
import { article, press, useExtension } from '../support/extension.ts';

const user = useExtension();
const table = (name: string) =>
  `<table class="w-full"><tr><th>${name}<th>Price<tr><td>Small<td>4<tr><td>Large<td>7</table>`;
const APPEAL = '<p class="mt-4">If this guide has helped you, please think of telling a friend about it.</p>';
const copyOf = async (url: string) => user.copyByShortcut(await user.open(url));

async function dropAndRemember(panel, words: string, answer: RegExp): Promise<void> {
  await press(panel.locator('.block', { hasText: words }).last(), 'Drop');
  await press(panel, 'Remember for this site');
  await panel.getByRole('status').getByText(answer).waitFor();
}

test('a remembered part with no telling name goes only where its text is the same', async () => {
  const twice = '<p>Let it stand for three minutes before you pour.</p>'.repeat(2);
  const url = user.site.add('docs.test/tea', article('Tea', table('Oolong') + twice + APPEAL));
  const { page, panel } = await user.review(url);
  await dropAndRemember(panel, 'Oolong', /this page, and for the same text elsewhere/);
  await dropAndRemember(panel, 'Let it stand', /this page alone/);
  await dropAndRemember(panel, 'telling a friend', /this page, and for the same text elsewhere/);

  // Its own page keeps the rule when the table changes.
  user.site.add('docs.test/tea', article('Tea', table('Sencha') + twice + APPEAL));
  await page.reload();
  const own = await user.copyByShortcut(page);
  expect(own).not.toMatch(/Sencha|telling a friend/);
  expect(own.match(/Let it stand/g)).toHaveLength(1);
  await page.getByText('Your rules for this site removed text').waitFor();

  const grind = '<p class="mt-4">Grind the beans only when the water has come to the boil.</p>';
  const body = table('Mocha') + twice + grind + table('Java') + APPEAL;
  const other = await copyOf(user.site.add('docs.test/coffee', article('Coffee', body)));
  expect(other).toMatch(/Mocha.*Let it stand.*Let it stand.*Grind the beans.*Java/s);
  expect(other).not.toContain('telling a friend');
  expect(await copyOf(user.site.add('else.test/coffee', article('Coffee', body)))).toContain('telling a friend');
});

test('apps on different ports share no remembered rule, and a version 1 rule still covers them all', async () => {
  await user.store({ 'site:127.0.0.1': { version: 1, keep: ['footer'], drop: [] } });
  const html = article('Local', APPEAL);
  const { panel } = await user.review(user.site.add('127.0.0.1/app', html));
  await dropAndRemember(panel, 'telling a friend', /^Remembered/);
  expect(await user.clipboardText()).toMatch(/main text\.\n\nCopyright/);

  const second = await serveSite();
  try {
    expect(await copyOf(second.add('127.0.0.1/app', html))).toMatch(/telling a friend.*Copyright/s);
  } finally {
    second.close();
  }
});
