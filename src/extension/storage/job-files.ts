// A batch's pages go to IndexedDB as they finish, so memory does not grow with the number of tabs.
import { clear, createStore, get, set } from 'idb-keyval';
import type { FeedDocument } from '../../document/tree.ts';

const store = createStore('feedmark-batch-v1', 'files');

export function jobFiles(jobId: string) {
  const shelf = <Value>(kind: string) => ({
    set: (index: number, value: Value) => set([jobId, kind, index], value, store),
    async get(index: number): Promise<Value> {
      const value = await get<Value>([jobId, kind, index], store);
      if (value === undefined) throw new Error(`The stored ${kind} of item ${index + 1} is gone.`);
      return value;
    },
  });
  return {
    dropped: shelf<File>('file'),
    markdown: shelf<string>('Markdown'),
    document: shelf<FeedDocument>('tree'),
    chunks: shelf<Blob>('chunks'),
  };
}

export const clearJobFiles = () => clear(store);
