// A site's export is kept in IndexedDB, a record for each page, so that it outlives the browser and no write grows with it.
import { clear, createStore, get, promisifyRequest, set, setMany } from 'idb-keyval';
import type { OutputOptions } from '../../document/options.ts';
import type { Entry } from '../../site/contents.ts';
import type { Plan } from '../../site/plan.ts';
import type { SiteDocument } from '../../site/read.ts';
import type { EncodingName } from '../../tokens/encodings.ts';
import type { Format } from '../storage/job.ts';

export const SITE_JOB_VERSION = 1;

export type SiteFormat = Format | 'llms';

export interface SiteJob {
  version: typeof SITE_JOB_VERSION;
  plan: Plan;
  phase: 'finding' | 'choosing' | 'reading' | 'ended';
  format: SiteFormat;
  output: OutputOptions;
  tokenizer: EncodingName;
  collects: boolean;
}

const store = createStore('feedmark-site-v1', 'records');

export const saveJob = (job: SiteJob, changed: Entry[]) =>
  setMany([['job', job], ...changed.map((entry): [IDBValidKey, Entry] => [['entry', entry.id], entry])], store);

export async function loadJob(): Promise<{ job: SiteJob; entries: Entry[] } | undefined> {
  const job = await get<SiteJob>('job', store);
  if (job?.version !== SITE_JOB_VERSION) return undefined;
  const range = IDBKeyRange.bound(['entry', 0], ['entry', Infinity]);
  const entries = await store('readonly', (records) => promisifyRequest<Entry[]>(records.getAll(range)));
  return { job, entries };
}

/** As JSON, which the browser stores several times faster than a tree of small objects. */
export const saveDocument = (id: number, document: SiteDocument) =>
  set(['document', id], JSON.stringify(document), store);

export async function loadDocument(id: number): Promise<SiteDocument> {
  const json = await get<string>(['document', id], store);
  if (json === undefined) throw new Error(`The stored text of page ${id + 1} is gone.`);
  return JSON.parse(json);
}

export const clearJob = () => clear(store);
