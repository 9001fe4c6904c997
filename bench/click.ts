// Times a toolbar click in the real extension, from dist/extension.
import type { Page } from 'playwright-core';
import { painted } from '../scripts/clipboard.ts';
import { launchExtension } from '../scripts/driver.ts';
import { demoPage } from '../scripts/site.ts';

const LATER_CLICKS = 11;

interface ClickTime {
  clipboardMs: number;
  countMs: number;
}

/** Watches the popup from another of the extension's pages, since attaching a debugger to it would slow it down. */
function watchPopup(observer: Page): Promise<{ copiedAt: number; countedAt: number }> {
  return observer.evaluate(`new Promise((resolve) => {
    let copiedAt;
    const timer = setInterval(() => {
      const [popup] = chrome.extension.getViews({ type: 'popup' });
      if (popup?.document.querySelector('.status.check')) copiedAt ??= Date.now();
      if (!/\\d/.test(popup?.document.querySelector('.total')?.textContent ?? '')) return;
      clearInterval(timer);
      resolve({ copiedAt, countedAt: Date.now() });
      popup.close();
    }, 4);
  })`);
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** The first click in a new browser, which starts the tokenizer, and the median of later ones, each on a new page. */
async function measureClicks(): Promise<{ first: ClickTime; later: ClickTime }> {
  const driver = await launchExtension();
  try {
    const clipboard = await driver.clipboard();
    const observer = await driver.open(`${driver.origin}/src/extension/options/options.html`);
    async function click(number: number): Promise<ClickTime> {
      const page = await driver.open(driver.site.add(`docs.test/${number}`, demoPage()));
      await painted(page);
      const watching = watchPopup(observer);
      const clickedAt = await driver.clickToolbar(page);
      const { copiedAt, countedAt } = await watching;
      if (!(await clipboard.read()).includes(`${page.url()}\n`)) throw new Error('The click did not copy the page.');
      await page.close();
      return { clipboardMs: copiedAt - clickedAt, countMs: countedAt - clickedAt };
    }
    const first = await click(0);
    const times: ClickTime[] = [];
    while (times.length < LATER_CLICKS) times.push(await click(times.length + 1));
    const later = {
      clipboardMs: median(times.map(({ clipboardMs }) => clipboardMs)),
      countMs: median(times.map(({ countMs }) => countMs)),
    };
    return { first, later };
  } finally {
    await driver.close();
  }
}

export async function reportClicks(): Promise<void> {
  const { first, later } = await measureClicks();
  console.log('Toolbar click on the demo page: milliseconds until it is copied, and until the token count shows');
  console.table({ 'first in a new browser': first, [`later (median of ${LATER_CLICKS})`]: later });
}
