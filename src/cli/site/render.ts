// `--render`: pages are opened in an installed browser, on a profile of their own.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import type { capture } from '../../capture/index.ts';
import type { convert, Options } from '../../convert.ts';
import { resolve } from '../../site/address.ts';
import type { Render } from '../../site/crawl.ts';
import { awaitDrawing, DRAWING_LIMIT_MS } from '../../site/drawing.ts';
import { SiteError } from '../../site/problem.ts';
import { findBrowser, QUIET_FLAGS } from './find-browser.ts';

/** Longer than capture takes at most. */
const PAGE_LIMIT_MS = 120_000;

declare const FeedMark: { capture: typeof capture; convert: typeof convert };

async function convertInPage(options: Options): Promise<string> {
  const captured = await FeedMark.capture(document, options);
  const { tree, metadata, removed, warnings } = FeedMark.convert(document, { ...options, captured });
  return JSON.stringify({ tree, metadata, removed, warnings });
}

export async function startBrowser(options: Pick<Options, 'mode' | 'scope'>) {
  const script = readFileSync(fileURLToPath(import.meta.resolve('feedmark/browser')), 'utf8');
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: QUIET_FLAGS,
    // Chromium has no sandbox for root.
    chromiumSandbox: process.getuid?.() !== 0,
  });
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, acceptDownloads: false });

  const render: Render = async (url, signal, mayShow) => {
    const page = await context.newPage();
    const timer = setTimeout(() => page.close(), PAGE_LIMIT_MS);
    let movedTo: string | undefined;
    let pending = 0;
    page.on('request', () => pending++);
    page.on('requestfinished', () => pending--);
    page.on('requestfailed', () => pending--);
    page.on('popup', (popup) => popup.close());
    try {
      await page.route('**', (route) => {
        const request = route.request();
        const isMove = request.isNavigationRequest() && request.frame() === page.mainFrame();
        if (!isMove || (request.method() === 'GET' && mayShow(request.url()))) return route.continue();
        movedTo = request.url();
        return route.abort('aborted');
      });
      await page.goto(url, { waitUntil: 'commit', timeout: 2 * DRAWING_LIMIT_MS });
      const probe = (func: () => number) => page.evaluate(func).catch(() => 0);
      await awaitDrawing(
        probe,
        () => pending > 0,
        signal,
        () => movedTo !== undefined,
      );
      if (movedTo) return { movedTo };
      await page.evaluate(script);
      const document = JSON.parse(await page.evaluate(convertInPage, options as object));
      return { url: resolve(page.url()) ?? url, html: await page.content(), document };
    } catch (error) {
      if (movedTo) return { movedTo };
      throw new SiteError('unreadable', `The browser could not show it: ${(error as Error).message.split('\n', 1)[0]}`);
    } finally {
      clearTimeout(timer);
      await page.close();
    }
  };
  return { render, close: () => browser.close() };
}
