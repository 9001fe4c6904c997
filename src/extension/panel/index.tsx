import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Cause } from '../failure.ts';
import { describeCause, t } from '../i18n.ts';
import { originPattern } from '../tab/access.ts';
import { Button } from '../ui/controls.tsx';
import { Logo } from '../ui/icon.tsx';
import { mount } from '../ui/mount.ts';
import { useSettings } from '../ui/use-settings.ts';
import { type Edits, NO_EDITS } from './edits.ts';
import { type Followed, followActiveTab } from './follow.ts';
import { ReviewScreen } from './review.tsx';

function Unreachable({ cause, url }: { cause: Cause; url: string | undefined }) {
  const origin = cause.code === 'noAccess' && originPattern(url);
  return (
    <main class="unreachable stack" aria-live="polite">
      <Logo size={44} />
      <h1>{t('cannotReadTab')}</h1>
      <p class="muted">{describeCause(cause)}</p>
      {origin && (
        <Button look="primary" onClick={() => browser.permissions.request({ origins: [origin] })}>
          {t('allowSite')}
        </Button>
      )}
    </main>
  );
}

function Panel({ windowId }: { windowId: number }) {
  const settings = useSettings();
  const [followed, setFollowed] = useState<Followed>();
  // Edits wait for the user to come back to their tab; the budget applies to every page.
  const [edits, setEdits] = useState<Record<string, Edits>>({});
  const [budget, setBudget] = useState<number>();
  useEffect(() => followActiveTab(windowId, (now) => setFollowed(now)), [windowId]);

  if (!followed || !settings) return <p class="placeholder">{t('reading')}</p>;
  if ('cause' in followed) return <Unreachable {...followed} />;
  const { key } = followed.visit;
  return (
    <ReviewScreen
      key={key}
      visit={followed.visit}
      settings={settings}
      edits={edits[key] ?? NO_EDITS}
      onEdit={(edit) => setEdits((all) => ({ ...all, [key]: edit(all[key] ?? NO_EDITS) }))}
      budget={budget}
      onBudget={setBudget}
    />
  );
}

const { id: windowId = -1 } = await browser.windows.getCurrent();
mount(<Panel windowId={windowId} />);
