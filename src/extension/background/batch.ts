// Runs a batch export. All its state is stored, so a restarted service worker carries on where the last one stopped.
import { causeOf } from '../failure.ts';
import { openBatchPage } from '../screens.ts';
import { type Item, isPending, type Job } from '../storage/job.ts';
import { editJob, loadJob } from '../storage/job-state.ts';
import { exportItem } from './batch-item.ts';

const LANES = 4;

let busyLanes = 0;

/** Items that were being worked on when the last service worker stopped go back in the queue. */
const recovered = editJob(({ items }) => {
  for (const item of items) if (item.progress.state === 'working') item.progress = { state: 'waiting' };
});

function claimItem(job: Job): { job: Job; item: Item } | undefined {
  const item = job.items.find(({ progress }) => progress.state === 'waiting');
  if (item) item.progress = { state: 'working' };
  return item && { job, item };
}

async function runLane(): Promise<void> {
  for (let claim = await editJob(claimItem); claim; claim = await editJob(claimItem)) {
    const { job, item } = claim;
    const ended = await exportItem(job, item).catch(
      (error): Item => ({ ...item, progress: { state: 'failed', cause: causeOf(error) } }),
    );
    const wasLast = await editJob(({ id, items }) => {
      const current = id === job.id ? items[item.index] : undefined;
      // The user may have cancelled in the meantime.
      if (current?.progress.state !== 'working') return false;
      Object.assign(current, ended, { tabId: current.tabId });
      return !items.some(isPending);
    });
    // The page hands the output over, so it comes back if the user closed it.
    if (wasLast) await openBatchPage({ active: false });
  }
}

/** Starts work on whatever is waiting. It is safe to call at any time. */
export async function runBatch(): Promise<void> {
  await recovered;
  if (!(await loadJob())?.items.some(({ progress }) => progress.state === 'waiting')) return;
  for (; busyLanes < LANES; busyLanes++) void runLane().finally(() => busyLanes--);
}

/** Discarding a tab gives it a new id. */
export function followReplacedTab(newId: number, oldId: number): void {
  void editJob(({ items }) => {
    for (const item of items) if (item.tabId === oldId) item.tabId = newId;
  });
}
