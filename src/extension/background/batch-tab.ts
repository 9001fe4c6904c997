// Finds the tab that a batch's item stands for, and gets it ready to be read.
import browser, { type Tabs } from 'webextension-polyfill';
import { withoutAnchor } from '../../document/url.ts';
import { Failure } from '../failure.ts';
import { type Item, LONGEST_LABEL } from '../storage/job.ts';
import { getTab, isFrozen, originPattern } from '../tab/access.ts';
import { ANSWER_LIMIT_MS, evaluate, pause } from '../tab/inject.ts';

const LOAD_LIMIT_MS = 15_000;
const LOAD_POLL_MS = 200;
/** Edge does not tell that a tab is asleep; only its silence does. */
const SILENCE_MS = 1500;
const LONGEST_SHOWING_MS = 2000;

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

/** Shows a tab until `work` ends, then the one before it, unless the user has moved on. */
async function showDuring(tabId: number, work: () => Promise<unknown>): Promise<void> {
  await navigator.locks.request('front tab', async () => {
    const { windowId } = await getTab(tabId);
    const [before] = await browser.tabs.query({ windowId, active: true });
    await browser.tabs.update(tabId, { active: true });
    await work();
    if (before && (await getTab(tabId)).active) await browser.tabs.update(before.id, { active: true });
  });
}

/** A frozen tab runs no script until it is shown. Reloading would wake it too, but lose what the user has in it. */
async function thaw(tabId: number): Promise<void> {
  const answer = evaluate({ target: { tabId }, func: () => true }, ANSWER_LIMIT_MS);
  const settled = answer.catch(() => {}).then(() => true);
  const settlesIn = (ms: number) => Promise.race([settled, pause(ms).then(() => false)]);
  // Whatever kept the tab from being shown, its answer or its silence tells the outcome.
  if (!(await settlesIn(SILENCE_MS))) await showDuring(tabId, () => settlesIn(LONGEST_SHOWING_MS)).catch(() => {});
  await answer;
}

export async function readyTab(item: Item): Promise<number> {
  const tabId = await findTab(item);
  await load(tabId);
  await thaw(tabId);
  return tabId;
}
