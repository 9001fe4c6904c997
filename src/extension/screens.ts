// Opens the extension's own screens.
import browser from 'webextension-polyfill';

const BATCH_PAGE = 'src/extension/batch/batch.html';

/** Call this straight from a user's gesture: after an `await`, the browser refuses. */
export function openPanel(windowId: number): Promise<void> {
  return import.meta.env.MODE === 'firefox' ? browser.sidebarAction.open() : chrome.sidePanel.open({ windowId });
}

/** There is one batch page at a time. */
export async function openBatchPage({ active } = { active: true }): Promise<void> {
  const url = browser.runtime.getURL(BATCH_PAGE);
  const tabs = await browser.runtime.getContexts({ contextTypes: ['TAB'] });
  const open = tabs.find(({ documentUrl }) => documentUrl?.startsWith(url));
  if (!open) {
    // Opening a tab clears the window's highlighted tabs, so they are passed along.
    const highlighted = await browser.tabs.query({ highlighted: true, lastFocusedWindow: true });
    await browser.tabs.create({ url: `${url}#${highlighted.map(({ id }) => id).join()}`, active });
  } else if (active) {
    await browser.tabs.update(open.tabId, { active });
    await browser.windows.update(open.windowId, { focused: true });
  }
}

/** The popup holds a port of this name, so that the worker knows while it is open. */
export const POPUP_PORT = 'popup';
