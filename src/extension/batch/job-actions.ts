import browser from 'webextension-polyfill';
import { background } from '../background/client.ts';
import { causeOf, Failure } from '../failure.ts';
import { failedItems, type Item, isPending, JOB_VERSION, type Job, labelsOf } from '../storage/job.ts';
import { clearJobFiles, jobFiles } from '../storage/job-files.ts';
import { editJob, loadJob, replaceJob } from '../storage/job-state.ts';
import { loadSettings, outputOf } from '../storage/settings.ts';
import { originPattern } from '../tab/access.ts';
import { stopCollecting } from '../tab/connect.ts';
import type { OpenTab } from './open-tabs.ts';

export const originsOf = (pages: { url: string }[]) => [
  ...new Set(pages.flatMap(({ url }) => originPattern(url) ?? [])),
];

/** Must be the first thing a click does. Whatever the answer, the export goes on with the tabs it can read. */
async function askForSites(pages: { url: string }[]): Promise<void> {
  const origins = originsOf(pages);
  // Local files are governed by a switch on the browser's extensions page; while it is off, asking for them throws.
  const ask = (wanted: string[]) =>
    wanted.length > 0 ? browser.permissions.request({ origins: wanted }) : Promise.resolve(true);
  await ask(origins).catch(() => ask(origins.filter((origin) => !origin.startsWith('file:'))));
}

/** The browser keeps only a reference to a chosen file, which fails once the file changes. */
async function storeFile(jobId: string, index: number, file: File): Promise<Item> {
  const item = { index, title: file.name, url: '' };
  try {
    // A deleted file passes for an empty one until it is read.
    if (file.size === 0) await file.arrayBuffer();
    await jobFiles(jobId).dropped.set(index, file);
    return { ...item, progress: { state: 'waiting' } };
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return { ...item, progress: { state: 'failed', cause: causeOf(isFull ? error : new Failure('fileChanged')) } };
  }
}

export async function startJob(
  tabs: OpenTab[],
  files: File[],
  choices: Pick<Job, 'format' | 'dropSimilar'>,
): Promise<void> {
  await askForSites(tabs);
  const settings = await loadSettings();
  const id = crypto.randomUUID();
  await clearJobFiles();
  const items = [
    ...tabs.map((tab, index): Item => ({ index, tabId: tab.id, ...labelsOf(tab), progress: { state: 'waiting' } })),
    ...(await Promise.all(files.map((file, at) => storeFile(id, tabs.length + at, file)))),
  ];
  const { tokenizer, collects } = settings;
  await replaceJob({
    version: JOB_VERSION,
    id,
    ...choices,
    output: outputOf(settings),
    tokenizer,
    collects,
    items,
    deliveryDue: true,
  });
  await background.runBatch();
}

/** Adds files to a job that has begun or ended. One that failed under the same name gives up its place. */
export async function addFiles(files: File[]): Promise<void> {
  await navigator.locks.request('adding files', async () => {
    for (const file of files) {
      const job = await loadJob();
      if (!job) return;
      const failed = failedItems(job).find(({ tabId, title }) => tabId === undefined && title === file.name);
      const item = await storeFile(job.id, failed?.index ?? job.items.length, file);
      await editJob((current) => {
        if (current.id === job.id) current.items[item.index] = item;
      });
    }
    await editJob((job) => Object.assign(job, { deliveryDue: true }));
  });
  await background.runBatch();
}

export async function cancelJob(): Promise<void> {
  await editJob((job) => {
    job.deliveryDue = false;
    for (const item of job.items.filter(isPending)) {
      // Only a tab that is being collected has anything to stop.
      if (item.progress.state === 'working' && item.tabId !== undefined) stopCollecting(item.tabId).catch(() => {});
      item.progress = { state: 'failed', cause: { code: 'cancelled', detail: '' } };
    }
  });
}

/** Nothing was stored of a file that had changed. */
export const retriableItems = (job: Job) =>
  job.items.filter(({ progress }) => progress.state === 'failed' && progress.cause.code !== 'fileChanged');

export async function retryFailures(shown: Job): Promise<void> {
  await askForSites(failedItems(shown));
  await editJob((job) => {
    job.deliveryDue = true;
    for (const item of retriableItems(job)) item.progress = { state: 'waiting' };
  });
  await background.runBatch();
}

export async function discardJob(): Promise<void> {
  await clearJobFiles();
  await replaceJob(undefined);
}
