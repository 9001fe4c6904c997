// The collection, as it is stored.
import browser from 'webextension-polyfill';
import type { Clip, ClipWarning } from '../clip.ts';
import { Failure } from '../failure.ts';
import { t } from '../i18n.ts';

const VERSION = 1;
/** Over a million tokens, and half of the storage that settings and rules need too. */
const MOST_MEGABYTES = 5;

export interface Piece {
  id: string;
  title: string;
  url: string;
  /** Under its own title and address. */
  markdown: string;
  warnings: ClipWarning[];
}

export async function loadPieces(): Promise<Piece[]> {
  const { collection } = (await browser.storage.local.get('collection')) as { collection?: { pieces: Piece[] } };
  return collection?.pieces ?? [];
}

export const showCount = ({ length }: Piece[]) =>
  browser.action.setBadgeText({ text: length > 0 ? String(length) : '' });

export function editPieces(edit: (pieces: Piece[]) => Piece[]): Promise<Piece[]> {
  return navigator.locks.request('collection', async () => {
    const pieces = edit(await loadPieces());
    const collection = { version: VERSION, pieces };
    if (new Blob([JSON.stringify(collection)]).size > MOST_MEGABYTES * 2 ** 20)
      throw new Failure('collectionFull', String(MOST_MEGABYTES));
    await browser.storage.local.set({ collection });
    await showCount(pieces);
    return pieces;
  });
}

/** Returns the words that say how it went. */
export async function addPiece({ markdown, metadata: { title, url }, warnings }: Clip): Promise<string> {
  const piece = { id: crypto.randomUUID(), title, url, markdown, warnings };
  const pieces = await editPieces((all) => (all.some((each) => each.markdown === markdown) ? all : [...all, piece]));
  return t(pieces.includes(piece) ? 'addedPiece' : 'alreadyCollected');
}
