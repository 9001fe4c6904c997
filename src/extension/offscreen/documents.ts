// The worker's jobs other than counting.
import { type OutputOptions, resolveOutput } from '../../document/options.ts';
import type { FeedDocument } from '../../document/tree.ts';
import { fitBudget } from '../../rag/budget.ts';
import { chunk, toJsonl } from '../../rag/chunk/index.ts';
import { loadCounter } from '../../tokens/counter.ts';
import type { EncodingName } from '../../tokens/encodings.ts';
import { Failure } from '../failure.ts';

export { progressOfPdf, readDroppedFile, readPdf, readTextTab, stopPdf } from '../documents/read.ts';
export { chunkJob } from './chunk-job.ts';

interface DocumentRequest {
  document: FeedDocument;
  output: OutputOptions;
  tokenizer: EncodingName;
}

export async function fit({ document, output, tokenizer, budget }: DocumentRequest & { budget: number }) {
  const fitted = fitBudget(document, resolveOutput(output), budget, await loadCounter(tokenizer));
  if (!fitted.markdown) throw new Failure('budget');
  return fitted;
}

export async function chunkPage({ document, output, tokenizer }: DocumentRequest) {
  return toJsonl(chunk(document, { count: await loadCounter(tokenizer), output }));
}
