import browser, { type Tabs } from 'webextension-polyfill';
import { Failure } from '../failure.ts';

const WEB_STORE =
  /^https:\/\/(?:chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com|addons\.mozilla\.org)\b/;

/** The match pattern for a URL's site; none for an address that no extension may read. */
export function originPattern(url = ''): string | undefined {
  if (url.startsWith('file:')) return 'file:///*';
  if (!/^https?:/.test(url) || WEB_STORE.test(url)) return undefined;
  const { protocol, hostname } = new URL(url);
  return `${protocol}//${hostname}/*`;
}

export const canReadFiles = () => browser.extension.isAllowedFileSchemeAccess();

export const isFrozen = (tab: Tabs.Tab) => 'frozen' in tab && tab.frozen === true;

export function getTab(tabId: number): Promise<Tabs.Tab> {
  return browser.tabs.get(tabId).catch(() => Promise.reject(new Failure('closed')));
}

/** Names the reason why the browser would not run a script in a tab. Its own messages often mislead. */
export async function explainRefusal(tabId: number, error: unknown): Promise<Failure> {
  const { url = '' } = await getTab(tabId);
  const message = error instanceof Error ? error.message : String(error);
  if (WEB_STORE.test(url) || /gallery/.test(message)) return new Failure('webStore');
  if (url ? !originPattern(url) : /:\/\/ URL/.test(message)) return new Failure('browserPage');
  if (/error page/.test(message)) return new Failure('errorPage');
  if (/was removed/.test(message)) return new Failure('closed');
  if (url.startsWith('file:') && !(await canReadFiles())) return new Failure('fileAccess');
  // Firefox lets no script into its viewer.
  if (import.meta.env.MODE === 'firefox' && /\.pdf(?:[?#]|$)/i.test(url)) return new Failure('pdf');
  return /permission|access/i.test(message) ? new Failure('noAccess') : new Failure('unexpected', message);
}
