import { useEffect, useState } from 'preact/hooks';
import type { Repeat } from '../../rag/duplicates/index.ts';
import { background } from '../background/client.ts';
import { counted, describeCause, describeWarning, t } from '../i18n.ts';
import { doneItems, failedItems, type Item, isPending, type Job } from '../storage/job.ts';
import { editJob } from '../storage/job-state.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useFileDrop } from './file-zone.tsx';
import { addFiles, cancelJob, discardJob, retriableItems, retryFailures } from './job-actions.ts';
import { deliver } from './output.ts';
import { RepeatReport } from './repeat-report.tsx';

const WAKE_INTERVAL_MS = 1000;
const ICONS = { waiting: 'wait', working: 'wait', done: 'check', failed: 'close' } as const;

function Row({ item: { title, url, progress } }: { item: Item }) {
  return (
    <li class={`page row ${progress.state}`}>
      <Icon name={ICONS[progress.state]} />
      <div class="grow">
        <p class="clipped">{title}</p>
        <p class="muted small clipped">{url}</p>
        {progress.state === 'failed' && <p class="cause small">{describeCause(progress.cause)}</p>}
        {progress.state === 'done' && <p class="caveat small">{progress.warnings.map(describeWarning).join(' ')}</p>}
      </div>
      <span class={`badge number ${{ done: 'good', failed: 'bad', waiting: '', working: '' }[progress.state]}`}>
        {progress.state === 'done' ? counted('tokens', progress.tokens) : t(`state_${progress.state}`)}
      </span>
    </li>
  );
}

/** True for one caller only, however many batch pages are open. */
function claimDelivery(job: Job): boolean {
  const isDue = job.deliveryDue && !job.items.some(isPending);
  if (isDue) job.deliveryDue = false;
  return isDue;
}

export function JobProgress({ job }: { job: Job }) {
  const [announcement, announce] = useAnnouncer();
  const [repeats, setRepeats] = useState<Repeat[]>();
  const { notice } = useFileDrop((files) => announce(() => addFiles(files)));
  const [done, failed] = [doneItems(job).length, failedItems(job).length];
  const isRunning = job.items.some(isPending);
  const tokens = job.items.reduce((sum, { progress }) => sum + (progress.state === 'done' ? progress.tokens : 0), 0);

  const handOver = () =>
    announce(async () => {
      const delivery = await deliver(job);
      setRepeats(delivery.repeats);
      return delivery.message;
    });

  // A message restarts the service worker if the browser has stopped it. One that is cut off is simply sent again.
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => background.runBatch().catch(() => {}), WAKE_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  useEffect(() => {
    if (isRunning || !job.deliveryDue) return;
    void editJob(claimDelivery).then((isOurs) => (isOurs && done > 0 ? handOver() : undefined));
  }, [isRunning, job.deliveryDue]);

  return (
    <>
      <section class="summary card stack">
        <div class="row wrap">
          <h2 class="grow" aria-live="polite">
            {t(isRunning ? 'exporting' : 'exportedCount', done, job.items.length)}
            {failed > 0 && <span class="cause"> · {t('failedCount', failed)}</span>}
          </h2>
          <strong class="number" title={job.tokenizer}>
            {t('totalTokens', tokens)}
          </strong>
        </div>
        <progress value={done + failed} max={job.items.length} aria-label={t('progress')} />
        <div class="row wrap">
          {isRunning ? (
            <Button onClick={cancelJob}>{t('cancel')}</Button>
          ) : (
            <>
              <Button
                look="primary"
                icon={job.format === 'clipboard' ? 'copy' : 'download'}
                disabled={done === 0}
                onClick={handOver}
              >
                {t(job.format === 'clipboard' ? 'copy' : 'download')}
              </Button>
              {retriableItems(job).length > 0 && (
                <Button onClick={() => announce(() => retryFailures(job))}>{t('retryFailed')}</Button>
              )}
              <Button onClick={discardJob}>{t('newExport')}</Button>
            </>
          )}
          <p class="delivery grow muted" role="status">
            {!announcement?.failed && announcement?.text}
          </p>
        </div>
      </section>
      {announcement?.failed && <Notice tone="bad">{announcement.text}</Notice>}
      {notice}
      {repeats && <RepeatReport repeats={repeats} />}
      <ul class="items card list">
        {job.items.map((item) => (
          <Row key={item.index} item={item} />
        ))}
      </ul>
    </>
  );
}
