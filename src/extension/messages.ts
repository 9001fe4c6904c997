import browser, { type Runtime } from 'webextension-polyfill';
import type { BackgroundApi } from './background/api.ts';
import type { OffscreenApi } from './offscreen/index.ts';
import { answer, type Call, type Handlers, type Reply, remote } from './rpc.ts';

type Service = 'background' | 'offscreen';

const OFFSCREEN_PAGE = 'src/extension/offscreen/offscreen.html';

/** A message never reaches its own sender, so a service in the caller's context is called directly. */
const localServices = new Map<Service, Handlers>();

export function serve(service: Service, handlers: Handlers): void {
  localServices.set(service, handlers);
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const call = message as Call & { service?: Service };
    const isFromOurPage = sender.url?.startsWith(browser.runtime.getURL(''));
    return call.service === service && isFromOurPage ? answer(handlers, call) : undefined;
  });
}

function send(service: Service, call: Call): Promise<Reply> {
  const handlers = localServices.get(service);
  return handlers ? answer(handlers, call) : browser.runtime.sendMessage({ service, ...call });
}

/** Firefox has no offscreen documents: there the background page does their work. */
export async function openOffscreen(): Promise<void> {
  if (import.meta.env.MODE === 'firefox') return;
  await navigator.locks.request('offscreen', async () => {
    if (await chrome.offscreen.hasDocument()) return;
    await chrome.offscreen.createDocument({
      url: OFFSCREEN_PAGE,
      reasons: ['CLIPBOARD', 'WORKERS'],
      justification: 'Writes to the clipboard, and counts tokens in a worker.',
    });
  });
}

export const background = remote<BackgroundApi>((call) => send('background', call));

export const offscreen = remote<OffscreenApi>(async (call) => {
  await openOffscreen();
  return send('offscreen', call);
});

/** Tells an open panel that a click has just given access to a tab. The browser has no event for that. */
export function announceAccess(): void {
  browser.runtime.sendMessage({ accessGiven: true }).catch(() => {
    // No panel is open.
  });
}

export function onAccessGiven(listener: () => void): void {
  browser.permissions.onAdded.addListener(listener);
  browser.runtime.onMessage.addListener((message: unknown) => {
    if ((message as { accessGiven?: true }).accessGiven) listener();
    return undefined;
  });
}
