import { useEffect, useReducer } from 'preact/hooks';
import { cleanUrl } from '../../document/url.ts';
import type { Entry } from '../../site/contents.ts';
import type { ClipWarning } from '../clip.ts';
import { counted, describeWarning, t } from '../i18n.ts';
import { Button, Notice, useGradual } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { Formats } from './formats.tsx';
import { reasonOf } from './output.ts';
import type { Session } from './session.ts';

const REFRESH_MS = 500;
const ROWS = 100;
const ICONS = { waiting: 'wait', unticked: 'info', omitted: 'info', done: 'check', failed: 'close' } as const;

const wordWarning = (warning: NonNullable<Entry['warnings']>[number]) =>
  warning.code === 'unstyled' ? t('warning_unstyled', ...warning.values) : describeWarning(warning as ClipWarning);

function Row({ entry }: { entry: Entry }) {
  const { state, title, url, problem, warnings = [], tokens = 0 } = entry;
  const label = state === 'failed' || state === 'waiting' ? t(`state_${state}`) : t('siteOmitted');
  return (
    <li class={`page row ${state}`}>
      <Icon name={ICONS[state]} />
      <div class="grow">
        <p class="clipped">{title}</p>
        <p class="muted small clipped">{cleanUrl(url)}</p>
        {problem && <p class={`small ${state === 'failed' ? 'cause' : 'muted'}`}>{reasonOf(entry)}</p>}
        <p class="caveat small">{warnings.map(wordWarning).join(' ')}</p>
      </div>
      <span class={`badge number ${state === 'done' ? 'good' : state === 'failed' ? 'bad' : ''}`}>
        {state === 'done' ? counted('tokens', tokens) : label}
      </span>
    </li>
  );
}

function Rows({ entries }: { entries: Entry[] }) {
  const [limit, more] = useGradual(entries.length, ROWS);
  if (entries.length === 0) return null;
  return (
    <ul class="items card list">
      {entries.slice(0, limit).map((entry) => (
        <Row key={entry.id} entry={entry} />
      ))}
      {more && <li>{more}</li>}
    </ul>
  );
}

interface Props {
  session: Session;
  status: string | undefined;
  onResume(retries: boolean): void;
  onDeliver(): void;
  onDiscard(): void;
}

export function Progress({ session, status, onResume, onDeliver, onDiscard }: Props) {
  const { job, crawl, limit } = session;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const isRunning = job.phase !== 'ended';
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  const entries = crawl.contents.inOrder();
  const { done = [], failed = [], waiting = [], omitted = [] } = Object.groupBy(entries, ({ state }) => state);
  const total = done.length + failed.length + waiting.length;
  const tokens = done.reduce((sum, entry) => sum + (entry.tokens ?? 0), 0);
  const isCopied = job.format === 'clipboard';
  return (
    <>
      <section class="summary card stack">
        <div class="row wrap">
          <h2 class="grow" aria-live="polite">
            {job.phase === 'finding'
              ? t('siteFinding')
              : t(isRunning ? 'exporting' : 'exportedCount', done.length, total)}
            {failed.length > 0 && <span class="cause"> · {t('failedCount', failed.length)}</span>}
          </h2>
          <strong class="number" title={job.tokenizer}>
            {t('totalTokens', tokens)}
          </strong>
        </div>
        <progress value={total - waiting.length} max={total} aria-label={t('progress')} />
        <div class="row wrap">
          {isRunning ? (
            <Button onClick={() => session.stop()}>{t('stop')}</Button>
          ) : (
            <>
              <Button
                look="primary"
                icon={isCopied ? 'copy' : 'download'}
                disabled={done.length === 0}
                onClick={onDeliver}
              >
                {t(isCopied ? 'copy' : 'download')}
              </Button>
              {waiting.length > 0 && <Button onClick={() => onResume(false)}>{t('siteResume')}</Button>}
              {failed.length > 0 && <Button onClick={() => onResume(true)}>{t('retryFailed')}</Button>}
              <Button onClick={onDiscard}>{t('newExport')}</Button>
            </>
          )}
          <p class="delivery grow muted" role="status">
            {isRunning ? t('siteKeepOpen') : status}
          </p>
        </div>
      </section>
      {limit && <Notice tone="warn">{t(`siteLimit_${limit.of}`, limit.most)}</Notice>}
      <Formats job={job} onChange={refresh} />
      <Rows entries={[...failed, ...omitted.filter(({ problem }) => problem?.code !== 'duplicate')]} />
      <Rows entries={entries.filter(({ state }) => state === 'done' || state === 'waiting')} />
      <Rows entries={omitted.filter(({ problem }) => problem?.code === 'duplicate')} />
    </>
  );
}
