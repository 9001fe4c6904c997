/** What one engine made of one page. A figure is absent where the page has no label for it. */
export interface Score {
  facts: boolean[];
  noise: boolean[];
  structure: boolean[];
  f1?: number;
  recall?: number;
  tokens: number;
  /** Absent if the engine failed. */
  milliseconds?: number | undefined;
}

/** A page that lost more than half of its main text is gutted. */
const GUTTED_BELOW = 0.5;

function mean(values: (number | boolean)[], digits: number): number | undefined {
  const sum = values.reduce<number>((total, value) => total + Number(value), 0);
  return values.length > 0 ? Number((sum / values.length).toFixed(digits)) : undefined;
}

/** By nearest rank. */
function percentile(values: number[], share: number): number | undefined {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  return value && Number(value.toFixed(1));
}

/** One row of the printed table, without the columns that these pages cannot fill. */
export function summarize(scores: Score[]): Record<string, number> {
  const times = scores.flatMap((score) => score.milliseconds ?? []);
  const recalls = scores.flatMap((score) => score.recall ?? []);
  const all = (key: 'facts' | 'noise' | 'structure' | 'f1' | 'tokens') =>
    scores.flatMap<number | boolean>((score) => score[key] ?? []);
  const row = {
    facts: mean(all('facts'), 3),
    noise: mean(all('noise'), 3),
    structure: mean(all('structure'), 3),
    F1: mean(all('f1'), 3),
    gutted: recalls.length > 0 ? recalls.filter((recall) => recall < GUTTED_BELOW).length : undefined,
    tokens: mean(all('tokens'), 0),
    'median ms': percentile(times, 0.5),
    'p95 ms': percentile(times, 0.95),
    errors: scores.length - times.length,
  };
  return Object.fromEntries(Object.entries(row).filter((entry): entry is [string, number] => entry[1] !== undefined));
}
