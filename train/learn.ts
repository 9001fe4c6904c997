// From samples to models: one for each held-out fold, and a last one from every page.
import { applyWords } from '../src/page/score/features/index.ts';
import type { Lexicons } from '../src/page/score/features/words.ts';
import { applyForest } from '../src/page/score/model.ts';
import { type Fitted, learnForests } from './forests.ts';
import { learnLexicons } from './lexicons.ts';
import { reweigh } from './reweigh.ts';
import { isOriginal, type Sample } from './sample.ts';

const times = (count: number, rate: number): number[] => new Array<number>(count).fill(rate);
/** The first trees take long steps, because most lines are judged by those alone. */
const QUICK_RATES = times(40, 0.2);
const RATES = [...QUICK_RATES, ...times(60, 0.1), ...times(80, 0.07)];

export const heldOutScores = ({ evidence, fold }: Sample, models: Fitted[]): Float32Array =>
  applyForest(evidence, (models[fold] as Fitted).forest);

export function learn(samples: Sample[]): (Lexicons & Fitted)[] {
  const originals = samples.filter(isOriginal);
  const lexicons = learnLexicons(originals);
  // The trees only ever see word weights that were learned without the page, as they will in use.
  for (const { evidence, fold } of samples) applyWords(evidence, lexicons[fold] as Lexicons);
  const drafts = learnForests(originals, QUICK_RATES);
  const reweighed = samples.map((sample) => reweigh(sample, heldOutScores(sample, drafts)));
  return learnForests(reweighed, RATES).map((fitted, index) => ({ ...(lexicons[index] as Lexicons), ...fitted }));
}
