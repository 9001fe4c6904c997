// Runs a site's export in its screen, which unlike the service worker may take as long as it needs.
import type { Entry } from '../../site/contents.ts';
import { Crawl, type Limit } from '../../site/crawl.ts';
import type { Plan } from '../../site/plan.ts';
import { SiteError } from '../../site/problem.ts';
import type { ReadReply, ReadRequest } from '../../site/read.ts';
import { causeOf } from '../failure.ts';
import { describeCause } from '../i18n.ts';
import { rulesFor } from '../storage/rules.ts';
import { loadSettings, outputOf } from '../storage/settings.ts';
import { clearJob, SITE_JOB_VERSION, type SiteFormat, type SiteJob, saveDocument, saveJob } from './job.ts';
import { get } from './network.ts';
import { pool, releaseWorkers } from './pool.ts';
import { renderInTab } from './render.ts';

async function read(request: ReadRequest, { output, tokenizer }: SiteJob): Promise<ReadReply> {
  const { root, keep, drop } = await rulesFor('file' in request ? request.file.url : request.drawn.url);
  try {
    return JSON.parse(
      await pool.read({ request, settings: { options: { ...output, root, keep, drop }, tokenizer, canRender: true } }),
    );
  } catch (error) {
    throw new SiteError('unreadable', describeCause(causeOf(error)));
  }
}

export class Session {
  readonly crawl: Crawl;
  limit: Limit | undefined;
  #stop: AbortController | undefined;

  constructor(
    readonly job: SiteJob,
    entries: Entry[],
  ) {
    this.crawl = new Crawl(job.plan, entries, {
      get,
      read: (request) => read(request, job),
      render: renderInTab(job),
      saveDocument,
      saveEntries: (changed) => saveJob(job, changed),
    });
  }

  static async create(plan: Plan, format: SiteFormat): Promise<Session> {
    const settings = await loadSettings();
    const { tokenizer, collects } = settings;
    await clearJob();
    const phase = plan.kind === 'site' ? 'finding' : 'reading';
    return new Session(
      { version: SITE_JOB_VERSION, plan, phase, format, output: outputOf(settings), tokenizer, collects },
      [],
    );
  }

  /** Does the work of the job's phase. True if it read all that there was. */
  async proceed(): Promise<boolean> {
    const { job, crawl } = this;
    const isFinding = job.phase === 'finding';
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.limit = undefined;
    try {
      await crawl.save();
      if (isFinding) await crawl.survey(signal);
      else this.limit = await crawl.run(signal);
    } finally {
      job.phase = isFinding && !signal.aborted && crawl.contents.entries.length > 1 ? 'choosing' : 'ended';
      releaseWorkers();
    }
    await crawl.save();
    return job.phase === 'ended' && !signal.aborted && !this.limit;
  }

  /** Puts the job back to work, on its failures too if `retries`. */
  reopen(retries: boolean): void {
    if (retries) this.crawl.retryFailures();
    const { entries } = this.crawl.contents;
    const isUnsurveyed = entries[0]?.state === 'waiting' && !entries.some(({ state }) => state === 'done');
    this.job.phase = this.job.plan.kind === 'site' && isUnsurveyed ? 'finding' : 'reading';
  }

  stop(): void {
    this.#stop?.abort();
  }
}
