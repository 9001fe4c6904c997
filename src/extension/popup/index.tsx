import browser from 'webextension-polyfill';
import { background } from '../background/client.ts';
import { Failure, type FailureCode } from '../failure.ts';
import { POPUP_PORT } from '../screens.ts';
import { mount } from '../ui/mount.ts';
import { Popup } from './popup.tsx';

const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
const { id: tabId = -1, windowId = -1 } = tab ?? {};

// The service worker opens the popup with a cause when a page could not show the failure itself.
const query = new URLSearchParams(location.search);
const code = query.get('code') as FailureCode | null;

browser.runtime.connect({ name: POPUP_PORT });
const firstCopy = code
  ? Promise.reject(new Failure(code, query.get('detail') ?? ''))
  : background.copyForPopup({ tabId, joinsClick: true });
mount(<Popup tabId={tabId} windowId={windowId} firstCopy={firstCopy} />);
