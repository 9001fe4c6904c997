import PQueue from 'p-queue';
import { type Reply, remote } from '../rpc.ts';
import type { SiteWorkerApi } from './worker.ts';

/** More would wait for the few connections that a site is given. */
const MOST_WORKERS = 4;

const queue = new PQueue({ concurrency: Math.min(MOST_WORKERS, navigator.hardwareConcurrency) });
const idle: Worker[] = [];

export const pool = remote<SiteWorkerApi>((call) =>
  queue.add(() => {
    const worker = idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    worker.onmessage = ({ data }) => {
      idle.push(worker);
      resolve(data);
    };
    worker.onerror = ({ message }) => {
      worker.terminate();
      reject(new Error(message));
    };
    worker.postMessage(call);
    return promise;
  }),
);

/** Each holds a tokenizer, and the stylesheets that it has met. */
export function releaseWorkers(): void {
  for (const worker of idle.splice(0)) worker.terminate();
}
