import { toJsonl } from '../rag/chunk/index.ts';
import { Batch } from '../rag/duplicates/batch.ts';
import type { Settings } from './arguments.ts';
import { documentsOf, type Passed, type RawDocument } from './input/documents.ts';
import type { Source } from './input/files.ts';
import type { Output } from './output/index.ts';
import { askPassword, canAsk } from './password.ts';
import { print, type Report } from './report.ts';
import type { Page, Read, Tasks } from './tasks.ts';

/** Documents in memory at once. Fixed, so that the output does not depend on the number of threads. */
const WINDOW = { documents: 64, bytes: 16 * 1024 * 1024 };

type Failure = { error: unknown };

interface Job {
  source: Source;
  raw: RawDocument | Passed;
  read: Promise<Read | Failure>;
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

  /** Asks for a file's password until it fits, or none is given. */
  async function unlocked({ raw, read }: Job): Promise<Read | Failure> {
    let result = await read;
    while ('locked' in result && 'file' in raw && !raw.isCrawled && canAsk()) {
      print(`${raw.name}: ${result.locked}`);
      const password = await askPassword();
      if (!password) break;
      result = await tasks.read({ ...raw, password }).catch(failure);
    }
    return result;
  }

  async function pagesOf(jobs: Job[]): Promise<Map<Job, Page>> {
    const pages = new Map<Job, Page>();
    for (const job of jobs) {
      const { name } = job.raw;
      const result = await unlocked(job);
      if ('error' in result) report.failed(name, result.error);
      else if ('locked' in result)
        report.failed(name, `${result.locked} Give it with --password or FEEDMARK_PASSWORD.`);
      else if ('leftOut' in result) report.leftOut(name, result.leftOut);
      else report.faults(name, result.faults);
      if (!('tree' in result)) continue;
      report.read(name, result);
      pages.set(job, result);
    }
    const compared = [...pages].flatMap(([job, page]) => (page.batch ? [{ ...page, ...page.batch, job }] : []));
    const kept = new Map(batch.distinctPages(compared).map(({ job, ...page }) => [job, page]));
    return new Map(
      [...pages].flatMap(([job, page]) => (page.batch && !kept.has(job) ? [] : [[job, kept.get(job) ?? page]])),
    );
  }

  async function flush(): Promise<void> {
    const pages = await pagesOf(window);
    [window, bytes] = [[], 0];
    const writing = Array.from(pages, ([job, page]) => ({ job, page, result: tasks.write(page).catch(failure) }));
    for (const { job, page, result } of writing) {
      const written = await result;
      if ('error' in written) {
        report.failed(job.raw.name, written.error);
        continue;
      }
      report.faults(`${job.raw.name} (output)`, written.faults);
      const chunks = written.compared ? batch.distinctChunks(page.source, written.compared) : written.chunks;
      await output.write(job.source, written.text || toJsonl(chunks));
      report.written(job.source.path, chunks.length);
    }
  }

  for (const source of sources) {
    for await (const raw of documentsOf(source)) {
      const size = 'file' in raw ? raw.file.bytes.length : 0;
      // A large document is alone in its window, as the limits allow it most of the heap.
      if (window.length >= WINDOW.documents || bytes + size > WINDOW.bytes) await flush();
      window.push({ source, raw, read: 'file' in raw ? tasks.read(raw).catch(failure) : Promise.resolve(raw) });
      bytes += size;
    }
  }
  await flush();
}

function failure(error: unknown): Failure {
  return { error };
}
