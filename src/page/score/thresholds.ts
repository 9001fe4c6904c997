// Turns probabilities into decisions.
import type { Line } from '../locate/outline.ts';
import type { Decision } from './verdict.ts';

const KEEP = 0.47;
const DOUBT = 0.15;
const BUCKETS = 50;

/**
 * The F1 that the best choice of lines can expect, if the probabilities are right: near 1 on a plain article, low on a
 * page where nothing stands out.
 */
export function confidenceOf(lines: Line[], scores: Float32Array): number {
  const words = new Float64Array(BUCKETS + 1);
  const gains = new Float64Array(BUCKETS + 1);
  let expected = 0;
  for (const line of lines) {
    const score = scores[line.index] as number;
    const bucket = Math.floor(score * BUCKETS);
    words[bucket] = (words[bucket] as number) + line.words;
    gains[bucket] = (gains[bucket] as number) + line.words * score;
    expected += line.words * score;
  }
  let [best, taken, gained] = [0, 0, 0];
  for (let bucket = BUCKETS; bucket >= 0; bucket--) {
    taken += words[bucket] as number;
    gained += gains[bucket] as number;
    if (gained > 0) best = Math.max(best, (2 * gained) / (taken + expected));
  }
  return best;
}

/** A line is worth keeping when its probability passes about half of the F1 in reach, so both thresholds scale with that. */
export function decide(score: number, confidence: number): Decision {
  return score > KEEP * confidence ? 'keep' : score > DOUBT * confidence ? 'doubt' : 'drop';
}
