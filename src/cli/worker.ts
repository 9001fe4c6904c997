import { workerData } from 'tinypool';
import { createTasks } from './tasks.ts';

export const { read, write } = createTasks(workerData);
