// Work that would freeze a screen. The offscreen document shares its thread with the popup and the panel.
import { type OutputOptions, resolveOutput } from '../../document/options.ts';
import type { FeedDocument } from '../../document/tree.ts';
import { fitBudget } from '../../rag/budget.ts';
import { chunk, toJsonl } from '../../rag/chunk/index.ts';
import { chunkBatch } from '../../rag/duplicates/index.ts';
import { loadCounter } from '../../tokens/counter.ts';
import type { EncodingName } from '../../tokens/encodings.ts';
import { Failure } from '../failure.ts';
import { answer } from '../rpc.ts';
import { doneItems, type Job } from '../storage/job.ts';
import { jobFiles } from '../storage/job-files.ts';
import { readDroppedFile, readTextTab } from './text-files.ts';

interface DocumentRequest {
  document: FeedDocument;
  output: OutputOptions;
  tokenizer: EncodingName;
}

const handlers = {
  readTextTab,
  readDroppedFile,

  async count({ texts, tokenizer }: { texts: string[]; tokenizer: EncodingName }) {
    const count = await loadCounter(tokenizer);
    return texts.map((text) => count(text));
  },

  async fit({ document, output, tokenizer, budget }: DocumentRequest & { budget: number }) {
    const fitted = fitBudget(document, resolveOutput(output), budget, await loadCounter(tokenizer));
    if (!fitted.markdown) throw new Failure('budget');
    return fitted;
  },

  async chunkPage({ document, output, tokenizer }: DocumentRequest) {
    return toJsonl(chunk(document, { count: await loadCounter(tokenizer), output }));
  },

  /** Leaves the JSONL in the job's files, since it may be too large for a message. */
  async chunkJob(job: Job) {
    const files = jobFiles(job.id);
    const documents = [];
    for (const { index, title } of doneItems(job))
      documents.push({ ...(await files.document.get(index)), file: title });
    const { chunks, repeats } = chunkBatch(documents, { count: await loadCounter(job.tokenizer), output: job.output });
    await files.chunks.set(0, new Blob([toJsonl(chunks)]));
    return { chunks: chunks.length, repeats };
  },
};

export type WorkerApi = typeof handlers;

addEventListener('message', async ({ data, ports: [caller] }) => caller?.postMessage(await answer(handlers, data)));
