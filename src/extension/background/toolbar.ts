// A click on the toolbar button starts the copy, and the popup joins it.
import browser, { type Tabs } from 'webextension-polyfill';
import type { PageClip } from '../clip.ts';
import { loadSettings } from '../storage/settings.ts';
import { pause } from '../tab/inject.ts';
import { type CopyRequest, copyPage } from './copy.ts';
import { isPopupOpen, openPopup } from './popup.ts';
import { report, reportCount } from './report.ts';

/** A popup that starts takes the processor from the conversion, so it waits for a quick one to finish. */
const HEAD_START_MS = 250;

interface Started {
  tabId: number;
  copying: Promise<PageClip>;
  /** For a copy that the popup cannot show. It does not replace the toast of a later one. */
  reportByToast(): void;
}

function started(tabId: number, copying: Promise<PageClip>): Started {
  const earlier = reportCount();
  const reportByToast = () => {
    if (reportCount() === earlier) report(tabId, 'copiedPage', copying);
  };
  return { tabId, copying, reportByToast };
}

/** The copy that the next popup is to show. */
let clicked: Started | undefined;

/** The answer to a prompt that the popup's next copy waits for. */
let asking = Promise.resolve(false);

export async function onToolbarClick({ id: tabId, url }: Tabs.Tab): Promise<void> {
  if (tabId === undefined) return;
  const copy = started(tabId, copyPage({ tabId, url }));
  const settled = copy.copying.catch(() => {});
  if ((await loadSettings()).skipPopup) return report(tabId, 'copiedPage', copy.copying);
  clicked = copy;
  await Promise.race([settled, pause(HEAD_START_MS)]);
  await openPopup(tabId).catch(() => {
    clicked = undefined;
    copy.reportByToast();
  });
}

/** If the popup has closed by the time the copy is done, a toast says how it went. */
export function copyForPopup(request: CopyRequest & { joinsClick?: boolean }): Promise<PageClip> {
  const { tabId, joinsClick } = request;
  const joined = joinsClick && clicked?.tabId === tabId ? clicked : undefined;
  const { copying, reportByToast } =
    joined ??
    started(
      tabId,
      asking.then(() => copyPage(request)),
    );
  asking = Promise.resolve(false);
  clicked = undefined;
  const reportIfClosed = () => isPopupOpen() || reportByToast();
  copying.then(reportIfClosed, reportIfClosed);
  return copying;
}

/** The browser's prompt closes the popup, so the worker asks, and goes on. It must ask at once, while the click counts. */
export function askForSite(origin: string): void {
  asking = browser.permissions.request({ origins: [origin] }).catch(() => false);
}
