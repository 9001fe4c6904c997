// Finds the tab that a batch's item stands for, and gets it ready to be read.
import browser, { type Tabs } from 'webextension-polyfill';
import { withoutAnchor } from '../../document/url.ts';
import { Failure, failedWith } from '../failure.ts';
import { type Item, LONGEST_LABEL } from '../storage/job.ts';
import { getTab, isFrozen, originPattern } from '../tab/access.ts';
import { inFront } from '../tab/collect.ts';
import { evaluate, pause } from '../tab/inject.ts';

const LOAD_LIMIT_MS = 15_000;
const LOAD_POLL_MS = 200;
/** Edge does not tell that a tab is asleep; only its silence does. */
const SILENCE_MS = 1500;

async function isGranted(url: string): Promise<boolean> {
  const origin = originPattern(url);
  return origin !== undefined && browser.permissions.contains({ origins: [origin] });
}

/** Its own tab, or else any that shows its address, such as one that was closed and opened again. */
async function findTab({ tabId, url }: Item): Promise<number> {
  const showsIt = (tab: Tabs.Tab) => withoutAnchor(tab.url?.slice(0, LONGEST_LABEL) ?? '') === withoutAnchor(url);
  const own = await browser.tabs.get(tabId ?? -1).catch(() => undefined);
  const tab = own && showsIt(own) ? own : (await browser.tabs.query({})).find(showsIt);
  if (tab?.id !== undefined) return tab.id;
  if (!own) throw new Failure('closed');
  // The browser hides the address of a tab that the extension may not read.
  throw new Failure(own.url || (await isGranted(url)) ? 'movedOn' : 'noAccess');
}

/** Reloads a discarded tab, and gives a loading one time to finish. Past the limit, what has loaded is used. */
async function load(tabId: number): Promise<void> {
  let tab = await getTab(tabId);
  if (tab.discarded || tab.status === 'unloaded') {
    // A tab that cannot be read afterwards is left asleep.
    if (!originPattern(tab.url)) throw new Failure('browserPage');
    if (!(await isGranted(tab.url ?? ''))) throw new Failure('noAccess');
    await browser.tabs.reload(tabId);
  }
  const deadline = Date.now() + LOAD_LIMIT_MS;
  while ((tab.discarded || (tab.status !== 'complete' && !isFrozen(tab))) && Date.now() < deadline) {
    await pause(LOAD_POLL_MS);
    tab = await getTab(tabId);
  }
}

/** A frozen tab runs no script until it is shown. Reloading would wake it too, but lose what the user has in it. */
async function thaw(tabId: number): Promise<void> {
  // Any other failure recurs when the tab is read.
  const isSilentFor = (ms: number) =>
    evaluate({ target: { tabId }, func: () => true }, ms).then(
      () => false,
      (error) => failedWith(error, 'timeout', 'frozen'),
    );
  if (await isSilentFor(SILENCE_MS)) await inFront(tabId, () => isSilentFor(SILENCE_MS));
}

export async function readyTab(item: Item): Promise<number> {
  const tabId = await findTab(item);
  await load(tabId);
  await thaw(tabId);
  return tabId;
}
