import { expect, test } from 'vitest';
import { press, useExtension } from '../support/extension.ts';

const user = useExtension({ language: 'zh_CN' });

const PAGE = `<!doctype html><html lang="zh-CN"><meta charset="utf-8"><title>泡茶</title>
  <nav><a href="/a">首页</a> <a href="/b">分类</a> <a href="/c">关于</a></nav>
  <article><h1>泡茶</h1><p>${'先把水烧开，再稍微放凉，然后沿着杯壁慢慢注入。'.repeat(3)}</p>
  <video src="/tea.mp4" controls></video><p>${'三分钟后滤去茶叶，趁热饮用，味道最好。'.repeat(3)}</p></article>
  <footer>版权所有，未经许可不得转载。</footer>`;

/** Names of products, formats and units, which Chinese writes in Latin letters. */
const NAMES =
  /FeedMark|Markdown|Readability|Turndown|tokens?|JSONL?|YAML|HTML|PDF|EPUB|DOCX|ZIP|URL|RAG|GPT-4o?|(?:o200|cl100)k_base|\.\w+/gi;

async function englishOn(screen): Promise<string[]> {
  const text = await screen.evaluate(() => {
    const shown = document.body.cloneNode(true);
    for (const quoted of shown.querySelectorAll('pre, code, .preview, .page, .review > header p')) quoted.remove();
    const hints = [...shown.querySelectorAll('[title]')].map(({ title }) => title);
    return [shown.textContent, ...hints].join(' ');
  });
  return text.replace(NAMES, '').match(/[a-z]{3,}/gi) ?? [];
}

test('the popup, what it copies, and the panel are in Chinese', async () => {
  const popup = await user.openPopup(await user.visit('docs.test/tea', PAGE));
  await popup.locator('.report .badge').waitFor();
  expect(await user.clipboardText()).toContain('[视频]');
  await popup.getByRole('tab', { name: '已移除' }).click();
  expect(await englishOn(popup)).toEqual([]);
  await popup.getByRole('button', { name: /JSON$/ }).click();
  await expect.poll(user.clipboardText).toMatch(/^\[/);
  const descriptions = JSON.parse(await user.clipboardText()).map(({ description }) => description);
  expect(descriptions.join()).toMatch(/^[^a-z]+$/i);

  await popup.locator('header button').first().click({ noWaitAfter: true });
  const panel = await user.attach('panel');
  await panel.getByRole('tab', { name: '已移除' }).click();
  await press(panel.locator('.regions li', { hasText: '版权所有' }), '恢复');
  await panel.getByText('对此网站记住').waitFor();
  expect(await englishOn(panel)).toEqual([]);
});

test.each(['batch', 'collection', 'options'])('the %s page is in Chinese', async (name) => {
  const screen = await user.openScreen(name);
  await screen.locator('.formats, .summary, .setting').first().waitFor();
  expect(await englishOn(screen)).toEqual([]);
});
