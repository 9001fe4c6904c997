// The learned scorer: word weights, then trees. The trainer calls these same steps.
import type { Location } from '../locate/index.ts';
import { ANCHOR_FEATURES, writeAnchors } from './features/anchors.ts';
import { PAGE_FEATURES, writePageFeatures } from './features/page.ts';
import { type Rows, sigmoid } from './features/scale.ts';
import { type LineShape, type Structure, structureOf } from './features/structure.ts';
import { type Lexicons, WORD_FEATURES, writeWordFeatures } from './features/words.ts';
import { runForest, unpackForest } from './forest.ts';

export const WIDTH = PAGE_FEATURES + ANCHOR_FEATURES + WORD_FEATURES;

/** Everything that the model is told of a page. It does not depend on the weights. */
export interface Evidence {
  /** `WIDTH` bytes for each line. `applyWords` fills the last columns. */
  rows: Rows;
  structure: Structure;
}

/** What `weights.json` holds, each in base64. */
export interface Weights extends Lexicons {
  forest: string;
}

export interface Model extends Lexicons {
  forest: DataView;
}

export const unpackModel = ({ names, text, forest }: Weights): Model => ({
  names: atob(names),
  text: atob(text),
  forest: unpackForest(forest),
});

export function gatherEvidence(location: Location): Evidence {
  const structure = structureOf(location);
  const rows = new Uint8ClampedArray(location.lines.length * WIDTH);
  writePageFeatures(rows, WIDTH, location, structure);
  writeAnchors(rows, WIDTH, PAGE_FEATURES, location, structure.lines);
  return { rows, structure };
}

export function applyWords({ rows, structure }: Evidence, lexicons: Lexicons): void {
  writeWordFeatures(rows, WIDTH, WIDTH - WORD_FEATURES, structure, lexicons);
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
