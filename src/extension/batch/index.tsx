import browser from 'webextension-polyfill';
import { t } from '../i18n.ts';
import { loadJob } from '../storage/job-state.ts';
import { Logo } from '../ui/icon.tsx';
import { mount } from '../ui/mount.ts';
import { useLive } from '../ui/use-live.ts';
import { Chooser } from './chooser.tsx';
import { JobProgress } from './progress.tsx';

const JOB_EVENTS = [browser.storage.session.onChanged];
const loadState = async () => ({ job: await loadJob() });

function BatchPage() {
  const state = useLive(loadState, JOB_EVENTS);
  return (
    <main class="sheet stack">
      <header class="row">
        <Logo size={40} />
        <div>
          <h1>{t('exportTabs')}</h1>
          <p class="muted">{t('exportTabsHint')}</p>
        </div>
      </header>
      {state && (state.job ? <JobProgress key={state.job.id} job={state.job} /> : <Chooser />)}
    </main>
  );
}

// A dropped file would otherwise replace this page.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());
mount(<BatchPage />, 'exportTabs');
