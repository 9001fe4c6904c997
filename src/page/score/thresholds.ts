// Turns probabilities into decisions.
import type { Amounts } from '../locate/boxes.ts';
import { linkShare } from '../locate/outline.ts';
import type { Decision } from './verdict.ts';

const KEEP = 0.65;
const DOUBT = 0.1;
/** In words. `DOUBT` is for a text of this length. */
const USUAL_TEXT = 400;
const BUCKETS = 25;
/** Below this the model is unsure of the page. */
export const LEAST_CONFIDENCE = 0.3;
/** Beside this many words that the model is sure of, however short a text they make, a weak line is not kept. */
const SHORTEST_TEXT = 30;
const KEEP_BESIDE_SURE = 0.3;

/**
 * On a plain page a middling line is probably noise; on a hard one it is the best there is. `confidence` is the F1 that the
 * best choice of lines can expect, if the probabilities are right: near 1 on a plain article, low where nothing stands out.
 */
export function decideAll(lines: Amounts[], scores: Float32Array): { decisions: Decision[]; confidence: number } {
  const words = new Float64Array(BUCKETS + 1);
  const gains = new Float64Array(BUCKETS + 1);
  let expected = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Amounts;
    const score = scores[index] as number;
    const bucket = Math.floor(score * BUCKETS);
    words[bucket] = (words[bucket] as number) + line.words;
    gains[bucket] = (gains[bucket] as number) + line.words * score;
    expected += line.words * score;
  }
  let confidence = 0;
  let surest = 0;
  for (let bucket = BUCKETS, taken = 0, gained = 0; bucket >= 0; bucket--) {
    taken += words[bucket] as number;
    gained += gains[bucket] as number;
    if (gained > 0) confidence = Math.max(confidence, (2 * gained) / (taken + expected));
    if (taken >= SHORTEST_TEXT) surest ||= (bucket + 0.5) / BUCKETS;
  }
  const keep = Math.max(KEEP * Math.max(confidence, LEAST_CONFIDENCE) ** 2.5, KEEP_BESIDE_SURE * surest ** 2);
  // The less is found, the more a lost line matters and the less a needless one costs. A link costs its address too.
  const doubt = DOUBT * Math.min((expected / USUAL_TEXT) ** 0.3, 2);
  const decisions = lines.map((line, index): Decision => {
    const score = scores[index] as number;
    return score > keep ? 'keep' : score > doubt * (1 + linkShare(line) / 2) ? 'doubt' : 'drop';
  });
  return { decisions, confidence };
}
