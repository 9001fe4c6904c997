import { Tinypool } from 'tinypool';
import type { Settings } from './arguments.ts';
import { createTasks, type Tasks } from './tasks.ts';

/** Runs the tasks in worker threads, or in this one for a single job. */
export function startPool(settings: Settings, jobs: number): Tasks & { close(): Promise<void> } {
  // Made here in any case, so that wrong settings fail before a thread starts.
  const local = createTasks(settings);
  if (jobs === 1) return { ...local, close: async () => {} };
  const pool = new Tinypool({
    // The build puts the worker beside the command.
    filename: import.meta.resolve('./worker.js'),
    minThreads: jobs,
    maxThreads: jobs,
    workerData: settings,
  });
  return {
    read: (raw) => pool.run(raw, { name: 'read' }),
    write: (page) => pool.run(page, { name: 'write' }),
    readFetched: (job) => pool.run(job, { name: 'readFetched' }),
    close: () => pool.destroy(),
  };
}
