import { toJsonl } from '../rag/chunk/index.ts';
import { Batch } from '../rag/duplicates/batch.ts';
import type { Settings } from './arguments.ts';
import { documentsOf } from './input/documents.ts';
import type { Source } from './input/files.ts';
import type { Output } from './output.ts';
import type { Report } from './report.ts';
import type { Page, Tasks } from './tasks.ts';

/** Documents in memory at once. Fixed, so that the output does not depend on the number of threads. */
const WINDOW = { documents: 64, bytes: 16 * 1024 * 1024 };

interface Job {
  source: Source;
  name: string;
  /** Whether its repeats are left out. */
  distinct: boolean;
  read: Promise<Awaited<ReturnType<Tasks['read']>> | { error: unknown }>;
}

/** Converts the sources in order, a window of documents at a time. */
export async function run(
  sources: Source[],
  settings: Settings,
  tasks: Tasks,
  output: Output,
  report: Report,
): Promise<void> {
  const batch = new Batch((repeat) => report.repeat(repeat), settings.dropSimilar);
  let window: Job[] = [];
  let bytes = 0;

  async function pagesOf(jobs: Job[]): Promise<Map<Job, Page>> {
    const pages = new Map<Job, Page>();
    for (const job of jobs) {
      const result = await job.read;
      if ('error' in result) report.failed(job.name, result.error);
      else if ('leftOut' in result) report.leftOut(job.name, result.leftOut);
      else report.faults(job.name, result.faults);
      if (!('tree' in result)) continue;
      report.read(job.name, result);
      pages.set(job, result);
    }
    const compared = [...pages].filter(([{ distinct }]) => distinct).map(([job, page]) => ({ ...page, job }));
    const kept = new Map(batch.distinctPages(compared).map(({ job, ...page }) => [job, page]));
    return new Map(
      [...pages].flatMap(([job, page]) => (job.distinct && !kept.has(job) ? [] : [[job, kept.get(job) ?? page]])),
    );
  }

  async function flush(): Promise<void> {
    const pages = await pagesOf(window);
    [window, bytes] = [[], 0];
    const writing = Array.from(pages, ([job, page]) => ({ job, page, result: tasks.write(page).catch(failure) }));
    for (const { job, page, result } of writing) {
      const written = await result;
      if ('error' in written) {
        report.failed(job.name, written.error);
        continue;
      }
      report.faults(`${job.name} (output)`, written.faults);
      const chunks = written.compared ? batch.distinctChunks(page.source, written.compared) : written.chunks;
      await output.write(job.source, written.text || toJsonl(chunks));
      report.written(chunks.length);
    }
  }

  for (const source of sources) {
    try {
      output.check(source);
    } catch (error) {
      report.failed(source.path, error);
      continue;
    }
    for await (const raw of documentsOf(source)) {
      const isDocument = 'bytes' in raw;
      const distinct =
        !settings.keepDuplicates &&
        (settings.dropSimilar || settings.format === 'jsonl' || (isDocument && raw.crawled === true));
      const read = isDocument ? tasks.read(raw).catch(failure) : Promise.resolve(raw);
      window.push({ source, name: raw.name, distinct, read });
      bytes += isDocument ? raw.bytes.length : 0;
      if (window.length >= WINDOW.documents || bytes >= WINDOW.bytes) await flush();
    }
  }
  await flush();
}

function failure(error: unknown): { error: unknown } {
  return { error };
}
