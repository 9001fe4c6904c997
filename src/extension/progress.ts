// What a page tells every screen while it is being collected.
import browser, { type Runtime } from 'webextension-polyfill';
import type { Progress } from '../capture/index.ts';
import { t } from './i18n.ts';

export interface Heartbeat {
  progress: Progress | undefined;
  hasFocus: boolean;
  isDone: boolean;
}

/** Returns the function that stops listening. */
export function onHeartbeat(listener: (heartbeat: Heartbeat, tabId: number) => void): () => void {
  const receive = (message: unknown, { tab }: Runtime.MessageSender) => {
    const { heartbeat } = message as { heartbeat?: Heartbeat };
    if (heartbeat && tab?.id !== undefined) listener(heartbeat, tab.id);
    return undefined;
  };
  browser.runtime.onMessage.addListener(receive);
  return () => browser.runtime.onMessage.removeListener(receive);
}

export function describeProgress(progress: Progress | undefined): string {
  if (!progress) return '';
  const { unit, done, total } = progress;
  return total ? t(`progressOf_${unit}`, done, total) : t(`progress_${unit}`, done);
}
