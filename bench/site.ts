// Site export's time and memory. Usage: tsx bench/site.ts FOLDER | PAGES (Linux only)
// A folder of HTML is exported from a loopback server, and timed against the command on the same files.
// A number makes up a site of that many pages, and shows the memory in use along the way.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { launchExtension, until } from '../scripts/driver.ts';

const TYPES: Record<string, string> = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
const LIMIT_MS = 1_800_000;
const SAMPLES = 5;

const [given = ''] = process.argv.slice(2);
const size = Number(given);

function madeUp(path: string): string {
  const number = Number(/\d+/.exec(path)?.[0] ?? 0);
  const children = Array.from({ length: 10 }, (_, at) => 10 * number + at + 1).filter((child) => child < size);
  const section = (at: number) =>
    `<h2>Step ${at}</h2><p>${`Page ${number} explains <code>step_${at}</code>, and what follows from it. `.repeat(8)}</p>`;
  return `<title>Page ${number}</title><nav>${children.map((child) => `<a href="${child}.html">Page ${child}</a>`).join('')}</nav>
    <main><h1>Page ${number}</h1>${Array.from({ length: 5 }, (_, at) => section(at)).join('')}</main>`;
}

/** The process whose memory is sampled, with its descendants. */
let watched: number | undefined;
let served = 0;
let samples: number[] = [];

/** Shared pages count by their share. */
function megabytesOf(root: number): number {
  const children = execFileSync('ps', ['-eo', 'pid=,ppid='], { encoding: 'utf8' }).trim().split('\n');
  const family = new Set([root]);
  for (const pid of family) {
    for (const [child = 0, parent] of children.map((line) => line.trim().split(/\s+/).map(Number)))
      if (parent === pid) family.add(child);
  }
  family.delete(process.pid);
  let kilobytes = 0;
  for (const pid of family) {
    try {
      kilobytes += Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0);
    } catch {
      // It has ended since it was listed.
    }
  }
  return Math.round(kilobytes / 1024);
}

const server = createServer(async ({ url = '/' }, response) => {
  const path = new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
  const isPage = extname(path) === '.html';
  const body = size ? isPage && madeUp(path) : await readFile(join(given, path)).catch(() => undefined);
  if (size && watched && isPage && ++served % Math.floor(size / SAMPLES) === 0) samples.push(megabytesOf(watched));
  response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
  response.end(body || '');
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

/** Of the children that have ended, which Linux counts in hundredths of a second. */
async function childSeconds(): Promise<number> {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').replace(/.*\) /, '').split(' ').slice(13);
  return (Number(user) + Number(system)) / 100;
}

async function measure(name: string, work: () => Promise<string[]>, cpuSeconds = childSeconds): Promise<void> {
  const before = await cpuSeconds();
  [served, samples] = [0, []];
  const start = performance.now();
  const pages = (await work()).filter((file) => file.endsWith('.md')).length;
  const memory = samples.length > 0 ? `; MB at each fifth: ${samples.join(', ')}` : '';
  const [seconds, cpu] = [(performance.now() - start) / 1000, (await cpuSeconds()) - before];
  console.log(`${name}: ${pages} pages in ${seconds.toFixed(0)} s, ${cpu.toFixed(0)} s of CPU${memory}`);
}

async function command(...args: string[]): Promise<string[]> {
  const out = mkdtempSync(join(tmpdir(), 'feedmark-'));
  const child = spawn(process.execPath, ['dist/package/cli.js', ...args, '--out', out, '--quiet'], {
    stdio: 'inherit',
  });
  watched = child.pid;
  await once(child, 'close');
  const files = readdirSync(out, { recursive: true, encoding: 'utf8' });
  rmSync(out, { recursive: true });
  return files;
}

if (!size) {
  const files = readdirSync(given, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html'));
  await measure('The command, on disk', () => command(...files.map((name) => join(given, name))));
}
await measure('The command, --site', () => command(address, '--site'));

const driver = await launchExtension();
await driver.manage('addHostPermission', driver.id, 'http://127.0.0.1/*');
const screen = await driver.open(`${driver.origin}/src/extension/site/site.html#url=${address}`);
watched = process.pid;
const browserSeconds = async () =>
  (await driver.cdp.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
await measure(
  'The extension',
  async () => {
    await screen.getByRole('button', { name: 'Find pages' }).click();
    await screen.getByRole('button', { name: /^Export \d/ }).click();
    const zip = await until(
      'the ZIP',
      () => readdirSync(driver.downloads).find((name) => name.endsWith('.zip')),
      LIMIT_MS,
    );
    const names: string[] = [];
    unzipSync(readFileSync(join(driver.downloads, zip)), { filter: ({ name }) => names.push(name) < 0 });
    return names;
  },
  browserSeconds,
).finally(driver.close);
server.close().closeAllConnections();
