import { readFile } from 'node:fs/promises';
import { chromium, type Page } from 'playwright-core';
import { findBrowser, QUIET_FLAGS } from '../../scripts/browser.ts';
import type { Options, Result } from '../../src/convert.ts';

const BUNDLE = new URL('../../dist/lib/feedmark.iife.js', import.meta.url);
const DEFAULT_URL = 'https://example.test/page';

declare global {
  var FeedMark: { convert(source: Document | Range, options?: Options): Result };
}

export interface Engine {
  /** Shows `html` at `url` in the one tab, with `FeedMark` defined. Every other request is refused. */
  open(html: string, url?: string, headers?: object): Promise<Page>;
  /** Opens `html` and converts the whole document. `options` must be plain data. */
  convert(html: string, options?: Options, url?: string): Promise<Result>;
  close(): Promise<void>;
}

/** Runs the built engine (`npm run build:engine`) in headless Chromium. */
export async function launchEngine({ pageScripts = true } = {}): Promise<Engine> {
  const script = await readFile(BUNDLE, 'utf8');
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: [...QUIET_FLAGS, '--host-resolver-rules=MAP * ~NOTFOUND'],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    ...(pageScripts ? {} : { 'content-security-policy': "script-src 'none'" }),
  };
  let pending: { body: string; headers: Record<string, string> } | undefined;
  await page.route('**/*', (route) => {
    const request = route.request();
    const isPage = request.isNavigationRequest() && request.frame() === page.mainFrame();
    // An aborted navigation leaves the page in place, where a refused one would show an error page.
    if (!isPage || pending === undefined) return route.abort('aborted');
    const response = pending;
    pending = undefined;
    return route.fulfill(response);
  });

  async function open(html: string, url = DEFAULT_URL, more = {}): Promise<Page> {
    // Going to the current URL with a fragment would not load anything.
    if (url.includes('#')) await page.goto('about:blank');
    pending = { body: html, headers: { ...headers, ...more } };
    await page.goto(url);
    await page.evaluate(script);
    return page;
  }

  return {
    open,
    async convert(html, options = {}, url) {
      await open(html, url);
      const json = await page.evaluate(
        (given) => JSON.stringify(FeedMark.convert(document, JSON.parse(given))),
        JSON.stringify(options),
      );
      return JSON.parse(json);
    },
    close: () => browser.close(),
  };
}
