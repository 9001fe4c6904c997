// Opens saved pages in Chromium, with their scripts off and every request refused.
import { type Browser, chromium } from 'playwright-core';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.ts';
import type { LabelledPage } from './corpus.ts';

const HOST_PAGE = {
  headers: {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
  },
  body: '<!doctype html><body>',
};
/** A tab grows with every page that it has shown. */
const PAGES_PER_TAB = 100;

/** What the script must define in the tab. */
declare const Probe: { probe(document: Document): string };

/** Runs in the tab. A blank frame inherits the tab's policy, and costs a fraction of a navigation. */
async function probeInFrame(html: string): Promise<string> {
  const frame = document.body.appendChild(document.createElement('iframe'));
  frame.style.cssText = 'width: 1280px; height: 900px; border: 0; visibility: hidden';
  try {
    const page = frame.contentDocument as Document;
    page.open();
    const parsed = new Promise((resolve) => page.addEventListener('DOMContentLoaded', resolve));
    page.write(html);
    Document.prototype.close.call(page);
    await parsed;
    return Probe.probe(page);
  } finally {
    frame.remove();
  }
}

async function openTab(browser: Browser, script: string) {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 900 }, offline: true });
  await tab.route('**/*', (route) =>
    route.request().frame() === tab.mainFrame() ? route.fulfill(HOST_PAGE) : route.abort('aborted'),
  );
  await tab.goto('https://corpus.test/');
  await tab.evaluate(`${script};globalThis.Probe = Probe;0`);
  return tab;
}

/** Hands on what the script's `Probe.probe` says of each page. A page that fails is reported and skipped. */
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
    const tab = await openTab(browser, script);
    for (const page of pages.slice(start, start + PAGES_PER_TAB)) {
      try {
        receive(page, await tab.evaluate(probeInFrame, new TextDecoder().decode(page.html())));
      } catch (error) {
        console.warn(`${page.name} was skipped: ${String(error).split('\n')[0]}`);
      }
    }
    await tab.close();
  }
  await browser.close();
}
