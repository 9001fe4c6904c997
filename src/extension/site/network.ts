// The requests of a site's export, with the user's cookies.
import browser from 'webextension-polyfill';
import { type Get, pause } from '../../site/guest.ts';
import { SiteError } from '../../site/problem.ts';
import { originPattern } from '../tab/access.ts';

export const WEB = ['http://*/*', 'https://*/*'];
const EVENT_LIMIT_MS = 10_000;

/** Must be the first thing a click does. */
export function askForAccess(addresses: string[]): Promise<boolean> {
  const origins = [...new Set(addresses.flatMap((url) => originPattern(url) ?? []))];
  return browser.permissions.request({ origins });
}

/** Has an event, named by the address, for each redirect of this tab's own requests. */
const redirects = new EventTarget();
const observing = browser.tabs.getCurrent().then(({ id: tabId }) => {
  browser.webRequest.onBeforeRedirect.addListener(
    ({ url, redirectUrl }) => void redirects.dispatchEvent(new CustomEvent(url, { detail: redirectUrl })),
    { urls: WEB, tabId },
  );
});

/** `fetch` either follows a redirect or hides where it leads. The browser tells an observer, and nothing is followed. */
export const get: Get = async (address, signal) => {
  await observing;
  const url = new URL(address).href;
  const pattern = originPattern(url);
  if (!pattern || !(await browser.permissions.contains({ origins: [pattern] })))
    throw new SiteError('noAccess', new URL(url).origin);
  const target = new Promise<string>((resolve) => {
    redirects.addEventListener(url, (event) => resolve((event as CustomEvent).detail), { signal });
  });
  const headers = { accept: 'text/html, */*;q=0.8' };
  const response = await fetch(url, { credentials: 'include', redirect: 'manual', headers, signal });
  if (response.type !== 'opaqueredirect') return response;
  const location = await Promise.race([target, pause(EVENT_LIMIT_MS, signal)]);
  if (!location) throw new SiteError('unreachable');
  return { status: 302, headers: new Headers({ location }), body: null };
};
