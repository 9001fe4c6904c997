import type { Clip } from '../clip.ts';
import type { Toast } from '../content/toast.ts';
import { type Cause, causeOf } from '../failure.ts';
import { counted, describeCause, describeSaving, describeWarning, type MessageKey, t } from '../i18n.ts';
import { offscreen } from '../messages.ts';
import { loadSettings } from '../storage/settings.ts';
import { connect } from '../tab/connect.ts';
import { showFailureInPopup } from './toolbar.ts';

/** A count that arrives late must not replace the toast of a later copy. */
let reportsStarted = 0;

function actionsFor({ warnings }: Clip): Toast['actions'] {
  const actions: Toast['actions'] = [];
  if (warnings.some(({ code }) => code === 'thin'))
    actions.push({ action: 'copy-whole-page', label: t('copyWholePage') });
  // Firefox lets no click inside a page open its sidebar.
  if (import.meta.env.MODE !== 'firefox') actions.push({ action: 'review', label: t('review') });
  return actions;
}

async function reportSuccess(tabId: number, title: string, clip: Clip): Promise<void> {
  const ticket = reportsStarted;
  const [{ content }, { tokenizer }] = await Promise.all([connect(tabId), loadSettings()]);
  const notes = [...(clip.textOnly ? [t('textOnly')] : []), ...clip.warnings.slice(0, 2).map(describeWarning)];
  const show = (facts: string[]) =>
    content.showToast({
      title,
      lines: [[...facts, counted('blocksRemoved', clip.removed.length)].join(' · '), ...notes],
      actions: actionsFor(clip),
    });
  await show([t('counting')]);
  const texts = [clip.markdown, await content.visibleText()];
  const [tokens = 0, pageTokens = 0] = await offscreen.count({ texts, tokenizer });
  if (ticket === reportsStarted) await show([counted('tokens', tokens), describeSaving(tokens, pageTokens)]);
}

async function reportFailure(tabId: number, cause: Cause): Promise<void> {
  // A tab that did not answer would not show a toast either.
  if (cause.code === 'timeout' || cause.code === 'frozen') return showFailureInPopup(cause);
  const toast = { failed: true, title: t('notCopied'), lines: [describeCause(cause)], actions: [] };
  await connect(tabId)
    .then(({ content }) => content.showToast(toast))
    .catch(() => showFailureInPopup(cause));
}

/** Tells the user how a copy that was made without the popup went. */
export function report(tabId: number, title: MessageKey, copying: Promise<Clip>): void {
  reportsStarted++;
  copying
    .then(
      (clip) => reportSuccess(tabId, t(title), clip),
      (error) => reportFailure(tabId, causeOf(error)),
    )
    .catch((error) => console.warn('The result could not be shown.', error));
}
