// Does what a service worker cannot: it writes to the clipboard, and keeps the tokenizer's worker alive between clicks.
import { readPdfWithBeats } from '../documents/heartbeat.ts';
import type { PdfRequest } from '../documents/read.ts';
import { Failure } from '../failure.ts';
import { serve } from '../messages.ts';
import { type Reply, remote } from '../rpc.ts';
import type { WorkerApi } from './worker.ts';

/** Unlike `navigator.clipboard`, a copy event needs no focus. */
function copy(text: string): void {
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', write);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', write);
  if (!copied) throw new Failure('clipboard');
}

let worker: Worker | undefined;

const inWorker = remote<WorkerApi>((call) => {
  const { promise, resolve } = Promise.withResolvers<Reply>();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    port1.close();
    resolve(data);
  };
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(call, [port2]);
  return promise;
});

const { count, fit, chunkPage, chunkJob, readTextTab, readDroppedFile, stopPdf } = inWorker;
const readPdf = (request: PdfRequest) => readPdfWithBeats(inWorker, request);

const handlers = { copy, count, fit, chunkPage, chunkJob, readTextTab, readDroppedFile, readPdf, stopPdf };

export type OffscreenApi = typeof handlers;

serve('offscreen', handlers);
