// The service worker. Listeners are added at the top level, so that their events can wake it.
import browser, { type Runtime, type Tabs } from 'webextension-polyfill';
import { addFromTab } from '../collection/add-from-tab.ts';
import { loadPieces, showCount } from '../collection/pieces.ts';
import type { ToastAction } from '../content/toast.ts';
import { t } from '../i18n.ts';
import { announceAccess, clearPayloads, serve } from '../messages.ts';
import { openOffscreen } from '../offscreen/client.ts';
import { onHeartbeat } from '../progress.ts';
import { openBatchPage, openCollection, openPanel, openSitePage } from '../screens.ts';
import { clearJobFiles } from '../storage/job-files.ts';
import { canReadFiles } from '../tab/access.ts';
import { connectAfterClick, stopCollecting } from '../tab/connect.ts';
import { api } from './api.ts';
import { followReplacedTab, runBatch } from './batch.ts';
import { copyHeld, copyPage, copySelection, type MenuSelection } from './copy.ts';
import { watchPopup } from './popup.ts';
import { followHeartbeat } from './presence.ts';
import { report } from './report.ts';
import { askForSite, onToolbarClick } from './toolbar.ts';

/** Menu items, shortcuts and the toast's buttons share these names. */
function perform(action: string, tab: Tabs.Tab | undefined, selection?: MenuSelection): void {
  if (action === 'export-tabs') void openBatchPage();
  if (action === 'export-site') void openSitePage('site', tab?.url);
  if (action === 'export-thread') void openSitePage('thread', tab?.url);
  if (action === 'open-collection') void openCollection();
  const { id: tabId, windowId, url } = tab ?? {};
  if (tabId === undefined || windowId === undefined) return;
  if (action === 'copy-page') report(tabId, 'copiedPage', copyPage({ tabId, url }));
  if (action === 'collect-more') report(tabId, 'copiedPage', copyPage({ tabId, collecting: 'more' }));
  if (action === 'copy-held') report(tabId, 'copiedPage', copyHeld());
  if (action === 'stop') void stopCollecting(tabId);
  if (action === 'copy-whole-page') report(tabId, 'copiedWholePage', copyPage({ tabId, wholePage: true }));
  if (action === 'copy-selection') report(tabId, 'copiedSelection', copySelection(tabId, selection));
  if (action === 'add-piece') void addFromTab(tabId, selection);
  if (action === 'review') {
    // An open panel hears of the access once it works; a new one says for itself why it cannot read the tab.
    void Promise.allSettled([openPanel(windowId), connectAfterClick(tabId)]).then(announceAccess);
  }
}

async function setUp(): Promise<void> {
  const { contextMenus } = browser;
  await contextMenus.removeAll();
  contextMenus.create({ id: 'copy-selection', title: t('copySelection'), contexts: ['selection'] });
  contextMenus.create({ id: 'copy-page', title: t('copyPage'), contexts: ['page', 'frame'] });
  contextMenus.create({ id: 'review', title: t('reviewPage'), contexts: ['page', 'frame', 'action'] });
  contextMenus.create({ id: 'export-tabs', title: t('exportTabsMenu'), contexts: ['page', 'frame', 'action'] });
  contextMenus.create({ id: 'add-piece', title: t('addToCollection'), contexts: ['selection', 'page', 'frame'] });
  contextMenus.create({ id: 'open-collection', title: t('openCollection'), contexts: ['action'] });
  await showCount(await loadPieces());
  contextMenus.create({ id: 'export-site', title: t('exportSiteMenu'), contexts: ['page', 'frame', 'action'] });
  contextMenus.create({ id: 'export-thread', title: t('exportThreadMenu'), contexts: ['page', 'frame', 'action'] });
  // A batch does not outlive the browser's session, so neither should its pages.
  await Promise.all([clearJobFiles(), clearPayloads()]);
}

serve('background', api);
browser.runtime.onInstalled.addListener(setUp);
browser.runtime.onStartup.addListener(setUp);
browser.action.onClicked.addListener(onToolbarClick);
browser.commands.onCommand.addListener((command, tab) => perform(command, tab));
browser.contextMenus.onClicked.addListener((info, tab) => perform(String(info.menuItemId), tab, info));
browser.runtime.onMessage.addListener((message: unknown, { tab, url }: Runtime.MessageSender) => {
  const { toastAction, askFor } = message as { toastAction?: ToastAction; askFor?: string };
  if (askFor && url?.startsWith(browser.runtime.getURL(''))) askForSite(askFor);
  if (toastAction) perform(toastAction, tab);
  return undefined;
});
onHeartbeat((heartbeat, tabId) => followHeartbeat(heartbeat, tabId).catch(() => {}));
watchPopup();
browser.tabs.onReplaced.addListener(followReplacedTab);

void runBatch();
// A click lets the extension fetch a local PDF only if one of its pages is open at that moment.
void canReadFiles().then((can) => (can ? openOffscreen() : undefined));
