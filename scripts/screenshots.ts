// Photographs every screen for the docs: tsx scripts/screenshots.ts [FOLDER] [en|zh_CN] [light|dark]
import type { Page } from 'playwright-core';
import { launchExtension, until } from './driver.ts';
import { demoPage } from './site.ts';

const [folder = 'docs/images', language = 'en', scheme = 'light'] = process.argv.slice(2);
const SCALE = '--force-device-scale-factor=1.5';
const SITE = 'https://docs.parcel.test';
const TITLES: Record<string, string> = {
  '/retries': 'Retries and timeouts',
  '/start': 'Getting started',
  '/workers': 'Writing a worker',
  '/zh/schedules': '定时任务与时区',
};

const driver = await launchExtension({
  language,
  approved: ['tabs'],
  flags: [SCALE, '--screen-info={2400x1500}', ...(scheme === 'dark' ? ['--force-dark-mode'] : [])],
});
const shoot = (page: Page, name: string, options = {}) =>
  page.screenshot({ path: `${folder}/${name}.png`, ...options });
const counted = (page: Page, selector: string) => page.locator(selector).getByText(/\d/).first().waitFor();
const showTab = (page: Page, index: number) => page.getByRole('tab').nth(index).click();

async function popupAndPanel(page: Page): Promise<void> {
  await driver.clickToolbar(page);
  const popup = await driver.attach('popup');
  await counted(popup, '.report .badge');
  await shoot(popup, 'popup');
  await popup.locator('.collection button').click();
  await popup.locator('.collection .badge').waitFor();
  await popup.locator('.report button').click();
  await counted(popup, '.bars > :nth-child(3)');
  await showTab(popup, 1);
  await popup.locator('.excerpt summary').nth(1).click();
  await shoot(popup, 'popup-removed');

  await popup.locator('header button').first().click({ noWaitAfter: true });
  const panel = await driver.attach('panel');
  await counted(panel, '.total');
  await panel.locator('.block').nth(2).hover();
  await shoot(panel, 'panel');
  await showTab(panel, 2);
  await panel.getByRole('checkbox').nth(1).click();
  await panel.getByRole('status').getByText(/./).waitFor();
  await counted(panel, '.total');
  await shoot(panel, 'panel-outline');
  await showTab(panel, 3);
  await panel.locator('.regions li', { hasText: 'Five ways' }).getByRole('button').click();
  await panel.locator('.changes').waitFor();
  await panel.getByRole('status').getByText(/./).waitFor();
  await counted(panel, '.total');
  await shoot(panel, 'panel-removed');

  await panel.locator('.collection button').first().click();
  await panel.locator('.collection .badge').getByText('2').waitFor();
  await panel.locator('header button').click();
  await page.locator('feedmark-overlay span').waitFor();
  await page.hover('pre', { position: { x: 4, y: 4 } });
  await shoot(page, 'picker');
  await panel.evaluate('setTimeout(close)');
  await page.locator('feedmark-overlay').first().waitFor({ state: 'detached' });
}

async function toastAndFailure(page: Page): Promise<void> {
  const worker = await driver.worker();
  await worker.evaluate(
    `chrome.tabs.query({ active: true }).then(([tab]) => chrome.commands.onCommand.dispatch('copy-page', tab))`,
  );
  await page.getByRole('status').getByText('%').waitFor();
  await page.getByRole('status').screenshot({ path: `${folder}/toast.png` });
  await driver.clickToolbar(await driver.open('chrome://version'));
  const popup = await driver.attach('popup');
  await popup.locator('.recovery').waitFor();
  await until('the popup to shrink', () => popup.evaluate('innerHeight < 300'));
  await shoot(popup, 'popup-failure');
}

async function batchAndOptions(): Promise<void> {
  await driver.manage('addHostPermission', driver.id, `${SITE}/*`);
  for (const path of Object.keys(TITLES).slice(1)) await driver.open(SITE + path);
  const batch = await driver.open(`${driver.origin}/src/extension/batch/batch.html`);
  await batch.setViewportSize({ width: 860, height: 720 });
  await batch.locator('.notice button').click();
  await batch.getByRole('checkbox', { name: /version/ }).check();
  await batch.getByRole('radio', { name: 'JSONL' }).check();
  await batch.getByRole('checkbox').last().check();
  await shoot(batch, 'batch', { fullPage: true });
  await batch.locator('.start .primary').click();
  await batch.locator('.repeats').waitFor();
  await shoot(batch, 'batch-done');

  const part = { kind: 'drop', label: 'Setting Default Meaning', page: `${SITE}/retries`, isSiteWide: true };
  const parts = [{ ...part, selector: 'article > table', positional: false, tag: 'table', digest: '0-0' }];
  const rules = { version: 2, root: 'main > article', keep: ['aside.related'], drop: ['div.share'], parts };
  await batch.evaluate(`chrome.storage.local.set({ 'site:docs.parcel.test': ${JSON.stringify(rules)} })`);
  await batch.goto(`${driver.origin}/src/extension/options/options.html`);
  await batch.locator('.site').waitFor();
  await shoot(batch, 'options', { fullPage: true });

  await batch.goto(`${driver.origin}/src/extension/collection/collection.html`);
  await batch.setViewportSize({ width: 860, height: 480 });
  await counted(batch, '.total');
  await shoot(batch, 'collection');
}

try {
  const page = driver.context.pages()[0] ?? (await driver.context.newPage());
  await driver.context.route(`${SITE}/**`, (route) => {
    const title = TITLES[new URL(route.request().url()).pathname] ?? '';
    return route.fulfill({ contentType: 'text/html', body: demoPage().replaceAll('Retries and timeouts', title) });
  });
  await page.goto(`${SITE}/retries`);
  await popupAndPanel(page);
  await toastAndFailure(page);
  await batchAndOptions();
} finally {
  await driver.close();
}
