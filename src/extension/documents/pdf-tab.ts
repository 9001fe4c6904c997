// Copies the PDF that a tab shows. The browser's viewer is closed to extensions, so the file is fetched again.
import browser from 'webextension-polyfill';
import type { OutputOptions } from '../../document/options.ts';
import { cleanUrl } from '../../document/url.ts';
import type { TreeClip } from '../clip.ts';
import { Failure } from '../failure.ts';
import { offscreen } from '../offscreen/client.ts';
import { originPattern } from '../tab/access.ts';
import { fileNameAt, type Page } from '../tab/connect.ts';
import { evaluate, WORK_LIMIT_MS } from '../tab/inject.ts';
import type { PdfChoice } from './read.ts';

/**
 * Runs in the page, whose cache, referrer and blobs the extension does not share. Null if the page may not fetch it,
 * or if it is too large for a message.
 */
async function fetchInPage(url: string): Promise<string | null> {
  const largest = 32 * 1024 * 1024;
  try {
    const response = await fetch(url, { cache: 'force-cache', signal: AbortSignal.timeout(20_000) });
    const isPdf = response.ok && !response.headers.get('content-type')?.includes('html');
    if (!isPdf || Number(response.headers.get('content-length')) > largest)
      return (await response.body?.cancel()) ?? null;
    const blob = await response.blob();
    if (blob.size > largest) return null;
    const reader = new FileReader();
    await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsDataURL(blob.slice()));
    return (reader.result as string).replace(/^[^,]*,?/, '');
  } catch {
    return null;
  }
}

/** The click allows the page's own origin. Another needs the user's leave, and a page never gets a local file read. */
async function mayFetch(page: Page, url: string): Promise<boolean> {
  if (url === page.url) return true;
  const pattern = /^https?:/.test(url) && originPattern(url);
  if (!pattern) return false;
  return new URL(url).origin === new URL(page.url).origin || browser.permissions.contains({ origins: [pattern] });
}

export async function clipPdf(
  page: Page,
  url: string,
  output: OutputOptions,
  choice: PdfChoice = {},
): Promise<TreeClip> {
  const { tabId, frameId } = page;
  const base64 = await evaluate(
    { target: { tabId, frameIds: [frameId] }, func: fetchInPage, args: [url] },
    WORK_LIMIT_MS,
  );
  if (base64 === null && !(await mayFetch(page, url))) throw new Failure('embeddedPdf', cleanUrl(url));
  const isAddress = /^(?:https?|file):/.test(url);
  return offscreen.readPdf({
    ...choice,
    id: crypto.randomUUID(),
    tabId,
    url: isAddress ? url : page.url,
    name: isAddress ? fileNameAt(url) : '',
    base64,
    output,
  });
}
