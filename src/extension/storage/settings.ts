import browser from 'webextension-polyfill';
import { CHOICES, type Mode, type OutputOptions } from '../../document/options.ts';
import { ENCODINGS, type EncodingName } from '../../tokens/encodings.ts';

const VERSION = 1;

/** An absent `links`, `images` or `tables` follows the mode. */
export interface Settings extends Pick<OutputOptions, 'links' | 'images' | 'tables'> {
  mode: Mode;
  frontMatter: boolean;
  tokenizer: EncodingName;
  /** The toolbar button copies without opening the popup. */
  skipPopup: boolean;
  /** Content that the page has not drawn yet is collected before it is copied. */
  collects: boolean;
}

const oneOf = <Value>(allowed: readonly Value[], value: unknown) => allowed.find((each) => each === value);

async function readStored(): Promise<Record<string, unknown>> {
  const { settings } = await browser.storage.local.get('settings');
  return typeof settings === 'object' ? { ...settings } : {};
}

/** A value that this version does not know falls back to its default, alone. */
export async function loadSettings(): Promise<Settings> {
  const stored = await readStored();
  return {
    mode: oneOf(CHOICES.mode, stored.mode) ?? 'conservative',
    links: oneOf(CHOICES.links, stored.links),
    images: oneOf(CHOICES.images, stored.images),
    tables: oneOf(CHOICES.tables, stored.tables),
    frontMatter: stored.frontMatter === true,
    tokenizer: oneOf(ENCODINGS, stored.tokenizer) ?? 'o200k_base',
    skipPopup: stored.skipPopup === true,
    collects: stored.collects !== false,
  };
}

export async function saveSettings(changes: Partial<Settings>): Promise<void> {
  await navigator.locks.request('settings', async () => {
    await browser.storage.local.set({ settings: { version: VERSION, ...(await readStored()), ...changes } });
  });
}

export function outputOf({ mode, links, images, tables, frontMatter }: Settings): OutputOptions {
  return { mode, links, images, tables, frontMatter };
}
