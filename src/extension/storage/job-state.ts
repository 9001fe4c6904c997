// Session storage outlives the service worker, and tells the batch page of each change.
import browser from 'webextension-polyfill';
import { JOB_VERSION, type Job } from './job.ts';

export async function loadJob(): Promise<Job | undefined> {
  const { job } = (await browser.storage.session.get('job')) as { job?: Job };
  return job?.version === JOB_VERSION ? job : undefined;
}

export async function replaceJob(job: Job | undefined): Promise<void> {
  const { session } = browser.storage;
  await navigator.locks.request('job', () => (job ? session.set({ job }) : session.remove('job')));
}

/** Lets `edit` change the job, if there is one, with no other writer in between. */
export async function editJob<Value>(edit: (job: Job) => Value): Promise<Value | undefined> {
  return navigator.locks.request('job', async () => {
    const job = await loadJob();
    if (!job) return undefined;
    const value = edit(job);
    await browser.storage.session.set({ job });
    return value;
  });
}
