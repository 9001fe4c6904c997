// From samples to models: one for each held-out fold, and a last one from every page.
import { applyForest, applyWords, type Model } from '../src/page/score/model.ts';
import { learnForests } from './forests.ts';
import { learnLexicons } from './lexicons.ts';
import { reweigh } from './reweigh.ts';
import { isOriginal, type Sample } from './sample.ts';

const times = (count: number, rate: number): number[] => new Array<number>(count).fill(rate);
/** The first trees take long steps, because most lines are judged by those alone. */
const QUICK_RATES = times(40, 0.2);
const RATES = [...QUICK_RATES, ...times(60, 0.07), ...times(260, 0.045)];

/** The trees only ever see word weights that were learned without the page, as they will in use. */
function learnOnce(samples: Sample[], rates: number[]): Model[] {
  const lexicons = learnLexicons(samples.filter(isOriginal));
  for (const { evidence, fold } of samples) applyWords(evidence, lexicons[fold] as Model);
  return learnForests(samples, rates).map((forest, index) => ({ ...(lexicons[index] as Model), forest }));
}

export const heldOutScores = ({ evidence, fold }: Sample, models: Model[]): Float32Array =>
  applyForest(evidence, (models[fold] as Model).forest);

export function learn(samples: Sample[]): Model[] {
  const drafts = learnOnce(samples.filter(isOriginal), QUICK_RATES);
  for (const { evidence, fold } of samples) applyWords(evidence, drafts[fold] as Model);
  return learnOnce(
    samples.map((sample) => reweigh(sample, heldOutScores(sample, drafts))),
    RATES,
  );
}
