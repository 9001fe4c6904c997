// Lowers the weight of labels that are probably wrong, or that matter little to their page's score.
import type { LineShape } from '../src/page/score/features/structure.ts';
import type { Sample } from './sample.ts';

const PARAGRAPH_WORDS = 12;
/** A template that carries this share of a page's main text is that page's paragraph. */
const MAIN_TEMPLATE = 0.25;
const SUSPECT_WEIGHT = 0.25;
const FEWEST_CUT_PARAGRAPHS = 5;
/** A draft's middling scores are mostly its own doubt. Counting them cost news and forum pages F1 in cross-validation. */
const SURE = 0.92;

/**
 * Labels often leave out code and tables, skip paragraphs, or stop in the middle of a long page.
 * Learning from that would teach the model to cut long pages short.
 */
function suspects({ evidence, targets, atoms }: Sample, scores: Float32Array, labelled: number): boolean[] {
  const { lines } = evidence.structure;
  const isMain = (index: number) => (targets[index] as number) > 0.5;
  const carried = new Map<number, number>();
  lines.forEach(({ template, words }, index) => {
    if (isMain(index)) carried.set(template, (carried.get(template) ?? 0) + words);
  });
  const isParagraph = ({ template, words }: LineShape) =>
    words >= PARAGRAPH_WORDS && (carried.get(template) ?? 0) > MAIN_TEMPLATE * labelled;
  const cut = lines.findLastIndex((line, index) => isParagraph(line) && isMain(index));
  const isCutShort = lines.slice(cut + 1).filter(isParagraph).length >= FEWEST_CUT_PARAGRAPHS;
  const end = isCutShort ? lines.findLastIndex(isParagraph) : cut;
  return lines.map(
    (line, index) =>
      !isMain(index) &&
      ((index > cut && index <= end) || isParagraph(line) || (atoms[index] === true && (scores[index] as number) > 0)),
  );
}

/** `drafted` scores are from a model that has not seen the page. A word matters less to F1 the more words are extracted. */
export function reweigh(sample: Sample, drafted: Float32Array): Sample {
  if (sample.page.mainText === undefined) return sample;
  const scores = drafted.map((score) => (score < SURE ? 0 : score));
  const { lines } = sample.evidence.structure;
  const wordsBy = (shares: ArrayLike<number>) =>
    lines.reduce((sum, { words }, index) => sum + words * (shares[index] as number), 0);
  const labelled = wordsBy(sample.targets);
  const scale = Math.min(1.3, (labelled + 50) / ((labelled + wordsBy(scores)) / 2 + 50));
  const isSuspect = suspects(sample, scores, labelled);
  return {
    ...sample,
    weights: sample.weights.map((weight, index) => weight * scale * (isSuspect[index] ? SUSPECT_WEIGHT : 1)),
  };
}
