import browser, { type Scripting } from 'webextension-polyfill';
import { Failure } from '../failure.ts';
import { explainRefusal, getTab, isFrozen } from './access.ts';

/** An open alert or a busy script makes an injection hang for ever. */
export const ANSWER_LIMIT_MS = 10_000;
/** Below the 30 seconds after which the browser stops an idle service worker. */
export const WORK_LIMIT_MS = 25_000;

const SOURCE_CHECK_MS = 1000;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function within<T>(limitMs: number, tabId: number, work: Promise<T>): Promise<T> {
  if (limitMs === Infinity) return work;
  const late = Promise.withResolvers<undefined>();
  const timer = setTimeout(late.resolve, limitMs);
  // The browser neither refuses nor answers a script for a page's source, if the site is granted.
  const check = setTimeout(async () => {
    const tab = await getTab(tabId).catch(() => undefined);
    if (tab && (tab.url ?? 'view-source:').startsWith('view-source:')) late.reject(new Failure('browserPage'));
  }, SOURCE_CHECK_MS);
  const finished = await Promise.race([work.then((value) => ({ value })), late.promise]).finally(() => {
    clearTimeout(timer);
    clearTimeout(check);
  });
  if (finished) return finished.value;
  throw new Failure(isFrozen(await getTab(tabId)) ? 'frozen' : 'timeout');
}

/** Runs a script in a tab. It settles within the limit, and rejects only with a named failure. */
export function inject(injection: Scripting.ScriptInjection, limitMs: number): Promise<Scripting.InjectionResult[]> {
  const { tabId } = injection.target;
  // Otherwise the browser waits until the page has loaded, which may be never.
  const work = browser.scripting.executeScript({ ...injection, injectImmediately: true }).catch(async (error) => {
    throw await explainRefusal(tabId, error);
  });
  return within(limitMs, tabId, work);
}

/** The value of `func` in one frame; null if it threw, or if the page went away. */
export async function evaluate<Value>(
  injection: Scripting.ScriptInjection & { func: (argument: string) => Value },
  limitMs: number,
): Promise<Awaited<Value> | null> {
  const [frame] = await inject(injection, limitMs);
  return (frame?.result ?? null) as Awaited<Value> | null;
}
