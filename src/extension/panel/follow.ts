import browser, { type Runtime } from 'webextension-polyfill';
import { type Cause, causeOf, Failure } from '../failure.ts';
import { onAccessGiven } from '../messages.ts';
import { connect, type Page } from '../tab/connect.ts';

/** A new one comes whenever the page has changed. */
export interface Visit {
  page: Page;
  /** The same for as long as one document stays on one route. */
  key: string;
}

export type Followed = { visit: Visit } | { cause: Cause; url: string | undefined };

const visitTo = (page: Page): Followed => ({
  visit: { page, key: `${page.tabId} ${page.loadedAt} ${page.url}` },
});

/** Reports the window's active page, and each change of tab, document, route or content. */
export function followActiveTab(windowId: number, report: (followed?: Followed) => void): void {
  let attempts = 0;
  let tabId: number | undefined;
  /** The page watches itself only while this is open, and the browser closes it with the panel. */
  let port: Runtime.Port | undefined;

  async function attach(): Promise<void> {
    const attempt = ++attempts;
    port?.disconnect();
    port = undefined;
    const [tab] = await browser.tabs.query({ active: true, windowId });
    // The last tab's text must not stand in for one that is slow to answer.
    if (tabId !== tab?.id) report();
    tabId = tab?.id;
    try {
      if (tabId === undefined) throw new Failure('closed');
      const page = await connect(tabId);
      if (attempt !== attempts) return;
      port = browser.tabs.connect(page.tabId, { frameId: 0 });
      port.onMessage.addListener((route) => report(visitTo({ ...page, url: String(route) })));
      port.onDisconnect.addListener(() => {
        // Reading the error stops the browser from logging a page's move into the back/forward cache.
        void browser.runtime.lastError;
        void attach();
      });
    } catch (error) {
      if (attempt === attempts) report({ cause: causeOf(error), url: tab?.url });
    }
  }
  const attachIfLoose = () => port ?? attach();

  browser.tabs.onActivated.addListener((tab) => tab.windowId === windowId && attach());
  browser.tabs.onUpdated.addListener((id, { status }) => id === tabId && status === 'complete' && attachIfLoose());
  onAccessGiven(attachIfLoose);
  void attach();
}
