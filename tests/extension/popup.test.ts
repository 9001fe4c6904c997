import { getEncoding } from 'js-tiktoken';
import { expect, test } from 'vitest';
import { demoPage } from '../../scripts/site.ts';
import { article, openStalled, press, useExtension } from '../support/extension.ts';

const user = useExtension();
const openDemo = () => user.visit('docs.test/retries', demoPage());
const tokensIn = (text: string, name = 'o200k_base') =>
  getEncoding(name).encode(text, [], []).length.toLocaleString('en');

async function copied(page) {
  const popup = await user.openPopup(page);
  await popup.getByRole('status').getByText('Copied as Markdown').waitFor();
  return { popup, markdown: await user.clipboardText() };
}

test('a toolbar click puts the page on the clipboard, and leaves the page as it was', async () => {
  const page = await openDemo();
  await page.evaluate(() => {
    window.changes = 0;
    new MutationObserver(() => window.changes++).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  const { popup, markdown } = await copied(page);

  expect(markdown).toMatch(/^# Retries and timeouts\n/);
  expect(markdown).toContain(page.url());
  expect(markdown).toMatch(/\| ?`max_attempts` ?\| ?5 ?\|/);
  expect(markdown).toContain(
    '```python\n@queue.worker("invoices", max_attempts=8)\ndef send_invoice(job):\n    mailer',
  );
  expect(markdown).not.toMatch(/Pricing|We use cookies|utm_source/);
  expect(await popup.locator('pre').textContent()).toBe(markdown);
  expect(await page.evaluate(() => window.changes)).toBe(0);
});

test('the report gives exact counts with the named tokenizer', async () => {
  await user.store({ settings: { version: 1, tokenizer: 'cl100k_base' } });
  const words = ['-'.repeat(200), 'Home', 'All of this page lives in a shadow root, where innerText does not look.'];
  const page = await user.visit(
    'docs.test/shadow',
    `<div><template shadowrootmode="open">${words.map((text) => `<p>${text}</p>`).join('')}</template></div>`,
  );
  const { popup, markdown } = await copied(page);
  await popup.locator('.report .badge').waitFor();
  expect(await popup.locator('.report').textContent()).toContain(
    `${tokensIn(markdown, 'cl100k_base')} tokenscl100k_base`,
  );
  expect(await popup.locator('.bars .number').first().textContent()).toBe(tokensIn(words.join('\n'), 'cl100k_base'));
});

test('switching the mode by keyboard copies again, and is remembered', async () => {
  const { popup, markdown } = await copied(await openDemo());
  expect(markdown).toContain('/docs/dead-letters)');
  await popup.getByRole('radio', { name: 'Conservative', checked: true }).press('ArrowRight');
  await expect.poll(user.clipboardText).toContain('moves to the dead-letter queue.');

  await user.closeScreen(popup);
  const next = await copied(
    await user.visit(
      'docs.test/next',
      article('Next', '<p>Read <a href="/more">more of this</a> when you have the time for it.</p>'),
    ),
  );
  await next.popup.getByRole('radio', { name: 'Aggressive', checked: true }).waitFor();
  expect(next.markdown).toContain('Read more of this when');
});

test('the removed list shows each region, and copies as JSON', async () => {
  const { popup } = await copied(await openDemo());
  await popup.getByRole('tab', { name: 'Preview' }).press('ArrowRight');
  expect(await popup.getByRole('listitem').filter({ hasText: 'We use cookies' }).textContent()).toMatch(
    /Cookie banner<div>score 0\.\d\d.*cookie-banner/,
  );
  await popup.getByRole('button', { name: 'Copy as JSON' }).click();
  await popup.getByText('Copied the list as JSON').waitFor();
  expect(JSON.parse(await user.clipboardText())).toContainEqual(
    expect.objectContaining({
      tag: 'div',
      reason: 'cookie',
      path: expect.stringContaining('cookie-banner'),
      score: expect.any(Number),
    }),
  );
});

test("Readability's version is counted beside ours, and can be copied", async () => {
  const { popup, markdown } = await copied(await openDemo());
  await popup.getByRole('button', { name: 'Compare with Readability' }).click();
  await popup.getByRole('button', { name: "Copy Readability's version" }).click();
  await popup.getByText("Copied Readability's version").waitFor();
  const theirs = await user.clipboardText();
  expect(theirs).toContain('1@queue.worker');
  expect(await popup.locator('.bars .number').last().textContent()).toBe(tokensIn(theirs));

  await popup.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect.poll(user.clipboardText).toBe(markdown);
});

test('it downloads Markdown and JSONL chunks', async () => {
  const page = await openDemo();
  const { popup, markdown } = await copied(page);
  await popup.getByRole('button', { name: 'Download .md' }).click();
  const file = await user.takeDownload('.md');
  expect([file.name, String(file.bytes)]).toEqual(['Retries and timeouts.md', markdown]);

  await user.closeScreen(popup);
  const again = await copied(page);
  // The chunks are of what the preview shows.
  await page
    .locator('pre')
    .first()
    .evaluate((code) => code.remove());
  await press(again.popup, 'JSONL');
  const chunks = String((await user.takeDownload('.jsonl')).bytes)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(chunks[0].metadata).toMatchObject({ title: 'Retries and timeouts', source: page.url(), index: 0 });
  expect(chunks.map(({ text }) => text).join()).toContain('def send_invoice');
});

test('100,000 unbroken Chinese characters and a special token are copied and counted', async () => {
  const text = '天地玄黄宇宙洪荒日月'.repeat(10_000);
  const { popup, markdown } = await copied(
    await user.visit(
      'docs.test/long',
      article('长文', `<p>${text}</p><p>A model stops when it reads <code>&lt;|endoftext|></code> in its input.</p>`),
    ),
  );
  expect(markdown).toContain(text);
  expect(markdown).toContain('<|endoftext|>');
  await popup.getByText(/^[\d,]{6,} tokens$/).waitFor();
});

test('it works under a strict CSP with Trusted Types, and after a route change', async () => {
  const csp = "default-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'";
  const page = await user.visit('app.test/one', article('First view'), { 'content-security-policy': csp });
  const { popup, markdown } = await copied(page);
  expect(markdown).toContain('opening paragraph of First view');
  await popup.getByRole('button', { name: 'Compare with Readability' }).click();
  await popup.getByRole('button', { name: "Copy Readability's version" }).waitFor();
  await user.closeScreen(popup);

  await page.evaluate(() => {
    history.pushState(null, '', '/two');
    document.querySelector('#lead').textContent = 'The second view has replaced the first one, with no page load.';
  });
  expect((await copied(page)).markdown).toMatch(/\/two\b.*The second view/s);
});

test('it reads closed shadow roots, and the TeX that MathJax keeps in memory', async () => {
  const body = `<p>The widget below explains the rest of the method.</p><x-note></x-note>
    <p>The area of the circle is given by <mjx-container class="MathJax" jax="SVG"><svg width="9" height="9"></svg></mjx-container> in every case.</p>
    <p><mjx-container class="MathJax CtxtMenu_Attached_0" jax="SVG" display="true"><svg width="9" height="9"></svg></mjx-container></p>
    <p>That is all there is to say about the method, and about circles.</p>
    <script>
      document.querySelector('x-note').attachShadow({ mode: 'closed' }).innerHTML = '<p>This sentence lives inside a closed shadow root.</p>';
      const math = [...document.querySelectorAll('mjx-container')].map((typesetRoot, at) =>
        ({ math: ['\\\\pi r^2', 'C = 2r'][at], typesetRoot, inputJax: { name: 'TeX' } }));
      MathJax = { startup: { document: { math } } };
    </script>`;
  const { markdown } = await copied(await user.visit('docs.test/live', article('Live page', body)));
  expect(markdown).toContain('inside a closed shadow root');
  expect(markdown).toContain('$\\pi r^2$');
  expect(markdown).toContain('$$\nC = 2r\n$$');
});

test('a thin result says so, and offers the whole page', async () => {
  const links = Array.from({ length: 200 }, (_, at) => `<a href="/${at}">Entry number ${at} of the directory</a>`);
  const page = await user.visit(
    'docs.test/thin',
    `${article('Thin')}<div role="dialog"><p>${links.join(' ')}</p>${'<p>Terms that apply to every order.</p>'.repeat(80)}</div>`,
  );
  const { popup, markdown } = await copied(page);
  expect(markdown).not.toContain('Entry number 7');
  await popup.getByRole('button', { name: 'Copy whole page' }).click();
  await expect.poll(user.clipboardText).toContain('Entry number 7 of');
  await press(popup, 'Copy main text');
  await expect.poll(user.clipboardText).toBe(markdown);
});

test('a page that never finishes loading is copied as it stands, and says so', async () => {
  const script = user.site.stall('docs.test/slow.js', '//');
  for (const url of [
    user.site.add('docs.test/script', article('Stalled', `<script src="${script}"></script>`)),
    user.site.stall('docs.test/stream', article('Stalled')),
  ]) {
    const { popup, markdown } = await copied(await openStalled(user, url, '#lead'));
    expect(markdown).toContain('opening paragraph of Stalled');
    await popup.getByText('The page was still loading').waitFor();
  }
});

test('when nothing is left, the mode can still be switched', async () => {
  await user.store({
    settings: { version: 1, mode: 'aggressive' },
    'site:docs.test': { version: 1, drop: ['body > *'] },
  });
  const popup = await user.openPopup(await user.visit('docs.test/none', article('None')));
  await popup.getByText(/Everything on this page was left out/).waitFor();
  await user.inWorker(() => chrome.storage.local.remove('site:docs.test'));
  await popup.getByRole('radio', { name: 'Conservative' }).click();
  await expect.poll(user.clipboardText).toContain('opening paragraph of None');
});

test('a removed excerpt opens to show all its text', async () => {
  const notice = `${'Prices include tax and may change without notice. '.repeat(8)}The last words.`;
  const { popup } = await copied(await user.visit('docs.test/long', article('Long', `<p hidden>${notice}</p>`)));
  await popup.getByRole('tab', { name: 'Removed' }).click();
  const excerpt = popup.locator('summary', { hasText: 'Prices include' });
  await excerpt.click();
  await expect.poll(() => excerpt.textContent()).toBe(notice);
  expect(await excerpt.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
});

test('a text tab goes through the text reader, even if the server names no encoding', async () => {
  const text =
    '第一章 起源\n\n这是第一章的正文，讲述事情的起因。\n\n第二章 发展\n\n这是第二章的正文，讲述事情的经过。\n';
  const { markdown } = await copied(await user.visit('docs.test/书.txt', text, { 'content-type': 'text/plain' }));
  expect(markdown).toMatch(/^# 书\n/);
  expect(markdown).toMatch(/^#+ 第二章 发展\n\n这是第二章的正文/m);
});

test('a Markdown tab is read as Markdown', async () => {
  const headers = { 'content-type': 'text/markdown; charset=utf-8' };
  const { markdown } = await copied(
    await user.visit('docs.test/notes.md', '# Notes\n\n* one **bold** item\n', headers),
  );
  expect(markdown).toMatch(/^# Notes\n.*^- one \*\*bold\*\* item$/ms);
});
