// Where the model is unsure and the result is short, a miss loses much of the page and a doubt costs few tokens.
import type { Location } from '../../locate/index.ts';
import type { Line } from '../../locate/outline.ts';
import type { Decision, Reason } from '../verdict.ts';
import type { KnownNoise } from './noise.ts';

const PLAIN_PAGE = 0.8;
const LONG_RESULT = 1500;
const MOST_ADDED_WORDS = 600;
const FAINT_CHANCE = 0.06;
const NEVER_TEXT = new Set<Reason | undefined>([
  'cookie',
  'dialog',
  'footer',
  'signup',
  'advert',
  'breadcrumb',
  'share',
]);

/** Doubts the likeliest of the dropped lines. */
export function giveSecondChance(
  { lines, claims }: Location,
  knownNoise: KnownNoise,
  scores: Float32Array,
  confidence: number,
  reasons: (Reason | undefined)[],
  decisions: Decision[],
): void {
  // A thread's furniture was dropped on firmer grounds than its score.
  if (confidence >= PLAIN_PAGE || claims.discussion) return;
  const written = lines.reduce((sum, { index, words }) => sum + (decisions[index] === 'drop' ? 0 : words), 0);
  if (written >= LONG_RESULT) return;
  const scoreOf = ({ index }: Line) => scores[index] as number;
  const hopefuls = lines.filter(
    (line) =>
      decisions[line.index] === 'drop' &&
      scoreOf(line) > FAINT_CHANCE &&
      !NEVER_TEXT.has(reasons[line.index]) &&
      !knownNoise(line),
  );
  let added = 0;
  for (const { index, words } of hopefuls.sort((a, b) => scoreOf(b) - scoreOf(a))) {
    added += words;
    if (added > MOST_ADDED_WORDS) return;
    decisions[index] = 'doubt';
  }
}
