import browser from 'webextension-polyfill';
import type { WorkerApi } from '../offscreen/worker.ts';
import type { Heartbeat } from '../progress.ts';
import type { Remote } from '../rpc.ts';
import type { PdfRequest } from './read.ts';

const BEAT_MS = 250;

/** Tells the screens how far the worker is. Each beat also keeps the service worker awake. */
export async function readPdfWithBeats(worker: Remote<WorkerApi>, request: PdfRequest) {
  let progress: Heartbeat['progress'];
  const beat = (isDone: boolean) => {
    const heartbeat: Heartbeat = { progress, isDone, hasFocus: false, pdfTabId: request.tabId };
    browser.runtime.sendMessage({ heartbeat }).catch(() => {});
  };
  const timer = setInterval(async () => {
    beat(false);
    progress = (await worker.progressOfPdf(request.id)) ?? progress;
  }, BEAT_MS);
  try {
    return await worker.readPdf(request);
  } finally {
    clearInterval(timer);
    beat(true);
  }
}
