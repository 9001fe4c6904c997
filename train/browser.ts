// Opens saved pages in Chromium, with their scripts off and every request refused.
import { chromium } from 'playwright-core';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.ts';
import type { LabelledPage } from './corpus.ts';

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};
/** A tab grows with every page that it has shown. */
const PAGES_PER_TAB = 100;

/** Evaluates `script` in each page and hands on its value. A page that fails is reported and skipped. */
export async function visitAll(
  pages: LabelledPage[],
  script: string,
  receive: (page: LabelledPage, value: string) => void,
): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: [...QUIET_FLAGS, '--host-resolver-rules=MAP * ~NOTFOUND', '--disable-gpu'],
  });
  for (let start = 0; start < pages.length; start += PAGES_PER_TAB) {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 900 }, offline: true });
    let pending: Buffer | undefined;
    await tab.route('**/*', (route) => {
      const request = route.request();
      const body = request.isNavigationRequest() && request.frame() === tab.mainFrame() ? pending : undefined;
      if (!body) return route.abort('aborted');
      pending = undefined;
      return route.fulfill({ headers: HEADERS, body });
    });
    for (const page of pages.slice(start, start + PAGES_PER_TAB)) {
      try {
        pending = page.html();
        // No feature reads the URL, and staying on one site spares the browser a new process for each page.
        await tab.goto(`https://corpus.test/${encodeURIComponent(page.name)}`, {
          waitUntil: 'domcontentloaded',
          timeout: 60_000,
        });
        receive(page, await tab.evaluate<string>(script));
      } catch (error) {
        console.warn(`${page.name} was skipped: ${String(error).split('\n')[0]}`);
      }
    }
    await tab.close();
  }
  await browser.close();
}
