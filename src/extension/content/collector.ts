// The script that is injected only into a page that has more than it has drawn.
import browser from 'webextension-polyfill';
import { capture, type Limits, type Progress } from '../../capture/index.ts';
import { analyze } from '../../convert.ts';
import type { Heartbeat } from '../progress.ts';
import { answer } from '../rpc.ts';
import type { PageRequest } from './conversion.ts';
import { liveOptions } from './live-page.ts';
import { overridesOf } from './rules.ts';

/** Each beat also keeps the service worker awake. */
const BEAT_MS = 250;

let running: AbortController | undefined;
let finished = Promise.resolve();

async function collect({ request, limits }: { request: PageRequest; limits?: Partial<Limits> | undefined }) {
  const stop = new AbortController();
  running?.abort();
  running = stop;
  // An earlier run has to put the view back first.
  await finished;
  const { promise, resolve } = Promise.withResolvers<void>();
  finished = promise;

  let progress: Progress | undefined;
  let hasCopied = false;
  const beat = (isDone: boolean) => {
    const heartbeat: Heartbeat = { progress, isDone, hasFocus: document.hasFocus() };
    browser.runtime.sendMessage({ heartbeat }).catch(() => stop.abort());
  };
  const timer = setInterval(beat, BEAT_MS, false);
  const noteCopy = () => {
    hasCopied = true;
  };
  for (const type of ['copy', 'cut']) addEventListener(type, noteCopy, true);
  try {
    const given = { ...request.output, ...liveOptions(request.tex) };
    const overrides = request.wholePage
      ? { scope: 'page' as const }
      : overridesOf(() => analyze(document, given).page, request.rules);
    const onProgress = (now: Progress) => {
      progress = now;
    };
    globalThis.feedMarkCaptured = await capture(document, {
      ...given,
      ...overrides,
      limits,
      signal: stop.signal,
      onProgress,
    });
    return { hasCopied };
  } finally {
    for (const type of ['copy', 'cut']) removeEventListener(type, noteCopy, true);
    clearInterval(timer);
    beat(true);
    resolve();
  }
}

const handlers = { collect, stop: () => running?.abort() };

export type CollectorApi = typeof handlers;

globalThis.feedMarkCollector ??= async (call) => JSON.stringify(await answer(handlers, JSON.parse(call)));
