import { toJsonl } from '../../rag/chunk/index.ts';
import { chunkBatch } from '../../rag/duplicates/index.ts';
import { loadCounter } from '../../tokens/counter.ts';
import { doneItems, type Job } from '../storage/job.ts';
import { jobFiles } from '../storage/job-files.ts';

/** Leaves the JSONL in the job's files, from where it is saved. */
export async function chunkJob(job: Job) {
  const files = jobFiles(job.id);
  const documents = [];
  for (const { index, title } of doneItems(job)) documents.push({ ...(await files.document.get(index)), file: title });
  const { output, dropSimilar } = job;
  const { chunks, repeats } = chunkBatch(documents, { count: await loadCounter(job.tokenizer), output, dropSimilar });
  await files.chunks.set(0, new Blob([toJsonl(chunks)]));
  return { chunks: chunks.length, repeats };
}
