// Follows the user while a page is being collected. Whoever has gone elsewhere may copy something there.
import browser from 'webextension-polyfill';
import { t } from '../i18n.ts';
import { describeProgress, describeWork, type Heartbeat } from '../progress.ts';
import { connect, stopCollecting } from '../tab/connect.ts';
import { isPopupOpen } from './popup.ts';

/** The focus takes a moment to pass between the page and the popup. */
const AWAY_MS = 800;
/** Nobody switches windows and copies sooner than this. */
const QUICKEST_COPY_MS = 2500;
const BEATS_BEFORE_TOAST = 3;

interface Visit {
  /** When the page or the popup last had the focus. */
  seenAt?: number;
  beats: number;
  hasToast?: boolean;
}

/** The tabs that are being copied to the clipboard. */
const visits = new Map<number, Visit>();

/** Returns a function that ends the watch, and says whether the clipboard is still ours to write. */
export function watchPresence(tabId: number): () => boolean {
  const visit: Visit = { beats: 0 };
  visits.set(tabId, visit);
  return () => {
    if (visits.get(tabId) === visit) visits.delete(tabId);
    return visit.seenAt === undefined || Date.now() - visit.seenAt < QUICKEST_COPY_MS;
  };
}

async function isInFront(tabId: number): Promise<boolean> {
  const { active, windowId = -1 } = await browser.tabs.get(tabId);
  return active && (await browser.windows.get(windowId)).focused;
}

export async function followHeartbeat(heartbeat: Heartbeat, tabId: number): Promise<void> {
  const { progress, isDone } = heartbeat;
  const visit = visits.get(tabId);
  if (!visit) return;
  const isPdf = heartbeat.pdfTabId !== undefined;
  if (isPdf) visit.seenAt ??= Date.now();
  const hasFocus = isPdf ? isPopupOpen() || (await isInFront(tabId)) : heartbeat.hasFocus;
  // What follows the last beat is our own work, however long it takes.
  if (hasFocus || isPopupOpen()) visit.seenAt = isDone ? Infinity : Date.now();
  // Reading a PDF disturbs nothing, so it goes on.
  else if (!isPdf && visit.seenAt && Date.now() - visit.seenAt > AWAY_MS && !isDone) await stopCollecting(tabId);

  const wantsToast = !isDone && !isPopupOpen() && ++visit.beats >= BEATS_BEFORE_TOAST;
  if (!wantsToast && !visit.hasToast) return;
  visit.hasToast = wantsToast;
  const { content } = await connect(tabId);
  const actions = [{ action: 'stop' as const, label: t('stop') }];
  await (wantsToast
    ? content.showToast({ state: 'busy', title: describeWork(heartbeat), lines: [describeProgress(progress)], actions })
    : content.hideToast());
}
