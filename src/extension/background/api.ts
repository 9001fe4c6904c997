import { runBatch } from './batch.ts';
import { copyPage } from './copy.ts';

/** What the screens ask of the service worker, so that it gets done even if they close. */
export const api = { copyPage, runBatch };

export type BackgroundApi = typeof api;
