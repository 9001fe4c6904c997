// Lists the functions that most pages call, for eager-functions.ts. See docs/performance.md.
import { writeFileSync } from 'node:fs';
import { build, type Rolldown } from 'vite';
import { launchEngine } from '../tests/support/engine.ts';
import { readCorpus } from '../train/corpus.ts';

const PAGES = 30;
const NAME = 'engine.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: tsx scripts/common-functions.ts CORPUS');
const corpus = readCorpus(folder);
const pages = corpus.filter((_, index) => index % Math.ceil(corpus.length / PAGES) === 0);

const [built] = (await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: { write: false, minify: false, lib: { entry: 'src/global.ts', formats: ['iife'], name: 'FeedMark' } },
})) as [Rolldown.RolldownOutput];
const { code } = built.output[0];
// The bundler heads each module with its path.
const modules = [...code.matchAll(/^\t\/\/ (\S+\.m?[jt]s)$/gm)];

if (modules.length === 0) throw new Error('The bundle no longer names its modules.');

const engine = await launchEngine({ pageScripts: false });
/** By the offset at which a function starts. */
const called = new Map<number, { name: string; pages: number }>();
for (const { html, url } of pages) {
  const page = await engine.open(html().toString(), url);
  const session = await page.context().newCDPSession(page);
  await session.send('Profiler.enable');
  await session.send('Profiler.startPreciseCoverage');
  await session.send('Runtime.evaluate', { expression: `${code};FeedMark.convert(document);0\n//# sourceURL=${NAME}` });
  const script = (await session.send('Profiler.takePreciseCoverage')).result.find((each) => each.url === NAME);
  await session.detach();
  for (const { functionName, ranges } of script?.functions ?? []) {
    if (!functionName || !ranges[0]?.count) continue;
    const { startOffset } = ranges[0];
    // The bundler numbers the names that several modules use.
    const name = functionName.replace(/\$\d+$/, '');
    called.set(startOffset, { name, pages: (called.get(startOffset)?.pages ?? 0) + 1 });
  }
}
await engine.close();

const common: Record<string, string> = {};
for (const [offset, { name, pages: count }] of [...called].sort(([a], [b]) => a - b)) {
  const file = modules.findLast(({ index }) => index < offset)?.[1];
  if (file?.startsWith('src/') && count > pages.length / 2) common[file] = `${common[file] ?? ''} ${name}`.trim();
}
writeFileSync(new URL('common-functions.json', import.meta.url), `${JSON.stringify(common, null, 2)}\n`);
