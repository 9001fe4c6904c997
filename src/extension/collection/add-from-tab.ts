// "Add to collection" in the context menu, and its shortcut.
import { clipSelected, type MenuSelection } from '../background/copy.ts';
import { reportFailure } from '../background/report.ts';
import type { Clip } from '../clip.ts';
import { causeOf, failedWith } from '../failure.ts';
import { counted, describeWarning, t } from '../i18n.ts';
import { loadSettings, outputOf } from '../storage/settings.ts';
import { clipWhole } from '../tab/collect.ts';
import { connect } from '../tab/connect.ts';
import { addPiece, loadPieces } from './pieces.ts';

async function selectionOrPage(tabId: number, selection?: MenuSelection): Promise<Clip> {
  try {
    return await clipSelected(tabId, selection);
  } catch (error) {
    if (!failedWith(error, 'noSelection', 'pdf')) throw error;
  }
  const settings = await loadSettings();
  return clipWhole(await connect(tabId), outputOf(settings), { collecting: settings.collects ? 'usual' : 'none' });
}

async function confirm(tabId: number, title: string, { warnings }: Clip): Promise<void> {
  const [{ content }, pieces] = await Promise.all([connect(tabId), loadPieces()]);
  await content.showToast({
    state: 'done',
    title,
    lines: [counted('pieces', pieces.length), ...warnings.slice(0, 2).map(describeWarning)],
    actions: [{ action: 'open-collection', label: t('openCollection') }],
  });
}

/** It leaves the clipboard alone. */
export async function addFromTab(tabId: number, selection?: MenuSelection): Promise<void> {
  try {
    const clip = await selectionOrPage(tabId, selection);
    const outcome = await addPiece(clip);
    // Where a page cannot show a toast, the count on the toolbar button confirms it.
    await confirm(tabId, outcome, clip).catch(() => {});
  } catch (error) {
    await reportFailure(tabId, causeOf(error));
  }
}
