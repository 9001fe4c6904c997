// The panel beside a Vue application, whose router and renderer replace and reuse elements.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { marksIn, numbers, pageWith, windowedList } from '../capture/harness.ts';
import { pick, press, UNTOUCHED, useExtension } from '../support/extension.ts';

const user = useExtension();
const library = (path: string) => `<script>${readFileSync(`node_modules/${path}.global.prod.js`, 'utf8')}</script>`;

const app = (history: string) => `<!doctype html><title>Orchard</title><div id="app"></div>
  ${library('vue/dist/vue')}${library('vue-router/dist/vue-router')}
  <script>
    const state = Vue.reactive({ ticks: 0, drawn: 0, card: 'Loading…', language: 'python', trees: ['Apple', 'Pear', 'Plum'] });
    setInterval(() => state.ticks++, 100);
    const view = (template) => ({ template, data: () => state });
    const router = VueRouter.createRouter({
      history: VueRouter.${history}(),
      routes: [
        { path: '/', component: view(\`<article :key="drawn"><h1>Trees</h1>
          <p v-for="tree in trees">{{ tree }} trees need pruning in late winter, before their buds begin to swell.</p>
          <section style="padding: 20px"><p>{{ card }}</p><pre :key="language">prune --in {{ language }}</pre></section></article>\`) },
        { path: '/bees', component: view('<article><h1>Bees</h1><p>One hive is enough to pollinate an orchard of this size.</p></article>') },
      ],
    });
    Vue.createApp(view('<header>Online for {{ ticks }}</header><main><router-view /></main>')).use(router).mount('#app');
  </script>`;

async function copy(panel): Promise<string> {
  await user.resetClipboard();
  await press(panel, 'Copy');
  await expect.poll(user.clipboardText).not.toBe(UNTOUCHED);
  return user.clipboardText();
}

test.each([
  ['hash.test', 'createWebHashHistory'],
  ['push.test', 'createWebHistory'],
])('on %s, a pick is of the page as it is now, and survives Back', async (host, history) => {
  const { page, panel } = await user.review(user.site.add(`${host}/`, app(history)));
  await page.evaluate(`state.card = 'Ready.'`);
  await pick(page, panel, page.locator('section'), { x: 5, y: 5 });
  await expect.poll(user.clipboardText).toMatch(/\n\nReady\.\n\n```\w*\nprune --in python\n```\n$/);

  await page.evaluate(`state.language = 'go'`);
  expect(await copy(panel)).toContain('prune --in go');

  await page.evaluate(`router.push('/bees')`);
  await panel.locator('.preview').getByText('One hive').waitFor();
  expect(await panel.locator('.changes').count()).toBe(0);

  await page.evaluate('router.back()');
  await panel.locator('.preview').getByText('Ready.').waitFor();
  const markdown = await copy(panel);
  expect(markdown).toContain('prune --in go');
  expect(markdown).not.toContain('Apple');
});

test('a drop follows its text when the page draws again, and says when that has gone', async () => {
  const { page, panel } = await user.review(user.site.add('push.test/', app('createWebHistory')));
  const trees = async () => (await copy(panel)).match(/\w+(?= trees need)/g);
  await press(panel.locator('.block', { hasText: 'Pear trees' }), 'Drop');
  await expect.poll(user.clipboardText).not.toBe(UNTOUCHED);

  // Vue gives the dropped paragraph's element to the apples.
  await page.evaluate(`state.trees.unshift('Quince')`);
  expect(await trees()).toEqual(['Quince', 'Apple', 'Plum']);
  await page.evaluate('state.drawn++');
  expect(await trees()).toEqual(['Quince', 'Apple', 'Plum']);

  await page.evaluate(`state.trees = ['Fig', 'Lime', 'Date']`);
  expect(await trees()).toEqual(['Fig', 'Lime', 'Date']);
  await panel.getByText('No longer on the page').waitFor();
});

test('a copy from the panel collects a windowed list, and a later change keeps it whole', async () => {
  const { panel } = await user.review(user.site.add('log.test/list', pageWith(...windowedList(30))));
  expect(marksIn(await copy(panel))).toEqual(numbers(1, 30));
  await user.resetClipboard();
  await panel.getByRole('radio', { name: 'Aggressive' }).click();
  await expect.poll(async () => marksIn(await user.clipboardText())).toEqual(numbers(1, 30));
});
