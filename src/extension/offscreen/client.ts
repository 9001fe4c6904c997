import { send } from '../messages.ts';
import { remote } from '../rpc.ts';
import type { OffscreenApi } from './index.ts';

const OFFSCREEN_PAGE = 'src/extension/offscreen/offscreen.html';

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

export const offscreen = remote<OffscreenApi>(async (call) => {
  await openOffscreen();
  return send('offscreen', call);
});
