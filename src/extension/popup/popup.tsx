import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Mode } from '../../document/options.ts';
import { background } from '../background/client.ts';
import type { PageClip } from '../clip.ts';
import type { FailureCode } from '../failure.ts';
import { describeCause, t } from '../i18n.ts';
import { openBatchPage, openPanel } from '../screens.ts';
import { saveSettings } from '../storage/settings.ts';
import { withTree } from '../tab/clip-page.ts';
import { connect } from '../tab/connect.ts';
import { Button, ModeSwitch, Notice, Source, Tabs } from '../ui/controls.tsx';
import { ExportBar, type ExportKind, exportClip } from '../ui/export-bar.tsx';
import { Icon, Logo } from '../ui/icon.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useAsync } from '../ui/use-async.ts';
import { useSettings } from '../ui/use-settings.ts';
import { Warnings } from '../ui/warnings.tsx';
import { RemovedList } from './removed-list.tsx';
import { TokenReport } from './token-report.tsx';

function Header({ windowId }: { windowId: number }) {
  const thenClose = (opening: Promise<void>) => opening.then(() => window.close());
  return (
    <header class="row">
      <Logo size={22} />
      <h1 class="grow">FeedMark</h1>
      <Button look="quiet" icon="panel" title={t('reviewHint')} onClick={() => thenClose(openPanel(windowId))}>
        {t('review')}
      </Button>
      <Button look="quiet" icon="tabs" onClick={() => thenClose(openBatchPage())}>
        {t('exportTabs')}
      </Button>
      <Button
        look="quiet"
        icon="settings"
        title={t('options')}
        onClick={() => thenClose(browser.runtime.openOptionsPage())}
      />
    </header>
  );
}

function Status({ state, text, detail }: { state: 'wait' | 'check' | 'close'; text: string; detail: string }) {
  return (
    <div class={`status row ${state}`} role="status">
      <span class="mark">
        <Icon name={state} size={18} />
      </span>
      <div class="grow">
        <strong class="clipped">{text}</strong>
        <p class={state === 'close' ? '' : 'muted clipped'}>{detail}</p>
      </div>
    </div>
  );
}

const PASSING_FAILURES: FailureCode[] = ['timeout', 'loading', 'empty'];

interface Props {
  tabId: number;
  windowId: number;
  firstCopy: Promise<PageClip>;
}

export function Popup({ tabId, windowId, firstCopy }: Props) {
  const settings = useSettings();
  const [request, setRequest] = useState({ copying: firstCopy, wholePage: false });
  const [chosenMode, setChosenMode] = useState<Mode>();
  const [announcement, announce] = useAnnouncer();
  const { value: clip, cause, pending } = useAsync(() => request.copying, [request]);
  const { wholePage } = request;

  function copyAgain(mode = chosenMode, whole = wholePage): void {
    void announce(() => {});
    setRequest({ copying: background.copyPage({ tabId, mode, wholePage: whole }), wholePage: whole });
  }
  function switchMode(mode: Mode): void {
    setChosenMode(mode);
    void saveSettings({ mode });
    copyAgain(mode);
  }
  function save(kind: ExportKind): void {
    if (!clip || !settings) return;
    const treeOf = async () => (await withTree(await connect(tabId), clip)).tree;
    void announce(() => exportClip(kind, clip, treeOf, settings));
  }
  function status(): Parameters<typeof Status>[0] {
    const detail = clip?.metadata.title || clip?.metadata.url || '';
    if (cause) return { state: 'close', text: t('notCopied'), detail: describeCause(cause) };
    if (announcement?.failed) return { state: 'close', text: t('failed'), detail: announcement.text };
    if (pending) return { state: 'wait', text: t('copying'), detail };
    return { state: 'check', text: announcement?.text ?? t(wholePage ? 'copiedWholePage' : 'copiedPage'), detail };
  }

  const mode = chosenMode ?? settings?.mode;
  const copyWholePage = () => copyAgain(chosenMode, true);
  return (
    <main class={`stack ${cause ? '' : 'full'}`}>
      <Header windowId={windowId} />
      <Status {...status()} />
      {(!cause || cause.code === 'allRemoved') && <ModeSwitch mode={mode} onChange={switchMode} />}
      {cause ? (
        <div class="recovery row">
          {cause.code === 'allRemoved' && (
            <Button look="primary" onClick={copyWholePage}>
              {t('copyWholePage')}
            </Button>
          )}
          {PASSING_FAILURES.includes(cause.code) && <Button onClick={copyAgain}>{t('tryAgain')}</Button>}
          <p class="muted small">{t('clipboardUntouched')}</p>
        </div>
      ) : (
        <>
          {wholePage && (
            <div class="small">
              <Notice
                action={
                  <Button look="link" onClick={() => copyAgain(chosenMode, false)}>
                    {t('copyMainText')}
                  </Button>
                }
              >
                {t('showingWholePage')}
              </Notice>
            </div>
          )}
          <Warnings warnings={clip?.warnings ?? []} onWholePage={copyWholePage} />
          <TokenReport tabId={tabId} clip={clip} tokenizer={settings?.tokenizer} announce={announce} />
          <Tabs
            tabs={[
              { label: t('preview'), content: <Source markdown={clip?.markdown ?? ''} /> },
              {
                label: t('removed'),
                count: clip?.removed.length,
                content: <RemovedList removed={clip?.removed ?? []} announce={announce} />,
              },
            ]}
          />
          <ExportBar disabled={pending} onExport={save} />
        </>
      )}
    </main>
  );
}
