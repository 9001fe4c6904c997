// The learned scorer: word weights, then two passes of trees. The trainer calls these same steps.
import type { Location } from '../locate/index.ts';
import { CONTEXT_FEATURES, writeContext } from './features/context.ts';
import { PAGE_FEATURES, writePageFeatures } from './features/page.ts';
import { sigmoid } from './features/scale.ts';
import { type Structure, structureOf } from './features/structure.ts';
import { type Lexicons, WORD_FEATURES, type Words, wordsOf, writeWordFeatures } from './features/words.ts';
import { type Forest, type PackedForest, unpackForest } from './forest.ts';

const WORD_CONTEXT = PAGE_FEATURES + WORD_FEATURES;
const FIRST_CONTEXT = WORD_CONTEXT + CONTEXT_FEATURES;
export const WIDTH = FIRST_CONTEXT + CONTEXT_FEATURES;

/** Everything that the model is told of a page. It does not depend on the weights. */
export interface Evidence {
  /** `WIDTH` bytes for each line. The steps below fill the columns after the page's own. */
  rows: Uint8ClampedArray;
  structure: Structure;
  words: Words;
}

export interface Model {
  lexicons: Lexicons;
  first: Forest;
  second: Forest;
}

/** What `weights.json` holds. The lexicons are base64. */
export interface Weights extends Lexicons {
  first: PackedForest;
  second: PackedForest;
}

export const unpackModel = ({ names, text, first, second }: Weights): Model => ({
  lexicons: { names: atob(names), text: atob(text) },
  first: unpackForest(first),
  second: unpackForest(second),
});

export function gatherEvidence(location: Location): Evidence {
  const structure = structureOf(location);
  const rows = new Uint8ClampedArray(location.lines.length * WIDTH);
  writePageFeatures(rows, WIDTH, location, structure);
  return { rows, structure, words: wordsOf(location) };
}

export function applyWords({ rows, structure, words }: Evidence, lexicons: Lexicons): void {
  const scores = writeWordFeatures(rows, WIDTH, PAGE_FEATURES, structure, words, lexicons);
  writeContext(rows, WIDTH, WORD_CONTEXT, structure, scores);
}

export function applyFirstPass({ rows, structure }: Evidence, forest: Forest): Float32Array {
  const scores = new Float32Array(rows.length / WIDTH);
  for (let index = 0; index < scores.length; index++) scores[index] = sigmoid(forest(rows, index * WIDTH));
  writeContext(rows, WIDTH, FIRST_CONTEXT, structure, scores);
  return scores;
}

/** Most lines are plainly menus or plainly text, and are spared the second pass. */
export const isOpen = (score: number): boolean => score > 0.015 && score < 0.985;

export function applySecondPass({ rows }: Evidence, forest: Forest, first: Float32Array): Float32Array {
  return first.map((score, index) => (isOpen(score) ? sigmoid(forest(rows, index * WIDTH)) : score));
}

/** For each line, the probability that it is main text. */
export function predict(model: Model, evidence: Evidence): Float32Array {
  applyWords(evidence, model.lexicons);
  return applySecondPass(evidence, model.second, applyFirstPass(evidence, model.first));
}
