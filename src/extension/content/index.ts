// The injected script. It does nothing until it is called, and observes the page only while a panel is connected.
import browser from 'webextension-polyfill';
import { answer } from '../rpc.ts';
import { clipPage, highlight, markBlock, releaseReview, reviewPage } from './conversion.ts';
import { visibleText } from './live-page.ts';
import { dropsOver, markElements, selectorsOf } from './marks.ts';
import { pick, pressPickerKey } from './picker.ts';
import { clipSelection } from './selection.ts';
import { showToast } from './toast.ts';
import { watchPage } from './watch.ts';

const handlers = {
  clipPage,
  clipSelection,
  reviewPage,
  markBlock,
  dropsOver,
  selectorsOf,
  highlight,
  pressPickerKey,
  showToast,
  async pickElement(hint: string) {
    const element = await pick(hint);
    return element && markElements([element]);
  },
  visibleText: () => visibleText(document.body ?? document.documentElement),
  /** A text file as the browser decoded it. */
  fileText: () => ({ text: document.body?.textContent ?? '', encoding: document.characterSet }),
};

export type ContentApi = typeof handlers;

if (typeof feedMarkContent !== 'function') {
  // As JSON, because the browser cuts the arguments and results of an injected function off at a depth of 100.
  globalThis.feedMarkContent = async (call) => JSON.stringify(await answer(handlers, JSON.parse(call)));

  browser.runtime.onConnect.addListener((panel) => {
    const stopWatching = watchPage(() => panel.postMessage(location.href));
    panel.onDisconnect.addListener(() => {
      stopWatching();
      pressPickerKey('Escape');
      releaseReview();
    });
  });
}
