// Writes the ZIPs for the stores to dist/store.

import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import manifest from '../manifest.json' with { type: 'json' };
import { bundledPackages, licenceNotice } from './licences.ts';

const STORE = 'dist/store';
const MODES = { chrome: 'production', firefox: 'firefox' };
/** A fixed date makes the same source give the same ZIP, which store reviewers check. */
const FILE_DATE = new Date(2020, 0, 1);

function build(mode: string, folder: string): void {
  const command = `npx vite build --mode ${mode} --outDir ${folder} --sourcemap hidden --logLevel error`;
  const { status, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The build failed.\n${stderr}`);
}

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

rmSync(STORE, { recursive: true, force: true });
mkdirSync(STORE, { recursive: true });
for (const [store, mode] of Object.entries(MODES)) {
  const folder = `${STORE}/${store}`;
  build(mode, folder);

  const maps = filesIn(folder)
    .filter((path) => path.endsWith('.map'))
    .map((path) => join(folder, path));
  const packages = bundledPackages(maps.map((path) => readFileSync(path, 'utf8')));
  for (const path of maps) rmSync(path);
  writeFileSync(join(folder, 'THIRD-PARTY-LICENSES.txt'), licenceNotice(packages));
  writeFileSync(join(folder, 'LICENSE.txt'), readFileSync('LICENSE'));

  const files = filesIn(folder).map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]);
  const zip = zipSync(Object.fromEntries(files), { level: 9, mtime: FILE_DATE });
  const path = `${STORE}/feedmark-${manifest.version}-${store}.zip`;
  writeFileSync(path, zip);
  console.log(`${path}: ${(zip.length / 1e6).toFixed(1)} MB, ${packages.length} third-party packages`);
}
