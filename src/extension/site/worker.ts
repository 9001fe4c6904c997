// Converts and chunks a site's pages, off the thread of its screen.
import type { OutputOptions } from '../../document/options.ts';
import type { FeedDocument } from '../../document/tree.ts';
import { chunk, toJsonl } from '../../rag/chunk/index.ts';
import { type ReadRequest, type ReadSettings, readFetched } from '../../site/read.ts';
import { loadCounter } from '../../tokens/counter.ts';
import type { EncodingName } from '../../tokens/encodings.ts';
import { failureOf, host } from '../documents/clip-file.ts';
import { answer } from '../rpc.ts';

const handlers = {
  /** JSON crosses to the screen several times faster than a tree of small objects. */
  async read({ request, settings }: { request: ReadRequest; settings: ReadSettings }): Promise<string> {
    const reply = await readFetched(request, host, settings).catch((error) => Promise.reject(failureOf(error)));
    if ('document' in reply) reply.document.removed = [];
    return JSON.stringify(reply);
  },
  async chunk(given: { document: FeedDocument; output: OutputOptions; tokenizer: EncodingName }): Promise<Blob> {
    const count = await loadCounter(given.tokenizer);
    return new Blob([toJsonl(chunk(given.document, { count, output: given.output }))]);
  },
};

export type SiteWorkerApi = typeof handlers;

addEventListener('message', async ({ data }) => postMessage(await answer(handlers, data)));
