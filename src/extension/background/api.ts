import { runBatch } from './batch.ts';
import { copyForPopup } from './toolbar.ts';

/** What the screens ask of the service worker, so that it gets done even if they close. */
export const api = { copyForPopup, runBatch };

export type BackgroundApi = typeof api;
