// The learned scorer: word weights, then trees. The trainer calls these same steps.
import { type Evidence, FEATURES, WIDTH } from './features/index.ts';
import { type Rows, sigmoid } from './features/scale.ts';
import type { LineShape } from './features/structure.ts';
import type { Lexicons } from './features/words.ts';
import { runForest, unpackForest } from './forest.ts';

/** What `weights.json` holds: the names of the columns that the forest reads, and the rest in base64. */
export interface Weights extends Lexicons {
  features: string;
  forest: string;
}

export interface Model extends Lexicons {
  forest: DataView;
}

export function unpackModel({ features, names, text, forest }: Weights): Model {
  if (features !== FEATURES.join(' '))
    throw new Error('The weights were trained on other features: run `npm run train`.');
  return { names: atob(names), text: atob(text), forest: unpackForest(forest) };
}

/** For each line, the probability that it is main text. Labels say nothing of pictures, so a line without words gets 0. */
export function applyForest({ rows, structure: { lines } }: Evidence, forest: DataView): Float32Array {
  const scores = new Float32Array(lines.length);
  // Far into a long page the features of place stop changing, so a line often reads like an earlier one of its kind.
  const latest = new Map<number, number>();
  for (let index = 0; index < lines.length; index++) {
    const { words, setting } = lines[index] as LineShape;
    if (words === 0) continue;
    const kind = words * lines.length + setting;
    const earlier = latest.get(kind);
    const isKnown = earlier !== undefined && areEqual(rows, earlier * WIDTH, index * WIDTH);
    scores[index] = isKnown ? (scores[earlier] as number) : sigmoid(runForest(forest, rows, index * WIDTH));
    latest.set(kind, index);
  }
  return scores;
}

function areEqual(rows: Rows, first: number, second: number): boolean {
  for (let column = 0; column < WIDTH; column++) if (rows[first + column] !== rows[second + column]) return false;
  return true;
}
