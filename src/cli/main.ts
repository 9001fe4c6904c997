#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { version } from '../../package.json';
import { type Command, HELP, parseArguments } from './arguments.ts';
import { CRAWL_NAME, listSources, type Source, STANDARD_INPUT, unzippedName } from './input/files.ts';
import { folderOutput } from './output/folder.ts';
import { standardOutput } from './output/index.ts';
import { Manifest } from './output/manifest.ts';
import { startPool } from './pool.ts';
import { describe, print, Report } from './report.ts';
import { run } from './run.ts';

// pdf.js loads a canvas library that would read every installed font, though nothing is drawn.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

/** About what one thread converts in the time that another takes to start. */
const BYTES_PER_JOB = 4 * 1024 * 1024;
const ZIP_RATIO = 5;
/** More would wait for the few connections that a site is given. */
const SITE_JOBS = 4;

function jobsFor(sources: Source[], plan: Command['plan']): number {
  if (plan) return plan.kind === 'site' || plan.addresses.length > 1 ? Math.min(availableParallelism(), SITE_JOBS) : 1;
  const isOneDocument = sources.length === 1 && !CRAWL_NAME.test(unzippedName(sources[0]?.path ?? ''));
  const bytes = sources.reduce((sum, { path, size }) => sum + size * (unzippedName(path) === path ? 1 : ZIP_RATIO), 0);
  return isOneDocument ? 1 : Math.min(availableParallelism(), 1 + Math.floor(bytes / BYTES_PER_JOB));
}

/** Throws on wrong usage. What it returns does the work, and gives the exit status. */
function prepare(command: Command): () => Promise<number> {
  const { inputs, plan, out, force, jobs, quiet, settings } = command;
  if (inputs.length === 0 && process.stdin.isTTY) throw new Error('Give a file, a folder or a crawl to convert.');
  const report = new Report(quiet);
  const manifest = out === undefined ? undefined : new Manifest(out);
  const sources = plan ? [] : listSources(inputs.length > 0 ? inputs : [STANDARD_INPUT], manifest, report);
  if (settings.url && sources.length > 1) throw new Error(`--url is for one input, and there are ${sources.length}.`);
  const { format } = settings;
  const output = manifest
    ? folderOutput(sources, manifest, { format, force }, report)
    : standardOutput(sources, format);
  // Threads would only queue at a model's server.
  const pool = startPool(settings, jobs ?? (settings.model ? 1 : jobsFor(sources, plan)));
  return async () => {
    try {
      if (plan) await (await import('./site/index.ts')).runSite(plan, command, pool, output, report);
      else await run(sources, settings, pool, output, report);
      output.close(true);
    } catch (error) {
      output.close(false);
      report.failed('the remaining output', error);
    }
    await pool.close();
    report.summarize(settings.check);
    return report.exitCode;
  };
}

// V8 lets each thread's heap reach four times what is alive before it collects, which a long crawl would add up.
setFlagsFromString('--heap-growing-percent=30');

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') print(describe(error));
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  const command = parseArguments(process.argv.slice(2));
  if (typeof command === 'string') process.stdout.write(command === 'help' ? HELP : `${version}\n`);
  else process.exitCode = await prepare(command)();
} catch (error) {
  print(describe(error));
  print('See feedmark --help.');
  process.exitCode = 2;
}
