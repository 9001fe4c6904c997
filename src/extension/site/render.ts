// A page that scripts draw is opened in a tab of its own, and copied as a click would copy it.
import browser from 'webextension-polyfill';
import { resolve } from '../../site/address.ts';
import type { Render } from '../../site/crawl.ts';
import { awaitDrawing } from '../../site/drawing.ts';
import { SiteError } from '../../site/problem.ts';
import { causeOf, failedWith } from '../failure.ts';
import { describeCause } from '../i18n.ts';
import { getTab } from '../tab/access.ts';
import { withTree } from '../tab/clip-page.ts';
import { clipWhole } from '../tab/collect.ts';
import { connect } from '../tab/connect.ts';
import { ANSWER_LIMIT_MS, evaluate } from '../tab/inject.ts';
import type { SiteJob } from './job.ts';
import { WEB } from './network.ts';

function watchRequests(tabId: number) {
  const { onBeforeRequest, onCompleted, onErrorOccurred } = browser.webRequest;
  const pending = new Set<string>();
  const begin = ({ requestId }: { requestId: string }) => void pending.add(requestId);
  const end = ({ requestId }: { requestId: string }) => void pending.delete(requestId);
  onBeforeRequest.addListener(begin, { urls: WEB, tabId });
  for (const event of [onCompleted, onErrorOccurred]) event.addListener(end, { urls: WEB, tabId });
  return {
    isFetching: () => pending.size > 0,
    stop() {
      onBeforeRequest.removeListener(begin);
      for (const event of [onCompleted, onErrorOccurred]) event.removeListener(end);
    },
  };
}

export const renderInTab =
  ({ output, collects }: SiteJob): Render =>
  async (url, signal, mayShow) => {
    const { windowId } = await browser.tabs.getCurrent();
    const { id: tabId = -1 } = await browser.tabs.create({ url, active: false, windowId });
    const close = () => browser.tabs.remove(tabId).catch(() => {});
    const requests = watchRequests(tabId);
    signal.addEventListener('abort', close);
    addEventListener('pagehide', close);
    let movedTo: string | undefined;
    try {
      const probe = async (func: () => number) => {
        const { url: shown = '' } = await getTab(tabId);
        if (resolve(shown) && !mayShow(shown)) movedTo = shown;
        return (await evaluate({ target: { tabId }, func }, ANSWER_LIMIT_MS).catch(() => 0)) ?? 0;
      };
      await awaitDrawing(probe, requests.isFetching, signal, () => movedTo !== undefined);
      if (movedTo) return { movedTo };
      const page = await connect(tabId);
      const func = () => document.documentElement.getHTML();
      const html = (await evaluate({ target: { tabId }, func }, ANSWER_LIMIT_MS)) ?? '';
      const clip = await clipWhole(page, output, { collecting: collects ? 'usual' : 'none', bringsForward: true });
      const { tree, metadata, warnings } = await withTree(page, clip);
      return { url: resolve(page.url) ?? url, html, document: { tree, metadata, warnings } };
    } catch (error) {
      // The browser hides the address of a tab that has gone to a site that we may not read.
      if (failedWith(error, 'noAccess')) throw new SiteError('outside', '…');
      throw new SiteError('unreadable', describeCause(causeOf(error)));
    } finally {
      signal.removeEventListener('abort', close);
      removeEventListener('pagehide', close);
      requests.stop();
      await close();
    }
  };
