import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser, installedBrowser } from '../src/cli/site/find-browser.ts';

export { findBrowser, QUIET_FLAGS } from '../src/cli/site/find-browser.ts';

/** Like `findBrowser`, but first tries to install a browser where there is none. */
export function ensureBrowser(): string {
  const hasAptAsRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const installers = [
    ...(hasAptAsRoot ? ['apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'] : []),
    'npx playwright-core install --no-shell chromium',
  ];
  for (const command of installers) {
    if (installedBrowser()) break;
    console.log(`No browser found; running: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  return findBrowser();
}
