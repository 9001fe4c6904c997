// Opens the extension's own screens.
import browser from 'webextension-polyfill';

const BATCH_PAGE = 'src/extension/batch/batch.html';
const SITE_PAGE = 'src/extension/site/site.html';

/** Call this straight from a user's gesture: after an `await`, the browser refuses. */
export function openPanel(windowId: number): Promise<void> {
  return import.meta.env.MODE === 'firefox' ? browser.sidebarAction.open() : chrome.sidePanel.open({ windowId });
}

/** There is one of each page at a time. */
async function openPage(path: string, active: boolean, fragment = ''): Promise<void> {
  const url = browser.runtime.getURL(path);
  const tabs = await browser.runtime.getContexts({ contextTypes: ['TAB'] });
  const open = tabs.find(({ documentUrl }) => documentUrl?.startsWith(url));
  if (!open) await browser.tabs.create({ url: url + fragment, active });
  else if (active) {
    await browser.tabs.update(open.tabId, { active });
    await browser.windows.update(open.windowId, { focused: true });
  }
}

export async function openBatchPage({ active } = { active: true }): Promise<void> {
  // Opening a tab clears the window's highlighted tabs, so they are passed along.
  const highlighted = await browser.tabs.query({ highlighted: true, lastFocusedWindow: true });
  await openPage(BATCH_PAGE, active, `#${highlighted.map(({ id }) => id).join()}`);
}

export const openCollection = () => openPage('src/extension/collection/collection.html', true);

/** There is one site page too. It offers to start from `url`. */
export async function openSitePage(kind: 'site' | 'thread', url = ''): Promise<void> {
  const page = browser.runtime.getURL(SITE_PAGE);
  const asked = `${page}#${new URLSearchParams({ kind, url: /^https?:/.test(url) ? url : '' })}`;
  const tabs = await browser.runtime.getContexts({ contextTypes: ['TAB'] });
  const open = tabs.find(({ documentUrl }) => documentUrl?.startsWith(page));
  if (!open) await browser.tabs.create({ url: asked });
  else {
    await browser.tabs.update(open.tabId, { url: asked, active: true });
    await browser.windows.update(open.windowId, { focused: true });
  }
}

/** The popup holds a port of this name, so that the worker knows while it is open. */
export const POPUP_PORT = 'popup';
