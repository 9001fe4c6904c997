// The injected script. It does nothing until it is called, and observes the page only while a panel is connected.
// It calls `chrome`, which Firefox has too, because the polyfill would be loaded on every click.
import { viewedPdf } from '../documents/embedded.ts';
import { answer } from '../rpc.ts';
import { copyAtOnce } from './at-once.ts';
import { clipPage, treeOf } from './conversion.ts';
import { awaitParsing } from './loading.ts';
import { listenForPanel, panelCalls } from './panel-calls.ts';
import { clipSelection, selectedText } from './selection.ts';
import { amendToast, hideToast, showToast } from './toast.ts';

const handlers = {
  ...panelCalls,
  viewedPdf,
  clipPage,
  copyAtOnce,
  treeOf,
  clipSelection,
  selectedText,
  showToast,
  amendToast,
  hideToast,
  /** A text file as the browser decoded it. */
  async fileText() {
    const warnings = await awaitParsing();
    return { text: document.body?.textContent ?? '', encoding: document.characterSet, warnings };
  },
};

export type ContentApi = typeof handlers;

if (typeof feedMarkContent !== 'function') {
  // As JSON, because the browser cuts the arguments and results of an injected function off at a depth of 100.
  globalThis.feedMarkContent = async (call) => JSON.stringify(await answer(handlers, JSON.parse(call)));
  listenForPanel();
}
