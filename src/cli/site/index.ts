// Fetches the web addresses of a command, and then writes their pages as it would any files.
import { serialize as toBytes } from 'node:v8';
import { version } from '../../../package.json';
import { serialize } from '../../document/serialize/index.ts';
import { cleanUrl } from '../../document/url.ts';
import type { Entry } from '../../site/contents.ts';
import { Crawl } from '../../site/crawl.ts';
import { AGENT, type Get } from '../../site/guest.ts';
import { joinThread, llmsTxt, missingList } from '../../site/output.ts';
import { pathsOf, relativeLink, relink } from '../../site/paths.ts';
import { LIMITS, type Plan } from '../../site/plan.ts';
import { describeProblem } from '../../site/problem.ts';
import type { SiteDocument } from '../../site/read.ts';
import type { Command } from '../arguments.ts';
import { createFilters } from '../filters/index.ts';
import type { Source } from '../input/files.ts';
import { EXTENSIONS } from '../output/folder.ts';
import type { Output } from '../output/index.ts';
import { print, type Report } from '../report.ts';
import { run } from '../run.ts';
import type { Tasks } from '../tasks.ts';
import { openStore } from './store.ts';

const headers = { 'user-agent': `${AGENT}/${version}`, accept: 'text/html, */*;q=0.8' };
const get: Get = (url, signal) => fetch(url, { redirect: 'manual', headers, signal });

const reasonOf = ({ problem }: Entry) => (problem ? describeProblem(problem) : 'A limit was reached before it.');
const named = (outputName: string): Source => ({ path: outputName, relative: outputName, size: 0, outputName });

export async function runSite(plan: Plan, command: Command, tasks: Tasks, output: Output, report: Report) {
  const { settings, out, maxPages } = command;
  const hasFiles = out !== undefined && settings.format === 'markdown';
  const hasIndex = hasFiles && plan.kind === 'site';
  const browser = plan.rendersAll
    ? await (await import('./render.ts')).startBrowser({ ...settings.output, scope: settings.reading.scope })
    : undefined;
  const store = openStore(plan, settings, out);
  const { entries } = store;
  const filters = createFilters(settings.filters);
  const countOf = (state: Entry['state']) => entries.filter((entry) => entry.state === state).length;
  if (countOf('done') > 0) report.note(`resuming after ${countOf('done')} pages`);

  const crawl = new Crawl(plan, entries, {
    get,
    render: browser?.render,
    read: (request) => tasks.readFetched({ request, countsTokens: hasIndex }),
    isBlocked: (url) => Boolean(filters.byUrl(url)),
    saveDocument: store.saveDocument,
    saveEntries(changed) {
      report.progress(() => `read ${countOf('done')} pages, with ${countOf('waiting')} to go`);
      return store.saveEntries(changed, plan);
    },
  });
  crawl.retryFailures();
  const limits = { ...LIMITS, pages: maxPages ?? LIMITS.pages };
  const limit = await crawl.run(new AbortController().signal, limits).finally(() => browser?.close());

  const ordered = crawl.contents.inOrder();
  for (const entry of ordered) {
    const name = cleanUrl(entry.url);
    if (entry.state === 'failed') report.failed(name, reasonOf(entry));
    if (entry.state === 'omitted') report.leftOut(name, `${entry.problem?.code}`, `: ${reasonOf(entry)}`);
  }
  if (limit) {
    const message = `The limit of ${limit.most} ${limit.of} was reached, with ${countOf('waiting')} known pages to go.`;
    if (maxPages && limit.of === 'pages') print(message);
    else report.failed('the rest', message);
  }

  const done = ordered.filter(({ state }) => state === 'done');
  const pages = plan.kind === 'thread' ? done.slice(0, 1) : done;
  const paths = pathsOf(pages, plan.scope);
  async function documentOf(page: Entry): Promise<SiteDocument | undefined> {
    if (plan.kind === 'thread') return joinThread(ordered, store.load, reasonOf);
    const document = await store.load(page.id);
    if (hasFiles) relink(document, page, crawl.contents, paths);
    return document;
  }
  const sources = new Map(
    pages.map((page): [Source, Entry] => {
      const name = cleanUrl(page.url);
      const load = async () => ({
        name,
        isRead: true,
        file: { url: page.url, bytes: toBytes(await documentOf(page)) },
      });
      return [{ ...named(paths.get(page.id) + EXTENSIONS[settings.format]), path: name, load }, page];
    }),
  );
  // The filters may leave some out.
  const written: Entry[] = [];
  const write: Output['write'] = (source, text) => {
    written.push(sources.get(source) as Entry);
    return output.write(source, text);
  };
  await run([...sources.keys()], settings, tasks, { ...output, write }, report);

  if (hasIndex && written.length > 0) {
    const full = named('llms-full.txt');
    for (const { id } of written) await output.write(full, serialize(await store.load(id), settings.output));
    const missing = missingList('Not exported', ordered, reasonOf);
    if (missing) await output.write(full, missing);
    await output.write(
      named('llms.txt'),
      llmsTxt(written, plan.scope, ({ id }) => relativeLink('', paths.get(id) ?? '')),
    );
    report.note(`${written.reduce((sum, { tokens = 0 }) => sum + tokens, 0)} tokens in all; llms.txt has each page's`);
  }
  store.remove();
}
