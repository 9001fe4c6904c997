// Hands a table of examples to fit.py.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seededBy } from './random.ts';

export const FOLDS = 5;
const SCRIPT = fileURLToPath(new URL('fit.py', import.meta.url));

const python = (): string => process.env.PYTHON ?? 'python3';

export const hasTrainers = (): boolean => spawnSync(python(), ['-c', 'import lightgbm, sklearn']).status === 0;

export interface Row {
  target: number;
  weight: number;
  fold: number;
}

/** Returns a model for each fold, fitted without it, and then one fitted on everything. */
export function fitModels<Model>(
  job: object,
  examples: Row[],
  arrays: Record<string, NodeJS.ArrayBufferView>,
  models = FOLDS + 1,
): Model[] {
  const folder = mkdtempSync(join(tmpdir(), 'feedmark-train-'));
  try {
    const files = {
      ...arrays,
      targets: Float32Array.from(examples, ({ target }) => target),
      weights: Float32Array.from(examples, ({ weight }) => weight),
      folds: Uint8Array.from(examples, ({ fold }) => fold),
      'job.json': JSON.stringify({ ...job, models }),
    };
    for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
    const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
    execFileSync(python(), [SCRIPT, folder], { stdio: 'inherit', env });
    return JSON.parse(readFileSync(join(folder, 'models.json'), 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Keeps a light example only now and then, and makes it that much heavier: far fewer rows, the same expected loss. */
export function thin<T extends Row>(examples: T[], lightest: number): T[] {
  const random = seededBy('');
  return examples.flatMap((example) => {
    const draw = random();
    if (example.weight >= lightest) return example;
    return draw < example.weight / lightest ? { ...example, weight: lightest } : [];
  });
}
