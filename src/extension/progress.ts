// What a page tells every screen while it is being collected.
import browser, { type Runtime } from 'webextension-polyfill';
import type { Progress } from '../capture/index.ts';
import { t } from './i18n.ts';

export interface Heartbeat {
  progress: Progress | (Omit<Progress, 'unit'> & { unit: 'pages' }) | undefined;
  hasFocus: boolean;
  isDone: boolean;
  /** A PDF is read outside its tab, so its beats name the tab, and know nothing of the focus. */
  pdfTabId?: number;
}

/** Returns the function that stops listening. */
export function onHeartbeat(listener: (heartbeat: Heartbeat, tabId: number) => void): () => void {
  const receive = (message: unknown, { tab }: Runtime.MessageSender) => {
    const { heartbeat } = message as { heartbeat?: Heartbeat };
    const tabId = tab?.id ?? heartbeat?.pdfTabId;
    if (heartbeat && tabId !== undefined) listener(heartbeat, tabId);
    return undefined;
  };
  browser.runtime.onMessage.addListener(receive);
  return () => browser.runtime.onMessage.removeListener(receive);
}

export const describeWork = ({ pdfTabId }: Heartbeat) => t(pdfTabId === undefined ? 'collecting' : 'readingPdf');

export function describeProgress(progress: Heartbeat['progress']): string {
  if (!progress) return '';
  const { unit, done, total } = progress;
  return total ? t(`progressOf_${unit}`, done, total) : t(`progress_${unit}`, done);
}
