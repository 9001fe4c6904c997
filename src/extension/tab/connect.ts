import type { Scripting } from 'webextension-polyfill';
import type { BaselineApi } from '../content/baseline.ts';
import type { CollectorApi } from '../content/collector.ts';
import type { ContentApi } from '../content/index.ts';
import { Failure, failedWith } from '../failure.ts';
import { MATHJAX_OUTPUT, readTexSources, type TexSources } from '../mathjax.ts';
import { offscreen } from '../offscreen/client.ts';
import { type Handlers, type Remote, remote } from '../rpc.ts';
import { canReadFiles, getTab } from './access.ts';
import { ANSWER_LIMIT_MS, evaluate, inject, pause, WORK_LIMIT_MS } from './inject.ts';

// Written by scripts/injected-scripts.ts. Firefox needs the leading slash.
const CONTENT_SCRIPT = '/injected/content.js';
const COLLECTOR_SCRIPT = '/injected/collector.js';
const BASELINE_SCRIPT = '/injected/baseline.js';

const GRANT_PAUSES_MS = [10, 30, 100, 300, 1000, 2000];

/** One frame of a tab, with the content script in it. */
export interface Page {
  tabId: number;
  frameId: number;
  url: string;
  /** Differs for each document that the tab loads. */
  loadedAt: number;
  isPdf: boolean;
  /** A text or Markdown file, shown bare by the browser. */
  textFile?: { name: string } | undefined;
  content: Remote<ContentApi>;
  readTex(): Promise<TexSources | undefined>;
}

function callsTo<Api extends Handlers>(target: Scripting.InjectionTarget, func: (call: string) => Promise<string>) {
  return remote<Api>(async (call) => {
    // The picker waits for a person, and the collector has limits of its own.
    const limitMs = call.method === 'pickElement' || call.method === 'collect' ? Infinity : WORK_LIMIT_MS;
    const reply = await evaluate({ target, func, args: [JSON.stringify(call)] }, limitMs);
    if (reply === null) throw new Failure('closed');
    return JSON.parse(reply);
  });
}

export function fileNameAt(url: string): string {
  const encoded = new URL(url).pathname.split('/').at(-1) ?? '';
  // Unlike decodeURIComponent, this does not throw on a malformed escape.
  return new URLSearchParams(`name=${encoded.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '';
}

/** Source code is served as plain text too; the engine fences that. */
function textFileAt(url: string, contentType: string): Page['textFile'] {
  const name = fileNameAt(url);
  if (contentType === 'text/vtt') return { name };
  if (/^text\/(?:x-)?markdown$/.test(contentType))
    return { name: /\.(?:md|markdown)$/i.test(name) ? name : `${name}.md` };
  return contentType === 'text/plain' && /^[^.]*$|\.(?:txt|text|md|markdown|srt|vtt)$/i.test(name)
    ? { name }
    : undefined;
}

const describeFrame = () => ({
  url: location.href,
  contentType: document.contentType,
  loadedAt: performance.timeOrigin,
  isInjected: typeof feedMarkContent === 'function',
});

/** Injects the content script unless it is there already. */
export async function connect(tabId: number, frameId = 0): Promise<Page> {
  const target = { tabId, frameIds: [frameId] };
  const frame = await evaluate({ target, func: describeFrame }, ANSWER_LIMIT_MS);
  if (!frame) throw new Failure('closed');
  if (!frame.isInjected) await inject({ target, files: [CONTENT_SCRIPT] }, ANSWER_LIMIT_MS);
  return {
    tabId,
    frameId,
    url: frame.url,
    loadedAt: frame.loadedAt,
    isPdf: frame.contentType === 'application/pdf',
    textFile: textFileAt(frame.url, frame.contentType),
    content: callsTo<ContentApi>(target, (call) => feedMarkContent(call)),
    async readTex() {
      const injection = { target, world: 'MAIN' as const, func: readTexSources, args: [MATHJAX_OUTPUT] };
      const sources: unknown = await evaluate(injection, ANSWER_LIMIT_MS);
      // The page's scripts can tamper with anything that runs in their world.
      return Array.isArray(sources) ? sources.map((tex) => (typeof tex === 'string' ? tex : null)) : undefined;
    },
  };
}

/** The access that a click gives can reach the page's process later than our first script does, so this asks again. */
export async function connectAfterClick(tabId: number): Promise<Page> {
  for (const pauseMs of GRANT_PAUSES_MS) {
    try {
      return await connect(tabId);
    } catch (error) {
      if (!failedWith(error, 'noAccess')) throw error;
      // Even a click does not reveal the URL of a blank page, or of a local file while access to files is off.
      const isHidden = !(await getTab(tabId)).url;
      if (isHidden) throw new Failure((await canReadFiles()) ? 'browserPage' : 'fileAccess');
      await pause(pauseMs);
    }
  }
  return connect(tabId);
}

/** The frame that has the keyboard's focus, among those that the extension may read. */
export async function focusedFrame(tabId: number): Promise<number | undefined> {
  const func = () => document.hasFocus() && !document.activeElement?.matches('iframe, frame');
  const frames = await inject({ target: { tabId, allFrames: true }, func }, ANSWER_LIMIT_MS);
  return frames.find(({ result }) => result)?.frameId;
}

/** For a click: it asks nothing of the page first, and its caller loads the settings meanwhile. */
export async function injectContent(tabId: number): Promise<Remote<ContentApi>> {
  await inject({ target: { tabId }, files: [CONTENT_SCRIPT] }, ANSWER_LIMIT_MS);
  return callsTo<ContentApi>({ tabId }, (call) => feedMarkContent(call));
}

export async function collectorOf({ tabId, frameId }: Page): Promise<Remote<CollectorApi>> {
  const target = { tabId, frameIds: [frameId] };
  await inject({ target, files: [COLLECTOR_SCRIPT] }, ANSWER_LIMIT_MS);
  return callsTo<CollectorApi>(target, (call) => (feedMarkCollector as typeof feedMarkContent)(call));
}

/** In whichever frame of the tab is being collected, and in a PDF of it that is being read. */
export async function stopCollecting(tabId: number): Promise<void> {
  const func = () => void globalThis.feedMarkCollector?.('{"method":"stop"}');
  await Promise.all([inject({ target: { tabId, allFrames: true }, func }, ANSWER_LIMIT_MS), offscreen.stopPdf(tabId)]);
}

/** The page as Readability and Turndown convert it. */
export async function baselineOf(tabId: number): Promise<string> {
  await inject({ target: { tabId }, files: [BASELINE_SCRIPT] }, ANSWER_LIMIT_MS);
  return callsTo<BaselineApi>({ tabId }, (call) => feedMarkBaseline(call)).convert();
}
