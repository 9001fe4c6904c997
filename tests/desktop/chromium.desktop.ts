// What a headless browser cannot show. Native menus and prompts give no sign that they are ready, hence the pauses.
import { expect, test } from 'vitest';
import { screenPoint, systemClipboard, useWindowManager, xdotool } from '../support/desktop.ts';
import { article, press, useExtension } from '../support/extension.ts';

useWindowManager();
const user = useExtension({ headless: false });
const ALLOW = 'sleep 4 key Tab space';
const DENY = 'sleep 4 key Escape';

test('the context menu copies a selection', async () => {
  const page = await user.visit(
    'docs.test/menu',
    article('Menu', '<p>Copy <span>just <b>these</b> words</span> only.</p>'),
  );
  await page.locator('span').evaluate((element) => getSelection().selectAllChildren(element));
  await xdotool(`sleep 2 mousemove ${await page.evaluate(screenPoint, 'b')} click 3 sleep 3`);
  await xdotool('key Up Up Right sleep 1 key Return');
  await expect.poll(systemClipboard).toMatch(/\n\njust \*\*these\*\* words\n$/);
});

test('the permission prompts can be denied, and then accepted', async () => {
  await user.visit('docs.test/page', article('Guide'));
  const batch = await user.openScreen('batch');
  const grants = () => user.inWorker(() => chrome.permissions.getAll());
  await press(batch, 'List all tabs');
  await xdotool(DENY);
  expect((await grants()).permissions).not.toContain('tabs');
  await press(batch, 'List all tabs');
  await xdotool(ALLOW);

  await batch.getByRole('checkbox', { name: /^Clipboard/ }).uncheck();
  await batch.getByRole('radio', { name: 'Clipboard' }).check();
  await press(batch, 'Export 1 page');
  await xdotool(DENY);
  await batch.getByText('Access to this site was not given.').waitFor();

  await press(batch, 'Retry failures');
  await xdotool(ALLOW);
  await expect.poll(systemClipboard).toMatch(/^# Guide\n/);
  expect((await grants()).origins).toEqual(['http://docs.test/*']);
});
