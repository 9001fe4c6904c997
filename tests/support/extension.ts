import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest';

import { type LaunchOptions, launchExtension, until } from '../../scripts/driver.ts';

export const UNTOUCHED = 'what the user copied earlier';

/** X11 key codes, without which the browser fires no command. */
const KEY_CODES = { J: 44, K: 45 };

/** A small page with a title, a main text, and noise around it. */
export function article(title: string, body = '', head = ''): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><link rel="icon" href="data:,">${head}
    <nav class="site-menu"><a href="/a">Products</a> <a href="/b">Pricing</a> <a href="/c">Careers</a></nav>
    <main><article><h1>${title}</h1>
    <p id="lead">This is the opening paragraph of ${title}, and it is long enough to be taken for the page's main text.</p>
    ${body}</article></main>
    <footer class="site-footer"><p>Copyright Example Works. All rights reserved.</p></footer>`;
}

/** The driver, with the things that a user does. */
export async function launchWithUser(options?: LaunchOptions) {
  const driver = await launchExtension(options);
  const clipboard = await driver.clipboard();
  const inWorker = async (action, argument?) => (await driver.worker()).evaluate(action, argument);
  const screenUrl = (name: string) => `${driver.origin}/src/extension/${name}/${name}.html`;

  async function openPopup(page: Page): Promise<Page> {
    await driver.clickToolbar(page);
    return driver.attach('popup');
  }

  async function closeScreen(screen: Page): Promise<void> {
    const url = screen.url();
    await screen.evaluate(() => void setTimeout(() => window.close()));
    await until('the screen to close', async () =>
      (await driver.cdp.send('Target.getTargets')).targetInfos.every((target) => target.url !== url),
    );
  }

  return {
    ...driver,
    inWorker,
    openPopup,
    closeScreen,
    clipboardText: clipboard.read,
    clipboardLength: clipboard.length,
    resetClipboard: () => clipboard.write(UNTOUCHED),
    visit: (address: string, body: string | Uint8Array, headers?) =>
      driver.open(driver.site.add(address, body, headers)),
    openScreen: (name: 'batch' | 'collection' | 'options') => driver.open(screenUrl(name)),
    store: (items: object) => inWorker((given) => chrome.storage.local.set(given), items),

    /** Answers the site prompt in advance, since a headless browser cannot show it. */
    allowSite: (pattern: string) => driver.manage('addHostPermission', driver.id, pattern),

    async openPanel(page: Page): Promise<Page> {
      const popup = await openPopup(page);
      await popup
        .getByRole('status')
        .getByText(/Copied|已复制/)
        .waitFor();
      await popup.locator('header button').first().click({ noWaitAfter: true });
      return driver.attach('panel');
    },

    /** Opens a page with the panel beside it, and leaves the clipboard untouched. */
    async review(url: string) {
      const page = await driver.open(url);
      const panel = await this.openPanel(page);
      await panel.locator('.preview').waitFor();
      await this.resetClipboard();
      return { page, panel };
    },

    async pressShortcut(page: Page, letter: keyof typeof KEY_CODES): Promise<void> {
      await page.bringToFront();

      const session = await driver.context.newCDPSession(page);
      const key = { key: letter, code: `Key${letter}`, modifiers: 9, windowsVirtualKeyCode: letter.charCodeAt(0) };
      for (const type of ['rawKeyDown', 'keyUp'] as const) {
        await session.send('Input.dispatchKeyEvent', { type, ...key, nativeVirtualKeyCode: KEY_CODES[letter] });
      }
    },

    /** Headless Chromium shows no menus, so this raises the event that a click on an item would. */
    chooseMenuItem: (info: object) =>
      inWorker(async (given) => {
        const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        chrome.contextMenus.onClicked.dispatch({ frameId: 0, ...given }, tab);
      }, info),

    /** A debugger's pause blocks a page as an endless script would, at no cost. Returns the function that ends it. */
    async hang(page: Page) {
      const session = await driver.context.newCDPSession(page);
      await session.send('Debugger.enable');
      const paused = new Promise((resolve) => session.once('Debugger.paused', resolve));
      await session.send('Runtime.evaluate', { expression: 'setTimeout(() => { debugger })' });
      await paused;
      return () => session.send('Debugger.disable');
    },

    /** Copies a page by its shortcut, and returns the clipboard. */
    async copyByShortcut(page: Page): Promise<string> {
      await clipboard.write(UNTOUCHED);
      await this.pressShortcut(page, 'K');
      await until('the copy', async () => (await clipboard.read()) !== UNTOUCHED);
      return clipboard.read();
    },

    /** Waits for a download, and takes it out of the folder. */
    async takeDownload(extension: string): Promise<{ name: string; bytes: Buffer }> {
      const name = await until('a download', async () => {
        const names = await readdir(driver.downloads);
        const found = names.find((file) => file.endsWith(extension));
        // The browser reserves the name with an empty file, and then moves the finished one over it.
        return found && (await stat(join(driver.downloads, found))).size > 0 ? found : undefined;
      });
      const bytes = await readFile(join(driver.downloads, name));
      await rm(join(driver.downloads, name));
      return { name, bytes };
    },

    async reset(): Promise<void> {
      await inWorker(() => navigator.locks.request('job', () => chrome.storage.session.clear()));
      for (const { url, targetId, type } of (await driver.cdp.send('Target.getTargets')).targetInfos) {
        const isOurs = url === clipboard.page.url() || url.includes('/offscreen.html');
        // A page may close by itself meanwhile.
        if (type === 'page' && !isOurs) await driver.cdp.send('Target.closeTarget', { targetId }).catch(() => {});
      }
      await driver.detach();
      await inWorker(() => chrome.storage.local.clear());
    },
  };
}

type User = Awaited<ReturnType<typeof launchWithUser>>;

/** One browser for a test file; each test starts with no tabs, no stored data and a known clipboard. */
export function useExtension(options?: LaunchOptions): User {
  const user = {} as User;
  beforeAll(async () => void Object.assign(user, await launchWithUser(options)));
  beforeEach(() => user.resetClipboard());
  afterEach(() => user.reset());
  afterAll(() => user.close?.());
  return user;
}

/** Opens a page without waiting for it to finish loading. */
export async function openStalled(user: User, url: string, selector: string): Promise<Page> {
  const page = await user.context.newPage();
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator(selector).waitFor({ state: 'attached' });
  return page;
}

export const PDF =
  '%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj\ntrailer<</Root 1 0 R>>';

export const press = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true }).click();

/** Picks the element that is under `position` in `part`. */
export async function pick(page: Page, panel: Page, part: Locator, position?: { x: number; y: number }) {
  await press(panel, 'Pick a part');
  await page.getByText(/Enter copies it/).waitFor();
  await part.click(position && { position });
}
