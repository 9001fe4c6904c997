import { createHash } from 'node:crypto';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { findBrowser, QUIET_FLAGS } from './browser.ts';
import { clipboardThrough } from './clipboard.ts';
import { serveSite } from './site.ts';

const EXTENSION = fileURLToPath(new URL('../dist/extension', import.meta.url));
const LOOPBACK_ONLY = '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
const WAIT_LIMIT_MS = 40_000;

export interface LaunchOptions {
  headless?: boolean;
  /** A browser for a person to use: it reaches the network, and saves to their own downloads folder. */
  interactive?: boolean;
  /** One of the extension's languages, such as `zh_CN`, to show whatever the browser's own is. */
  language?: string;
  flags?: string[];
  /** Optional permissions that are granted without a prompt, which a headless browser cannot show. */
  approved?: string[];
}

/** Asks again until there is an answer. */
export async function until<T>(
  what: string,
  ask: () => T | Promise<T>,
  limitMs = WAIT_LIMIT_MS,
): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + limitMs; Date.now() < deadline; await sleep(25)) {
    const found = await ask();
    if (found) return found;
  }
  throw new Error(`Timed out waiting for ${what}.`);
}

/** The browser derives an unpacked extension's id from its path. */
function unpackedId(path: string): string {
  const digest = createHash('sha256').update(path).digest('hex').slice(0, 32);
  return digest.replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(Number.parseInt(digit, 16)));
}

/** Switching the browser's language would take its language pack, and differs between systems. */
async function copyInLanguage(path: string, language: string): Promise<string> {
  await cp(EXTENSION, path, { recursive: true });
  await cp(join(EXTENSION, '_locales', language), join(path, '_locales', 'en'), { recursive: true });
  return path;
}

/** Starts a browser on a new profile with `dist/extension`, and a local site for it to visit. */
export async function launchExtension(options: LaunchOptions = {}) {
  const { headless = true, interactive = false, language, flags = [], approved } = options;
  const profile = await mkdtemp(join(tmpdir(), 'feedmark-'));
  const downloads = join(profile, 'Downloads');
  await Promise.all([mkdir(downloads), mkdir(join(profile, 'Default'))]);
  const path = language ? await copyInLanguage(join(profile, 'Extension'), language) : EXTENSION;
  const preferences = {
    download: interactive ? {} : { default_directory: downloads },
    extensions: approved && { settings: { [unpackedId(path)]: { runtime_granted_permissions: { api: approved } } } },
  };
  await writeFile(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    headless,
    viewport: null,
    colorScheme: null,
    chromiumSandbox: interactive && process.getuid?.() !== 0,
    env: interactive ? process.env : { ...process.env, LANGUAGE: 'en_US' },
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      ...QUIET_FLAGS,
      '--enable-unsafe-extension-debugging',
      '--window-size=1280,860',
      ...(interactive ? [] : [LOOPBACK_ONLY, '--remote-debugging-port=0', '--window-position=0,0']),
      ...flags,
    ],
  });
  context.setDefaultTimeout(WAIT_LIMIT_MS);
  const browser = context.browser();
  if (!browser) throw new Error('The browser closed as it started.');
  const cdp = await browser.newBrowserCDPSession();
  // Branded Chrome ignores --load-extension.
  const { id } = await cdp.send('Extensions.loadUnpacked', { path });
  await cdp.send('Browser.setDownloadBehavior', { behavior: 'default' });
  const origin = `chrome-extension://${id}`;
  const worker = () =>
    until('the service worker', () => {
      if (!browser.isConnected()) throw new Error('The browser has closed.');
      return context.serviceWorkers().find((each) => each.url().startsWith(origin));
    });
  // A click is lost until the new worker has added its listeners for the first time.
  await until('the worker to listen', async () =>
    (await worker()).evaluate<boolean>('Boolean(globalThis.chrome?.action?.onClicked.hasListeners())'),
  );
  const site = await serveSite();
  const connections: Browser[] = [];

  async function open(url: string): Promise<Page> {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  async function targets(type: string) {
    return (await cdp.send('Target.getTargets', { filter: [{ type }] })).targetInfos;
  }

  /** Calls `chrome.developerPrivate`, the API behind the browser's own extensions page. */
  async function manage(method: string, ...args: unknown[]): Promise<void> {
    const page = await open('chrome://extensions');
    await page.evaluate(`chrome.developerPrivate.${method}(...${JSON.stringify(args)})`);
    await page.close();
  }

  return {
    id,
    origin,
    context,
    cdp,
    site,
    profile,
    downloads,
    worker,
    open,
    targets,
    manage,
    pin: () => manage('updateExtensionConfiguration', { extensionId: id, pinnedToToolbar: true }),

    /** Resolves to the time of the click. */
    async clickToolbar(page: Page): Promise<number> {
      await page.bringToFront();
      const tab = await until('the tab', async () => (await targets('tab')).find(({ url }) => url === page.url()));
      const clickedAt = Date.now();
      await cdp.send('Extensions.triggerAction', { id, targetId: tab.targetId });
      return clickedAt;
    },

    /** The open popup or side panel. Playwright sees those only through a connection made after they open. */
    async attach(screen: 'popup' | 'panel'): Promise<Page> {
      const isScreen = (url: string) => url.startsWith(origin) && url.includes(`/${screen}.html`);
      await until(`the ${screen}`, async () =>
        (await cdp.send('Target.getTargets')).targetInfos.some((t) => isScreen(t.url)),
      );
      const [port] = (await readFile(join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
      const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
      connections.push(connection);
      const page = await until(`the ${screen}'s page`, () =>
        connection
          .contexts()
          .flatMap((each) => each.pages())
          .find((each) => isScreen(each.url())),
      );
      page.setDefaultTimeout(WAIT_LIMIT_MS);
      return page;
    },

    /** Drops the connections that `attach` made. */
    async detach(): Promise<void> {
      await Promise.all(connections.splice(0).map((connection) => connection.close()));
    },

    /** Open it before the popup, which a new tab would close. */
    clipboard: async () =>
      clipboardThrough(await open(site.add('127.0.0.1/clipboard', '<title>Clipboard</title>Clipboard'))),

    async close(): Promise<void> {
      await context.close();
      site.close();
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
