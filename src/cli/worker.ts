import { workerData } from 'node:worker_threads';
import { createTasks } from './tasks.ts';

// The pool puts data of its own first.
const [, settings] = workerData;

export const { read, write, readFetched } = createTasks(settings);
