import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const { env, platform } = process;

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
];

/** Keeps the browser's own services off the network. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

function within(folders: (string | undefined)[], files: string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
}

function usualPlaces(): string[] {
  if (platform === 'darwin') {
    const apps = ['Google Chrome', 'Microsoft Edge', 'Chromium'].map((name) => `${name}.app/Contents/MacOS/${name}`);
    return within(['/Applications', env.HOME && join(env.HOME, 'Applications')], apps);
  }
  if (platform === 'win32') {
    const apps = [
      'Google/Chrome/Application/chrome',
      'Microsoft/Edge/Application/msedge',
      'Chromium/Application/chrome',
    ];
    return within(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      apps.map((app) => `${app}.exe`),
    );
  }
  return within(env.PATH?.split(delimiter) ?? [], COMMANDS);
}

export function installedBrowser(): string | undefined {
  if (!env.CHROMIUM) return [...usualPlaces(), chromium.executablePath()].find(existsSync);
  if (existsSync(env.CHROMIUM)) return env.CHROMIUM;
  throw new Error(`CHROMIUM is set to ${env.CHROMIUM}, which does not exist.`);
}

const NO_BROWSER = `No Chrome, Edge or Chromium was found. Install one, or set CHROMIUM to the path of its program.
  Debian:   sudo apt-get install chromium
  macOS:    brew install --cask google-chrome
  Windows:  winget install Google.Chrome
  Anywhere: npx playwright-core install --with-deps chromium`;

/** The path of Chrome, Edge or Chromium. The `CHROMIUM` environment variable overrides the search. */
export function findBrowser(): string {
  const path = installedBrowser();
  if (!path) throw new Error(NO_BROWSER);
  return path;
}
