import browser from 'webextension-polyfill';
import { background } from '../background/client.ts';
import { type Format, failedItems, type Item, isPending, JOB_VERSION, type Job } from '../storage/job.ts';
import { clearJobFiles, jobFiles } from '../storage/job-files.ts';
import { editJob, replaceJob } from '../storage/job-state.ts';
import { loadSettings, outputOf } from '../storage/settings.ts';
import { originPattern } from '../tab/access.ts';
import type { OpenTab } from './open-tabs.ts';

/** A `data:` URL can be megabytes long, and the whole job must fit in session storage. */
const LONGEST_LABEL = 2000;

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

export async function startJob(tabs: OpenTab[], files: File[], format: Format): Promise<void> {
  await askForSites(tabs);
  const settings = await loadSettings();
  const id = crypto.randomUUID();
  await clearJobFiles();
  await Promise.all(files.map((file, at) => jobFiles(id).dropped.set(tabs.length + at, file)));
  const items = [
    ...tabs.map(({ id: tabId, title, url }) => ({
      tabId,
      title: title.slice(0, LONGEST_LABEL),
      url: url.slice(0, LONGEST_LABEL),
    })),
    ...files.map(({ name }) => ({ title: name, url: '' })),
  ].map((source, index): Item => ({ ...source, index, progress: { state: 'waiting' } }));
  const { tokenizer } = settings;
  await replaceJob({
    version: JOB_VERSION,
    id,
    format,
    output: outputOf(settings),
    tokenizer,
    items,
    deliveryDue: true,
  });
  await background.runBatch();
}

export async function cancelJob(): Promise<void> {
  await editJob((job) => {
    job.deliveryDue = false;
    for (const item of job.items.filter(isPending)) {
      item.progress = { state: 'failed', cause: { code: 'cancelled', detail: '' } };
    }
  });
}

export async function retryFailures(shown: Job): Promise<void> {
  await askForSites(failedItems(shown));
  await editJob((job) => {
    job.deliveryDue = true;
    for (const item of failedItems(job)) item.progress = { state: 'waiting' };
  });
  await background.runBatch();
}

export async function discardJob(): Promise<void> {
  await clearJobFiles();
  await replaceJob(undefined);
}
