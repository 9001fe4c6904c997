// Learns the weights of words, by four logistic regressions, and packs them into the tables that the engine reads.
import { type Lexicons, NAME_DECAY, nameHashes } from '../src/page/score/features/words.ts';
import { fingerprint, homeSlot, SLOT, WEIGHT_STEP } from '../src/page/score/lexicon.ts';
import { type Example, fitModels, thin } from './python.ts';
import type { Sample } from './sample.ts';

/** A word on fewer sites than this would only name them. */
const FEWEST_SITES = { names: 5, text: 8 };
const LIGHTEST = 0.004;
const FAINTEST = 0.1;
const TABLE_LOAD = 0.7;
const LINES_AFTER = 6;

/** Hashes that are weighed together, and how much they count. */
type Bag = [hashes: number[], scale: number];

interface WordExample extends Example {
  bags(): Bag[];
}

const hashCache = new Map<string, number[]>();
function hashesOf(name: string): number[] {
  if (!hashCache.has(name)) hashCache.set(name, nameHashes(name));
  return hashCache.get(name) as number[];
}
const nameBags = (names: string[] = [], scale = 1): Bag[] => names.map((name) => [hashesOf(name), scale]);

function spanLabel({ targets, weights }: Sample, start: number, end: number): { target: number; weight: number } {
  let [weight, kept] = [0, 0];
  for (let index = start; index < Math.min(end, targets.length); index++) {
    weight += weights[index] as number;
    kept += (weights[index] as number) * (targets[index] as number);
  }
  return { target: weight && kept / weight, weight };
}

function lineExamples(sample: Sample, bags: (line: number) => Bag[]): WordExample[] {
  const { targets, weights, fold } = sample;
  return targets.map((target, line) => ({ target, weight: weights[line] as number, fold, bags: () => bags(line) }));
}

/** A box counts most where it stands beside main text, since that is where its name has to decide. */
function boxExamples(sample: Sample): WordExample[] {
  const { structure, words } = sample.evidence;
  const labels = structure.boxStart.map((start, box) => spanLabel(sample, start, structure.boxEnd[box] as number));
  const boxes = labels.map(({ target, weight }, box) => {
    const beside = labels[structure.boxParent[box] as number]?.target ?? 0;
    const share = Math.min(weight, 0.15) * (beside > 0.1 ? 1 : 0.25);
    return { target, weight: share, fold: sample.fold, bags: () => nameBags(words.boxNames[box]) };
  });
  const inlines = lineExamples(sample, (line) => nameBags(words.lineNames[line]));
  return [
    ...boxes,
    ...inlines
      .filter((_, line) => words.lineNames[line]?.length)
      .map((example) => ({ ...example, weight: example.weight / 4 })),
  ];
}

function pathExamples(sample: Sample): WordExample[] {
  const { structure, words } = sample.evidence;
  return lineExamples(sample, (line) => {
    const bags = nameBags(words.lineNames[line]);
    let box = structure.lineBox[line] as number;
    for (let scale = 1; scale > 0.02; scale *= NAME_DECAY, box = structure.boxParent[box] as number) {
      bags.push(...nameBags(words.boxNames[box], scale));
      if (box === 0) break;
    }
    return bags;
  });
}

const textBags = (sample: Sample, line: number): Bag[] => [[sample.evidence.words.lineHashes[line] as number[], 1]];
const textExamples = (sample: Sample) => lineExamples(sample, (line) => textBags(sample, line));

/** Headings, and short lines that serve as one, announce what follows. */
function leadExamples(sample: Sample): WordExample[] {
  const { lineHeading, lineWords } = sample.evidence.structure;
  return lineWords.flatMap((count, line) => {
    const isHeading = lineHeading[line] === line;
    if (count === 0 || (count > 6 && !isHeading)) return [];
    const { target, weight } = spanLabel(sample, line + 1, line + 1 + LINES_AFTER);
    return {
      target,
      weight: Math.min(weight, 0.15) * (isHeading ? 1 : 0.2),
      fold: sample.fold,
      bags: () => textBags(sample, line),
    };
  });
}

function vocabulary(
  samples: Sample[],
  hashesIn: (sample: Sample) => number[],
  fewestSites: number,
): Map<number, number> {
  const sites = new Map<number, Set<string>>();
  for (const sample of samples) {
    for (const hash of new Set(hashesIn(sample)))
      sites.set(hash, (sites.get(hash) ?? new Set<string>()).add(sample.site));
  }
  const common = [...sites].filter(([, { size }]) => size >= fewestSites).sort(([, a], [, b]) => b.size - a.size);
  return new Map(common.map(([hash], column) => [hash, column]));
}

function fitWeights(all: WordExample[], known: Map<number, number>, C: number): number[][] {
  const examples = thin(all, LIGHTEST);
  const [starts, columns, values]: [number[], number[], number[]] = [[0], [], []];
  for (const example of examples) {
    for (const [hashes, scale] of example.bags()) {
      for (const hash of hashes) {
        const column = known.get(hash);
        if (column === undefined) continue;
        columns.push(column);
        values.push(scale / Math.sqrt(hashes.length));
      }
    }
    starts.push(columns.length);
  }
  const arrays = {
    starts: Int32Array.from(starts),
    columns: Int32Array.from(columns),
    values: Float32Array.from(values),
  };
  return fitModels({ kind: 'linear', width: known.size, C }, examples, arrays);
}

function pack(known: Map<number, number>, first: number[], second: number[]): string {
  const entries = [...known]
    .map(([hash, column]) => ({ hash, pair: [first[column] as number, second[column] as number] }))
    .filter(({ pair }) => pair.some((weight) => Math.abs(weight) >= FAINTEST));
  const slots = Math.ceil(entries.length / TABLE_LOAD) + 1;
  const table = new Uint8ClampedArray(slots * SLOT);
  for (const { hash, pair } of entries) {
    let slot = homeSlot(hash, slots);
    while (table[slot * SLOT]) slot = (slot + 1) % slots;
    table.set([fingerprint(hash), ...pair.map((weight) => 128 + weight / WEIGHT_STEP)], slot * SLOT);
  }
  return Buffer.from(table).toString('latin1');
}

/** Returns lexicons for each fold, and then those learned from every page. */
export function learnLexicons(samples: Sample[]): Lexicons[] {
  const names = vocabulary(
    samples,
    ({ evidence: { words } }) => [...new Set([...words.boxNames, ...words.lineNames].flat())].flatMap(hashesOf),
    FEWEST_SITES.names,
  );
  const text = vocabulary(samples, ({ evidence }) => evidence.words.lineHashes.flat(), FEWEST_SITES.text);
  const box = fitWeights(samples.flatMap(boxExamples), names, 2);
  const path = fitWeights(samples.flatMap(pathExamples), names, 2);
  const own = fitWeights(samples.flatMap(textExamples), text, 8);
  const lead = fitWeights(samples.flatMap(leadExamples), text, 8);
  return box.map((_, model) => ({
    names: pack(names, box[model] as number[], path[model] as number[]),
    text: pack(text, own[model] as number[], lead[model] as number[]),
  }));
}
