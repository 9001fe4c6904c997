// Cross-validated figures of the model alone, before the named rules.
import { overlap } from '../bench/reading.ts';
import type { Model } from '../src/page/score/model.ts';
import { decideAll } from '../src/page/score/thresholds.ts';
import { wordsIn } from './labels.ts';
import { heldOutScores } from './learn.ts';
import type { Sample } from './sample.ts';

const round = (value: number): number => Number(value.toFixed(3));
const mean = (values: number[]): number | undefined =>
  values.length ? round(values.reduce((sum, value) => sum + value, 0) / values.length) : undefined;

function measure(sample: Sample, scores: Float32Array) {
  const { page, texts, evidence } = sample;
  const { decisions } = decideAll(evidence.structure.lines, scores);
  const words = texts.filter((_, line) => decisions[line] === 'keep').flatMap(wordsIn);
  const letters = words.join('');
  const hits = (snippets: string[]) => snippets.map((snippet) => Number(letters.includes(wordsIn(snippet).join(''))));
  const f1 = page.mainText === undefined ? [] : [overlap(words, wordsIn(page.mainText)).f1];
  return { page, f1, facts: hits(page.mustKeep), noise: hits(page.mustDrop) };
}

/** For each tenth of the scale, the share of the labels' weight that is main text. */
function calibration(samples: Sample[], scores: Float32Array[]) {
  const bins = Array.from({ length: 10 }, () => ({ weight: 0, predicted: 0, observed: 0 }));
  samples.forEach(({ targets, weights }, index) => {
    scores[index]?.forEach((score, line) => {
      const bin = bins[Math.min(9, Math.floor(10 * score))] as (typeof bins)[number];
      const weight = weights[line] as number;
      bin.weight += weight;
      bin.predicted += weight * score;
      bin.observed += weight * (targets[line] as number);
    });
  });
  return bins.map((bin) => ({
    predicted: round(bin.predicted / bin.weight),
    observed: round(bin.observed / bin.weight),
  }));
}

const WORST_SHOWN = 12;

export function printValidation(samples: Sample[], models: Model[]): void {
  const scores = samples.map((sample) => heldOutScores(sample, models));
  const rows = samples.map((sample, index) => measure(sample, scores[index] as Float32Array));
  const kinds = [
    ...new Set(
      rows.flatMap(({ page }) => [page.corpus, ...(page.type === page.corpus ? [] : [`${page.corpus} ${page.type}`])]),
    ),
  ].sort();
  const summaries = kinds.map((kind) => {
    const some = rows.filter(({ page }) => kind === page.corpus || kind === `${page.corpus} ${page.type}`);
    const [f1, facts, noise] = (['f1', 'facts', 'noise'] as const).map((key) => mean(some.flatMap((row) => row[key])));
    return [kind, { pages: some.length, f1, facts, noise }];
  });
  console.table(Object.fromEntries(summaries));
  console.table(calibration(samples, scores));
  const worst = rows.toSorted((a, b) => (a.f1[0] ?? 1) - (b.f1[0] ?? 1)).slice(0, WORST_SHOWN);
  console.log(`Worst pages: ${worst.map(({ page }) => page.name).join(', ')}`);
}
