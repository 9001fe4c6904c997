// Plain JavaScript, because on a fresh clone nothing that runs TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing packages…');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', { shell: true, stdio: 'inherit' });
  process.exit(status ?? 1);
}
