// npm run train -- FOLDER...: from labelled pages to src/page/score/weights.json.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Model, Weights } from '../src/page/score/model.ts';
import { readCorpus } from './corpus.ts';
import { extract } from './extract.ts';
import { learn } from './learn.ts';
import { hasTrainers } from './python.ts';
import { isOriginal } from './sample.ts';
import { printValidation } from './validate.ts';

const WEIGHTS = new URL('../src/page/score/weights.json', import.meta.url);

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const folders = process.argv.slice(2);
if (folders.length === 0) fail('Usage: npm run train -- FOLDER...');
for (const folder of folders) {
  if (!existsSync(join(folder, 'ground-truth'))) fail(`${folder} has no ground-truth folder.`);
}
if (!hasTrainers()) fail('Training needs a Python with lightgbm and scikit-learn. Set PYTHON to its path.');

const pages = folders.flatMap(readCorpus);
console.log(`Reading ${pages.length} pages in the browser`);
const samples = await extract(pages);
const originals = samples.filter(isOriginal);
const sites = new Set(samples.map(({ site }) => site));
console.log(
  `Learning from ${originals.length} pages of ${sites.size} sites, and ${samples.length - originals.length} variants`,
);
const models = learn(samples);
printValidation(originals, models);

const { names, text, forest } = models.at(-1) as Model;
const weights: Weights = {
  names: btoa(names),
  text: btoa(text),
  forest: Buffer.from(forest.buffer).toString('base64'),
};
writeFileSync(WEIGHTS, `${JSON.stringify(weights, null, 2)}\n`);
console.log(`Wrote ${WEIGHTS.pathname}`);
