// Carries calls between the extension's own pages and its service worker.
import { clear, createStore, del, get, set } from 'idb-keyval';
import browser, { type Runtime } from 'webextension-polyfill';
import { answer, type Call, type Handlers, type Reply } from './rpc.ts';

type Service = 'background' | 'offscreen';

/** JSON, or the key under which it waits in IndexedDB. */
type Payload = { json: string } | { key: string };

/** The browser caps a message at 64 MiB, and a character may take three bytes. */
const LONGEST_JSON = 20_000_000;

const oversized = createStore('feedmark-messages', 'payloads');

async function pack(value: Call | Reply): Promise<Payload> {
  const json = JSON.stringify(value);
  if (json.length <= LONGEST_JSON) return { json };
  const key = crypto.randomUUID();
  await set(key, json, oversized);
  return { key };
}

async function unpack<Value>(payload: Payload): Promise<Value> {
  if ('json' in payload) return JSON.parse(payload.json);
  const json = await get(payload.key, oversized);
  await del(payload.key, oversized);
  return JSON.parse(json);
}

/** Deletes what a closed screen never collected. */
export const clearPayloads = () => clear(oversized);

/** A message never reaches its own sender, so a service in the caller's context is called directly. */
const localServices = new Map<Service, Handlers>();

export function serve(service: Service, handlers: Handlers): void {
  localServices.set(service, handlers);
  const reply = async (payload: Payload) => pack(await answer(handlers, await unpack(payload)));
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const payload = message as Payload & { service?: Service };
    const isFromOurPage = sender.url?.startsWith(browser.runtime.getURL(''));
    return payload.service === service && isFromOurPage ? reply(payload) : undefined;
  });
}

export async function send(service: Service, call: Call): Promise<Reply> {
  const handlers = localServices.get(service);
  if (handlers) return answer(handlers, call);
  return unpack(await browser.runtime.sendMessage({ service, ...(await pack(call)) }));
}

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
