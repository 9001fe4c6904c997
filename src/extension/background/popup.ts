// The popup is opened by the worker, beside a copy that has already begun.
import browser from 'webextension-polyfill';
import type { Cause } from '../failure.ts';
import { POPUP_PORT } from '../screens.ts';

const POPUP_PAGE = '/src/extension/popup/popup.html';

let openPopups = 0;

export const isPopupOpen = () => openPopups > 0;

export function watchPopup(): void {
  browser.runtime.onConnect.addListener((port) => {
    if (port.name !== POPUP_PORT) return;
    openPopups++;
    port.onDisconnect.addListener(() => openPopups--);
  });
}

/** The browser reports a click only while the button has no popup, so it has one just long enough to open it. */
export async function openPopup(tabId: number, cause?: Cause): Promise<void> {
  const query = cause ? `?${new URLSearchParams({ ...cause })}` : '';
  await browser.action.setPopup({ tabId, popup: POPUP_PAGE + query });
  await browser.action
    .openPopup()
    .finally(() => browser.action.setPopup({ tabId, popup: import.meta.env.MODE === 'firefox' ? null : '' }));
}

/** Firefox opens a popup only within the click's own turn, so there the button keeps it, unless the user skips it. */
export const pinPopup = (isPinned: boolean) => browser.action.setPopup({ popup: isPinned ? POPUP_PAGE : '' });
