import { launchExtension, until } from './driver.ts';
import { demoPage } from './site.ts';

const { env, platform, argv } = process;
const hasDisplay = platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
const headless = !hasDisplay || argv.includes('--headless');

const driver = await launchExtension({ headless, interactive: !headless });
try {
  const url = driver.site.add('127.0.0.1/demo', demoPage());
  if (headless) {
    console.error('Running headless: clicking the toolbar button on the demo page. The clipboard then holds:\n');
    const clipboard = await driver.clipboard();
    await driver.clickToolbar(await driver.open(url));
    console.log(await until('the clipboard', clipboard.read));
  } else {
    await driver.pin();
    const page = driver.context.pages()[0] ?? (await driver.context.newPage());
    await page.goto(url);
    // Without a listener, Playwright would dismiss the dialogs of the pages that the person visits.
    driver.context.on('dialog', () => {});
    console.log('FeedMark is pinned to the toolbar: click it, then paste anywhere. Close the browser to stop.');
    await driver.context.waitForEvent('close', { timeout: 0 });
  }
} finally {
  await driver.close();
}
