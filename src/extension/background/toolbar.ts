import browser from 'webextension-polyfill';
import type { Cause } from '../failure.ts';
import { loadSettings } from '../storage/settings.ts';
import { pause } from '../tab/inject.ts';

const popupUrl = () => browser.runtime.getURL(browser.runtime.getManifest().action?.default_popup ?? '');

/** The browser reports a toolbar click only when the button has no popup. */
export async function applyToolbarSetting(): Promise<void> {
  const { skipPopup } = await loadSettings();
  await browser.action.setPopup({ popup: skipPopup ? '' : popupUrl() });
}

/** Says why a copy failed, for a page that cannot show a toast. */
export async function showFailureInPopup({ code, detail }: Cause): Promise<void> {
  await browser.action.setPopup({ popup: `${popupUrl()}?${new URLSearchParams({ code, detail })}` });
  await browser.action.openPopup().finally(applyToolbarSetting);
}

const BADGE_MS = 4000;

/** Confirms a copy from a page that cannot show a toast. */
export async function showSuccessOnButton(tabId: number): Promise<void> {
  await browser.action.setBadgeText({ tabId, text: '✓' });
  await pause(BADGE_MS);
  await browser.action.setBadgeText({ tabId, text: '' });
}
