// Compares FeedMark with its peers on the regression pages, or on a corpus. See docs/benchmarks.md.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { type CountTokens, loadCounter } from '../src/tokens/counter.ts';
import type { EncodingName } from '../src/tokens/encodings.ts';
import { type Engine, launchEngine } from '../tests/support/engine.ts';
import { type LabelledPage, readCorpus } from '../train/corpus.ts';
import { wordsIn } from '../train/labels.ts';
import { reportClicks } from './click.ts';
import { type Converter, ENGINES, type EngineName, type Run, runCold } from './engines.ts';
import { readFixtures, type Structure } from './fixtures.ts';
import { overlap, read } from './reading.ts';
import { type Score, summarize } from './report.ts';
import { checkStructure } from './structure.ts';

type Sample = Pick<LabelledPage, 'name' | 'url' | 'mustKeep' | 'mustDrop'> & {
  mainText?: string | undefined;
  structure?: Structure;
  html(): Buffer | string;
};

/** A tab grows with every page that it has shown, and so do its timings. */
const PAGES_PER_BROWSER = 100;

function samplesIn(folder: string | undefined): Sample[] {
  if (folder === undefined) {
    return readFixtures().map(({ name, url, html, facts, noise, ...structure }) => ({
      name,
      url,
      mustKeep: facts,
      mustDrop: noise,
      structure,
      html: () => html,
    }));
  }
  if (existsSync(join(folder, 'ground-truth'))) return readCorpus(folder);
  throw new Error(`${folder} is not a corpus: it needs ground-truth/ID.json and html/ID.html.gz.`);
}

/** Runs each engine on the page, which is loaded again after an engine changed it or failed. */
async function runAll(browser: Engine, sample: Sample, engines: Map<string, Converter>): Promise<Map<string, Run>> {
  const runs = new Map<string, Run>();
  const load = async () => {
    const page = await browser.open(sample.html().toString(), sample.url);
    return page.context().newCDPSession(page);
  };
  let session: Awaited<ReturnType<typeof load>> | undefined;
  for (const [name, converter] of engines) {
    try {
      session ??= await load();
      runs.set(name, await runCold(session, converter));
    } catch (error) {
      console.warn(`${name} failed on ${sample.name}: ${String(error).split('\n')[0]}`);
    }
    if (runs.get(name)?.changedPage !== false) session = undefined;
  }
  return runs;
}

/** A failed run scores as empty output. */
function score(sample: Sample, run: Run | undefined, count: CountTokens): Score {
  const markdown = run?.markdown ?? '';
  const { tree, words, has } = read(markdown, sample.url);
  return {
    facts: sample.mustKeep.map(has),
    noise: sample.mustDrop.map(has),
    structure: sample.structure ? checkStructure(tree, sample.structure).map((check) => check.holds) : [],
    ...(sample.mainText !== undefined && overlap(words, wordsIn(sample.mainText))),
    tokens: count(markdown),
    milliseconds: run?.milliseconds,
  };
}

async function loadEngines(names: string[]): Promise<Map<string, Converter>> {
  const engines = new Map<string, Converter>();
  for (const name of names) {
    if (!Object.hasOwn(ENGINES, name))
      throw new Error(`Unknown engine "${name}"; choose from ${Object.keys(ENGINES).join(', ')}.`);
    engines.set(name, await ENGINES[name as EngineName]());
  }
  return engines;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      engines: { type: 'string', default: Object.keys(ENGINES).join() },
      encoding: { type: 'string', default: 'o200k_base' },
      every: { type: 'string', default: '1' },
      out: { type: 'string' },
    },
  });
  if (!/^[1-9]\d*$/.test(values.every)) throw new Error('--every takes a whole number from 1 up.');
  const samples = samplesIn(positionals[0]).filter((_, index) => index % Number(values.every) === 0);
  const engines = await loadEngines(values.engines.split(','));
  const count = await loadCounter(values.encoding as EncodingName);
  const scores = new Map([...engines.keys()].map((name): [string, Score[]] => [name, []]));

  for (let start = 0; start < samples.length; start += PAGES_PER_BROWSER) {
    const browser = await launchEngine({ pageScripts: false });
    for (const sample of samples.slice(start, start + PAGES_PER_BROWSER)) {
      const runs = await runAll(browser, sample, engines);
      for (const [name, own] of scores) own.push(score(sample, runs.get(name), count));
      if (values.out === undefined) continue;
      mkdirSync(values.out, { recursive: true });
      for (const [name, run] of runs)
        writeFileSync(join(values.out, `${basename(sample.name)}.${name}.md`), run.markdown);
    }
    await browser.close();
  }
  console.log(`${samples.length} pages, tokens in ${values.encoding}, on ${cpus().length} × ${cpus()[0]?.model}`);
  console.table(Object.fromEntries([...scores].map(([name, own]) => [name, summarize(own)])));
  await reportClicks();
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
