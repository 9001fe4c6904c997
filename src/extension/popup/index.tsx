import browser from 'webextension-polyfill';
import { background } from '../background/client.ts';
import { Failure, type FailureCode } from '../failure.ts';
import { mount } from '../ui/mount.ts';
import { Popup } from './popup.tsx';

const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
const { id: tabId = -1, windowId = -1 } = tab ?? {};

// The service worker opens the popup with a cause when a page could not show the failure itself.
const query = new URLSearchParams(location.search);
const code = query.get('code') as FailureCode | null;

// The copy starts before anything is drawn.
const firstCopy = code ? Promise.reject(new Failure(code, query.get('detail') ?? '')) : background.copyPage({ tabId });
mount(<Popup tabId={tabId} windowId={windowId} firstCopy={firstCopy} />);
