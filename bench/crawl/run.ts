// Times the command on a crawl and on one ten times its size. Usage: npm run bench:crawl [PAGES] [JOBS]
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { article, response } from './synthetic.ts';

const [pages = '1000', jobs = '2'] = process.argv.slice(2);
const SITES = 50;
/** Prints the process's own use of resources as it ends. Workers load it too, and print nothing. */
const PROBE = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

function measure(folder: string, size: number) {
  const crawl = join(folder, `${size}.warc.gz`);
  for (let page = 0; page < size; page++) {
    appendFileSync(crawl, gzipSync(response(`https://site${page % SITES}.example/${page}`, article(page))));
  }
  const probe = ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`];
  const command = ['dist/package/cli.js', crawl, '--format', 'jsonl', '--jobs', jobs, '--out', folder, '--quiet'];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [...probe, ...command], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr);
  return {
    pages: size,
    seconds: Math.round((performance.now() - start) / 100) / 10,
    'CPU seconds': Math.round((usage.userCPUTime + usage.systemCPUTime) / 1e5) / 10,
    'peak MB': Math.round(usage.maxRSS / 1024),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'feedmark-crawl-'));
try {
  console.table([1, 10].map((scale) => measure(folder, Number(pages) * scale)));
} finally {
  rmSync(folder, { recursive: true });
}
