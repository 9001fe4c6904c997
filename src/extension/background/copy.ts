import browser from 'webextension-polyfill';
import type { Mode } from '../../document/options.ts';
import type { Clip } from '../clip.ts';
import { failedWith } from '../failure.ts';
import { announceAccess } from '../messages.ts';
import { offscreen, openOffscreen } from '../offscreen/client.ts';
import { plainClip } from '../plain-clip.ts';
import { loadSettings, outputOf } from '../storage/settings.ts';
import { clipPage, clipSelection } from '../tab/clip-page.ts';
import { connect, connectAfterClick, focusedFrame } from '../tab/connect.ts';

let copiesStarted = 0;
let latestWritten = 0;

/** The clipboard is written only on success, and a slow copy never overwrites a later one. */
async function copy<Copied extends Clip>(convert: () => Promise<Copied>): Promise<Copied> {
  const ticket = ++copiesStarted;
  const [clip] = await Promise.all([convert(), openOffscreen()]).finally(announceAccess);
  if (ticket > latestWritten) {
    latestWritten = ticket;
    await offscreen.copy(clip.markdown);
  }
  return clip;
}

export function copyPage({ tabId, mode, wholePage }: { tabId: number; mode?: Mode | undefined; wholePage?: boolean }) {
  return copy(async () => {
    const [page, settings] = await Promise.all([connectAfterClick(tabId), loadSettings()]);
    return clipPage(page, { ...outputOf(settings), ...(mode && { mode }) }, wholePage);
  });
}

/** What the context menu knows of a selection. */
export interface MenuSelection {
  frameId?: number | undefined;
  selectionText?: string | undefined;
  frameUrl?: string | undefined;
  pageUrl?: string | undefined;
}

export function copySelection(tabId: number, { frameId, selectionText, frameUrl, pageUrl }: MenuSelection = {}) {
  return copy(async (): Promise<Clip> => {
    const output = outputOf(await loadSettings());
    const clipFrame = async (frame: number | undefined) => {
      const top = await connectAfterClick(tabId);
      const page = frame ? await connect(tabId, frame) : top;
      return clipSelection(page, output);
    };
    try {
      return await clipFrame(frameId);
    } catch (error) {
      if (selectionText && !failedWith(error, 'password', 'limit_nodes', 'limit_cells')) {
        // In a PDF, or a frame from another site, the menu's plain text is all that can be had.
        const { title = '' } = await browser.tabs.get(tabId);
        const clip = plainClip(selectionText, { title, url: frameUrl ?? pageUrl ?? '' }, output);
        return { ...clip, warnings: [{ code: 'text-only', values: [] }] };
      }
      const frame = failedWith(error, 'foreignFrame') && (await focusedFrame(tabId));
      if (frame) return clipFrame(frame);
      throw error;
    }
  });
}
