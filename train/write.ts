// Writes a model where the engine and its test read it.
import { writeFileSync } from 'node:fs';
import { FEATURES } from '../src/page/score/features/index.ts';
import type { Lexicons } from '../src/page/score/features/words.ts';
import type { Weights } from '../src/page/score/model.ts';
import type { Fitted } from './forests.ts';

const write = (path: string, value: unknown): void =>
  writeFileSync(new URL(path, import.meta.url), `${JSON.stringify(value, null, 2)}\n`);

export function writeModel({ names, text, forest, examples }: Lexicons & Fitted): void {
  const weights: Weights = {
    features: FEATURES.join(' '),
    names: btoa(names),
    text: btoa(text),
    forest: Buffer.from(forest.buffer).toString('base64'),
  };
  write('../src/page/score/weights.json', weights);
  write('../tests/score/lightgbm.json', examples);
}
