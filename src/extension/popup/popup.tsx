import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Mode } from '../../document/options.ts';
import { background } from '../background/client.ts';
import type { PageClip } from '../clip.ts';
import type { PdfChoice } from '../documents/read.ts';
import type { FailureCode } from '../failure.ts';
import { describeCause, t } from '../i18n.ts';
import { describeProgress, describeWork } from '../progress.ts';
import { openBatchPage, openPanel, openSitePage } from '../screens.ts';
import { saveSettings } from '../storage/settings.ts';
import { withTree } from '../tab/clip-page.ts';
import { connect, stopCollecting } from '../tab/connect.ts';
import { Button, ModeSwitch, Notice, Source, Tabs } from '../ui/controls.tsx';
import { ExportBar, type ExportKind, exportClip } from '../ui/export-bar.tsx';
import { Icon, Logo } from '../ui/icon.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useAsync } from '../ui/use-async.ts';
import { useHeartbeat } from '../ui/use-heartbeat.ts';
import { useSettings } from '../ui/use-settings.ts';
import { Warnings } from '../ui/warnings.tsx';
import { PdfForm } from './pdf-form.tsx';
import { RemovedList } from './removed-list.tsx';
import { TokenReport } from './token-report.tsx';

function Header({ tabId, windowId }: { tabId: number; windowId: number }) {
  const exportSite = async () => openSitePage('site', (await browser.tabs.get(tabId)).url);
  const thenClose = (opening: Promise<void>) => opening.then(() => window.close());
  return (
    <header class="row">
      <Logo size={22} />
      <h1 class="grow">FeedMark</h1>
      <Button look="quiet" icon="panel" title={t('reviewHint')} onClick={() => thenClose(openPanel(windowId))}>
        {t('review')}
      </Button>
      <Button look="quiet" icon="tabs" title={t('exportTabs')} onClick={() => thenClose(openBatchPage())} />
      <Button look="quiet" icon="site" title={t('exportSite')} onClick={() => thenClose(exportSite())} />
      <Button
        look="quiet"
        icon="settings"
        title={t('options')}
        onClick={() => thenClose(browser.runtime.openOptionsPage())}
      />
    </header>
  );
}

interface StatusProps {
  state: 'wait' | 'check' | 'close' | 'alert';
  text: string;
  detail: string;
  onStop?(): unknown;
}

function Status({ state, text, detail, onStop }: StatusProps) {
  return (
    <div class={`status row ${state}`} role="status">
      <span class="mark">
        <Icon name={state} size={18} />
      </span>
      <div class="grow">
        <strong class="clipped">{text}</strong>
        <p class={state === 'close' || state === 'alert' ? '' : 'muted clipped'}>{detail}</p>
      </div>
      {onStop && <Button onClick={onStop}>{t('stop')}</Button>}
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
  const [pdf, setPdf] = useState<PdfChoice>({});
  const [announcement, announce] = useAnnouncer();
  const { value: clip, cause, pending } = useAsync(() => request.copying, [request]);
  const { wholePage } = request;

  const heartbeat = useHeartbeat(tabId);

  function follow(copying: Promise<PageClip>, whole = wholePage): void {
    void announce(() => {});
    setRequest({ copying, wholePage: whole });
  }
  /** Another view of the same page uses what was collected for the first. */
  function copyAgain(mode = chosenMode, whole = wholePage): void {
    const collecting = clip?.isCollected && !cause && !pending ? 'earlier' : 'usual';
    follow(background.copyForPopup({ tabId, mode, wholePage: whole, collecting, pdf }), whole);
  }
  async function copyPdf(choice: PdfChoice): Promise<void> {
    setPdf(choice);
    if (pending) await stopCollecting(tabId);
    follow(background.copyForPopup({ tabId, mode: chosenMode, pdf: choice }));
  }
  const again = { tabId, mode: chosenMode, wholePage };
  const remedies = {
    onMore: settings?.collects ? () => follow(background.copyForPopup({ ...again, collecting: 'more' })) : undefined,
    onAllow(origin: string) {
      void browser.runtime.sendMessage({ askFor: origin });
      follow(background.copyForPopup(again));
    },
  };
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
  function status(): StatusProps {
    const detail = clip?.metadata.title || clip?.metadata.url || '';
    if (cause?.code === 'needsPassword') return { state: 'alert', text: t('notCopied'), detail: t('pdfLocked') };
    if (cause) return { state: 'close', text: t('notCopied'), detail: describeCause(cause) };
    if (announcement?.failed) return { state: 'close', text: t('failed'), detail: announcement.text };
    if (pending && heartbeat)
      return {
        state: 'wait',
        text: describeWork(heartbeat),
        detail: describeProgress(heartbeat.progress),
        onStop: () => stopCollecting(tabId),
      };
    if (pending) return { state: 'wait', text: t('copying'), detail };
    if (clip?.isHeld && !announcement) return { state: 'alert', text: t('ready'), detail: t('clipboardHeld') };
    return { state: 'check', text: announcement?.text ?? t(wholePage ? 'copiedWholePage' : 'copiedPage'), detail };
  }

  const mode = chosenMode ?? settings?.mode;
  const isLocked = cause?.code === 'needsPassword' || cause?.code === 'wrongPassword';
  const pageCount = clip && 'tree' in clip ? clip.pageCount : undefined;
  const hasPages = pageCount || pdf.pages || heartbeat?.progress?.unit === 'pages';
  const copyWholePage = () => copyAgain(chosenMode, true);
  return (
    <main class={`stack ${cause ? '' : 'full'}`}>
      <Header tabId={tabId} windowId={windowId} />
      <Status {...status()} />
      {(!cause || cause.code === 'allRemoved') && <ModeSwitch mode={mode} onChange={switchMode} />}
      {isLocked ? (
        <PdfForm key="password" kind="password" initial="" onSubmit={(password) => copyPdf({ ...pdf, password })} />
      ) : (
        Boolean(hasPages) && (
          <PdfForm
            key="pages"
            kind="pages"
            initial={pdf.pages}
            pageCount={pageCount}
            onSubmit={(pages) => copyPdf({ ...pdf, pages })}
          />
        )
      )}
      {cause ? (
        <div class="recovery row">
          {cause.code === 'allRemoved' && (
            <Button look="primary" onClick={copyWholePage}>
              {t('copyWholePage')}
            </Button>
          )}
          {PASSING_FAILURES.includes(cause.code) && <Button onClick={() => copyAgain()}>{t('tryAgain')}</Button>}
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
          <Warnings warnings={pending ? [] : (clip?.warnings ?? [])} onWholePage={copyWholePage} {...remedies} />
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
