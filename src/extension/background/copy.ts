import browser from 'webextension-polyfill';
import type { Mode } from '../../document/options.ts';
import type { Clip, PageClip } from '../clip.ts';
import type { Attempt } from '../content/at-once.ts';
import type { PdfChoice } from '../documents/read.ts';
import { Failure, failedWith } from '../failure.ts';
import { announceAccess } from '../messages.ts';
import { offscreen, openOffscreen } from '../offscreen/client.ts';
import { plainClip } from '../plain-clip.ts';
import { rulesFor } from '../storage/rules.ts';
import { loadSettings, outputOf } from '../storage/settings.ts';
import { clipSelection } from '../tab/clip-page.ts';
import { type Collecting, clipWhole, type WholeOptions } from '../tab/collect.ts';
import { connect, connectAfterClick, focusedFrame, injectContent } from '../tab/connect.ts';
import { watchPresence } from './presence.ts';

/** A page that takes longer than this to answer was busy, and the user may have moved on. */
const AT_ONCE_MS = 2000;

let copiesStarted = 0;
let latestWritten = 0;
let held: Clip | undefined;

type Converted<Copied> = { clip: Copied; isWritten?: boolean };

/** The clipboard is written only on success, and a slow copy never overwrites a later one. */
async function copy<Copied extends Clip>(convert: () => Promise<Converted<Copied>>): Promise<Copied> {
  const ticket = ++copiesStarted;
  const { clip, isWritten } = await convert().finally(announceAccess);
  if (clip.isHeld || ticket < latestWritten) {
    held = clip;
    return { ...clip, isHeld: true };
  }
  latestWritten = ticket;
  if (!isWritten) await offscreen.copy(clip.markdown);
  return clip;
}

export const copyHeld = () =>
  copy(async () => {
    if (!held) throw new Failure('closed');
    return { clip: { ...held, isHeld: false } };
  });

export interface CopyRequest {
  tabId: number;
  /** Known from a click, so that the site's rules can be loaded while the script is. */
  url?: string | undefined;
  mode?: Mode | undefined;
  wholePage?: boolean | undefined;
  collecting?: Collecting | undefined;
  pdf?: PdfChoice | undefined;
}

export function copyPage({ tabId, url, mode, wholePage, collecting, pdf }: CopyRequest): Promise<PageClip> {
  return copy(async () => {
    const quick = url?.startsWith('http') && !collecting ? await tryAtOnce(tabId, url) : null;
    if (quick?.isFinal) return quick;
    const [page, settings] = await Promise.all([connectAfterClick(tabId), loadSettings(), openOffscreen()]);
    const output = { ...outputOf(settings), ...(mode && { mode }) };
    const isStillOurs = watchPresence(tabId);
    const options: WholeOptions = { wholePage, pdf, collecting: settings.collects ? (collecting ?? 'usual') : 'none' };
    const clip = await clipWhole(page, output, options, quick?.clip).catch((error) => {
      isStillOurs();
      throw error;
    });
    return { clip: isStillOurs() ? clip : { ...clip, isHeld: true } };
  });
}

/** Null if the page needs the long way, which also names any failure. */
async function tryAtOnce(tabId: number, url: string): Promise<Attempt | null> {
  const writeBefore = Date.now() + AT_ONCE_MS;
  // Only a secure page can write the clipboard itself.
  if (!/^https:|^http:\/\/(?:localhost|127\.0\.0\.1)[:/]/.test(url)) openOffscreen().catch(() => {});
  try {
    const [content, settings, rules, { origins = [] }] = await Promise.all([
      injectContent(tabId),
      loadSettings(),
      rulesFor(url),
      browser.permissions.getAll(),
    ]);
    const request = { output: outputOf(settings), rules };
    return await content.copyAtOnce({
      request,
      collects: settings.collects,
      readsFrames: origins.length > 0,
      writeBefore,
    });
  } catch (error) {
    if (failedWith(error, 'timeout', 'frozen', 'limit_nodes', 'limit_cells', 'loading')) throw error;
    return null;
  }
}

/** What the context menu knows of a selection. */
export interface MenuSelection {
  frameId?: number | undefined;
  selectionText?: string | undefined;
  frameUrl?: string | undefined;
  pageUrl?: string | undefined;
}

export async function clipSelected(
  tabId: number,
  { frameId, selectionText, frameUrl, pageUrl }: MenuSelection = {},
): Promise<Clip> {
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
}

export const copySelection = (tabId: number, selection?: MenuSelection) =>
  copy(async () => ({ clip: (await Promise.all([clipSelected(tabId, selection), openOffscreen()]))[0] }));
