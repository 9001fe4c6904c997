// npm run train -- FOLDER...: from labelled pages to cross-validated figures and src/page/score/weights.json.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readCorpus } from './corpus.ts';
import { heldOutScores, learn } from './learn.ts';
import { hasTrainers } from './python.ts';
import { isOriginal, samplesOf } from './sample.ts';
import { readSnapshot, takeSnapshots } from './snapshots.ts';
import { measure, printValidation } from './validate.ts';
import { writeModel } from './write.ts';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { 'dry-run': { type: 'boolean' } },
});
if (folders.length === 0) fail('Usage: npm run train -- [--dry-run] FOLDER...');
for (const folder of folders) {
  if (!existsSync(join(folder, 'ground-truth'))) fail(`${folder} has no ground-truth folder.`);
}
if (!hasTrainers()) fail('Training needs a Python with lightgbm and scikit-learn. Set PYTHON to its path.');

const snapshots = await takeSnapshots(folders.flatMap(readCorpus));
const samples = [...snapshots].flatMap(([page, file]) => samplesOf(page, readSnapshot(file)));
const originals = samples.filter(isOriginal);
const sites = new Set(samples.map(({ site }) => site));
console.log(
  `Learning from ${originals.length} pages of ${sites.size} sites, and ${samples.length - originals.length} variants`,
);
const models = learn(samples);
if (!values['dry-run']) writeModel(models.at(-1) as (typeof models)[number]);
printValidation(
  originals.map((sample) =>
    measure(sample, readSnapshot(snapshots.get(sample.page) as string), heldOutScores(sample, models)),
  ),
);
