// Finds the packages in a build from its source maps, so the list cannot drift from what is shipped.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;

export interface Bundled {
  name: string;
  version: string;
  license: string;
  /** The package's own licence and notice files. */
  texts: string[];
}

function describe(folder: string): Bundled {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  return { name, version, license, texts: files.map((file) => readFileSync(join(folder, file), 'utf8').trim()) };
}

export function bundledPackages(sourceMaps: string[]): Bundled[] {
  const sources: string[] = sourceMaps.flatMap((map) => JSON.parse(map).sources);
  const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []));
  return [...folders].sort().map(describe);
}

export function licenceNotice(packages: Bundled[]): string {
  const entries = packages.map(({ name, version, license, texts }) =>
    [`${name} ${version} (${license})\nSource: https://www.npmjs.com/package/${name}/v/${version}`, ...texts].join(
      '\n\n',
    ),
  );
  return `${['FeedMark includes these packages.', ...entries].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
