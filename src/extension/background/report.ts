import browser from 'webextension-polyfill';
import { type Clip, isCutShort } from '../clip.ts';
import type { Toast } from '../content/toast.ts';
import { type Cause, causeOf } from '../failure.ts';
import { counted, describeCause, describeSaving, describeWarning, type MessageKey, t } from '../i18n.ts';
import { offscreen } from '../offscreen/client.ts';
import { loadSettings } from '../storage/settings.ts';
import { connect } from '../tab/connect.ts';
import { pause } from '../tab/inject.ts';
import { openPopup } from './popup.ts';

const BADGE_MS = 4000;

/** A result that arrives late must not replace the toast of a later copy. */
let reportsStarted = 0;

export const reportCount = () => reportsStarted;

function actionsFor({ warnings }: Clip): Toast['actions'] {
  const actions: Toast['actions'] = [];
  if (warnings.some(({ code }) => code === 'thin'))
    actions.push({ action: 'copy-whole-page', label: t('copyWholePage') });
  if (warnings.some(isCutShort)) actions.push({ action: 'collect-more', label: t('collectMore') });
  // Firefox lets no click inside a page open its sidebar.
  if (import.meta.env.MODE !== 'firefox') actions.push({ action: 'review', label: t('review') });
  return actions;
}

async function reportSuccess(tabId: number, title: string, clip: Clip): Promise<void> {
  const { markdown, pageText, removed, warnings } = clip;
  const [{ content }, { tokenizer }] = await Promise.all([connect(tabId), loadSettings()]);
  if (clip.isHeld) {
    await content.showToast({
      state: 'held',
      title: t('ready'),
      lines: [t('clipboardHeld')],
      actions: [{ action: 'copy-held', label: t('copy') }],
    });
    return;
  }
  const removals = removed.length > 0 ? [counted('blocksRemoved', removed.length)] : [];
  const toastWith = (figures: string[]): Toast => ({
    state: 'done',
    title,
    lines: [[...figures, ...removals].join(' · '), ...warnings.slice(0, 2).map(describeWarning)],
    actions: actionsFor(clip),
  });
  const number = await content.showToast(toastWith([t('counting')]));
  const texts = pageText ? [markdown, pageText] : [markdown];
  const [tokens = 0, pageTokens] = await offscreen.count({ texts, tokenizer });
  const saving = pageTokens ? [describeSaving(tokens, pageTokens)] : [];
  await content.amendToast({ number, toast: toastWith([counted('tokens', tokens), ...saving]) });
}

export async function reportFailure(tabId: number, cause: Cause): Promise<void> {
  // A tab that did not answer would not show a toast either.
  if (cause.code === 'timeout' || cause.code === 'frozen') return openPopup(tabId, cause);
  const toast = { state: 'failed' as const, title: t('notCopied'), lines: [describeCause(cause)], actions: [] };
  await connect(tabId)
    .then(({ content }) => content.showToast(toast))
    .catch(() => openPopup(tabId, cause));
}

/** Confirms a copy from a page that cannot show a toast. */
async function showSuccessOnButton(tabId: number): Promise<void> {
  await browser.action.setBadgeText({ tabId, text: '✓' });
  await pause(BADGE_MS);
  // An empty text would go on hiding the collection's count.
  await browser.action.setBadgeText({ tabId, text: null });
}

/** Tells the user how a copy that was made without the popup went. */
export function report(tabId: number, title: MessageKey, copying: Promise<Clip>): void {
  reportsStarted++;
  copying
    .then(
      (clip) => reportSuccess(tabId, t(title), clip).catch(() => showSuccessOnButton(tabId)),
      (error) => reportFailure(tabId, causeOf(error)),
    )
    .catch((error) => console.warn('The result could not be shown.', error));
}
