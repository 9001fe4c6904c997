// The state of a batch export.
import type { OutputOptions } from '../../document/options.ts';
import type { EncodingName } from '../../tokens/encodings.ts';
import type { ClipWarning } from '../clip.ts';
import type { Cause } from '../failure.ts';

export const JOB_VERSION = 1;
export const FORMATS = ['clipboard', 'markdown', 'zip', 'jsonl'] as const;
export type Format = (typeof FORMATS)[number];

export type Progress =
  | { state: 'waiting' | 'working' }
  | { state: 'done'; tokens: number; warnings: ClipWarning[] }
  | { state: 'failed'; cause: Cause };

export interface Item {
  index: number;
  title: string;
  /** Empty for a dropped file. */
  url: string;
  /** Absent for a dropped file. */
  tabId?: number | undefined;
  progress: Progress;
}

export interface Job {
  version: typeof JOB_VERSION;
  id: string;
  format: Format;
  output: OutputOptions;
  tokenizer: EncodingName;
  collects: boolean;
  /** Chunks leave out near-duplicates and templates too. */
  dropSimilar: boolean;
  items: Item[];
  /** The output is to be handed over, unasked, as soon as the last item ends. */
  deliveryDue: boolean;
}

/** A `data:` URL can be megabytes long, and the whole job must fit in session storage. */
export const LONGEST_LABEL = 2000;

export const labelsOf = ({ title, url }: Pick<Item, 'title' | 'url'>) => ({
  title: title.slice(0, LONGEST_LABEL),
  url: url.slice(0, LONGEST_LABEL),
});

export const isPending = ({ progress }: Item) => progress.state === 'waiting' || progress.state === 'working';
export const doneItems = ({ items }: Job) => items.filter(({ progress }) => progress.state === 'done');
export const failedItems = ({ items }: Job) => items.filter(({ progress }) => progress.state === 'failed');
