import type { ComponentChildren } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import type { Plan } from '../../site/plan.ts';
import { t } from '../i18n.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { Logo } from '../ui/icon.tsx';
import { mount } from '../ui/mount.ts';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { Chooser } from './chooser.tsx';
import { clearJob, loadJob } from './job.ts';
import { askForAccess } from './network.ts';
import { deliver } from './output.ts';
import { Progress } from './progress.tsx';
import { Session } from './session.ts';
import { Start } from './start.tsx';

/** What the button or the menu passed on. It is taken out of the address, so that a reload shows the export instead. */
function takeRequest(): URLSearchParams | undefined {
  const asked = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, '', location.pathname);
  return asked.size > 0 ? asked : undefined;
}

function SitePage({ stored }: { stored: Session | undefined }) {
  const [session, setSession] = useState(stored);
  const [asked, setAsked] = useState(takeRequest);
  const [announcement, announce] = useAnnouncer();
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const isAtWork = session?.job.phase === 'finding' || session?.job.phase === 'reading';

  const proceed = (current: Session) =>
    announce(async () => {
      refresh();
      const isWhole = await current.proceed().finally(refresh);
      const { job, crawl } = current;
      if (isWhole && crawl.contents.entries.some(({ state }) => state === 'done')) return deliver(job, crawl.contents);
    });
  async function start(plan: Plan): Promise<void> {
    const created = await Session.create(plan, plan.kind === 'thread' ? 'markdown' : 'zip');
    setSession(created);
    setAsked(undefined);
    void proceed(created);
  }
  async function resume(current: Session, retries: boolean): Promise<void> {
    // The user may have taken the access back since, and an address may have moved to https or `www`.
    const refused = current.crawl.contents.entries.flatMap(({ problem }) =>
      problem?.code === 'noAccess' ? problem.detail : [],
    );
    await askForAccess([...current.job.plan.addresses, ...refused]);
    current.reopen(retries);
    await proceed(current);
  }
  async function discard(): Promise<void> {
    await clearJob();
    setSession(undefined);
    await announce(() => {});
  }

  useEffect(() => {
    addEventListener('hashchange', () => setAsked(takeRequest()));
    if (session && isAtWork) void proceed(session);
  }, []);

  function screen(): ComponentChildren {
    if (!session || (asked && !isAtWork)) {
      const show = <Button onClick={() => setAsked(undefined)}>{t('siteShowEarlier')}</Button>;
      return (
        <>
          {session && <Notice action={show}>{t('siteEarlier')}</Notice>}
          <Start key={asked} asked={asked ?? new URLSearchParams()} onStart={start} />
        </>
      );
    }
    if (session.job.phase === 'choosing')
      return <Chooser session={session} onStart={() => resume(session, false)} onBack={discard} />;
    return (
      <Progress
        session={session}
        status={announcement?.failed ? undefined : announcement?.text}
        onResume={(retries) => resume(session, retries)}
        onDeliver={() => announce(() => deliver(session.job, session.crawl.contents))}
        onDiscard={discard}
      />
    );
  }
  return (
    <>
      {announcement?.failed && <Notice tone="bad">{announcement.text}</Notice>}
      {screen()}
    </>
  );
}

function show(content: ComponentChildren): void {
  mount(
    <main class="sheet stack">
      <header class="row">
        <Logo size={40} />
        <div>
          <h1>{t('siteTitle')}</h1>
          <p class="muted">{t('siteHint')}</p>
        </div>
      </header>
      {content}
    </main>,
    'siteTitle',
  );
}

// One tab has the export, and the lock also keeps the browser from freezing it. A second tab waits its turn.
const waiting = setTimeout(() => show(<Notice>{t('siteElsewhere')}</Notice>), 1000);
void navigator.locks.request('site export', async () => {
  clearTimeout(waiting);
  const stored = await loadJob();
  show(<SitePage stored={stored && new Session(stored.job, stored.entries)} />);
  await new Promise(() => {});
});
