// Turns probabilities into decisions.
import type { Decision } from './verdict.ts';

const KEEP = 0.7;
const DOUBT = 0.13;
const BUCKETS = 25;
/** Below this the model is unsure of the page. */
export const LEAST_CONFIDENCE = 0.3;

/**
 * The F1 that the best choice of lines can expect, if the probabilities are right: near 1 on a plain article, low on a
 * page where nothing stands out.
 */
export function confidenceOf(lines: { words: number }[], scores: Float32Array): number {
  const words = new Float64Array(BUCKETS + 1);
  const gains = new Float64Array(BUCKETS + 1);
  let expected = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as { words: number };
    const score = scores[index] as number;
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

/** On a plain page a middling line is probably noise; on a hard one it is the best there is. */
export function decide(score: number, confidence: number): Decision {
  const scale = Math.max(confidence, LEAST_CONFIDENCE);
  return score > KEEP * scale ** 2 ? 'keep' : score > DOUBT * scale ? 'doubt' : 'drop';
}
