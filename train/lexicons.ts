// Learns the weights of words, by four logistic regressions, and packs them into the tables that the engine reads.
import type { BoxShape, LineShape } from '../src/page/score/features/structure.ts';
import { type Lexicons, NAME_DECAY, nameHashes, textHashes } from '../src/page/score/features/words.ts';
import { fingerprint, homeSlot, SLOT, WEIGHT_STEP } from '../src/page/score/lexicon.ts';
import { fitModels, type Row, thin } from './python.ts';
import type { Sample } from './sample.ts';

/** A word on fewer sites than this would only name them. */
const FEWEST_SITES = { names: 5, text: 8 };
const LIGHTEST = 0.004;
/** The weightiest words are kept, as many as the size of the weights allows. */
const MOST_WORDS = { names: 2400, text: 4600 };
const TABLE_LOAD = 0.7;
const LINES_AFTER = 6;
const LONGEST_LEAD = 6;
const HEAVIEST_SPAN = 0.15;
const FAINTEST_NAME = 0.02;

/** Hashes that are weighed together, and how much they count. */
type Bag = [hashes: number[], scale: number];

interface WordExample extends Row {
  bags(): Bag[];
}

const hashCache = new Map<string, number[]>();
function hashesOf(name: string): number[] {
  if (!hashCache.has(name)) hashCache.set(name, nameHashes(name));
  return hashCache.get(name) as number[];
}
const nameBags = ({ evidence }: Sample, places: number[], scale = 1): Bag[] =>
  places.map((place) => [hashesOf(evidence.structure.names[place] as string), scale]);

function spanLabel({ targets, weights }: Sample, start: number, end: number): { target: number; weight: number } {
  let [weight, kept] = [0, 0];
  for (let index = start; index < Math.min(end, targets.length); index++) {
    weight += weights[index] as number;
    kept += (weights[index] as number) * (targets[index] as number);
  }
  return { target: weight && kept / weight, weight };
}

function lineExamples({ targets, weights, fold, evidence }: Sample, bagsOf: (line: LineShape) => Bag[]): WordExample[] {
  return evidence.structure.lines.map((line, index) => ({
    target: targets[index] as number,
    weight: weights[index] as number,
    fold,
    bags: () => bagsOf(line),
  }));
}

/** A box counts most where it stands beside main text, since that is where its name has to decide. */
function boxExamples(sample: Sample): WordExample[] {
  const { boxes, lines } = sample.evidence.structure;
  const labels = boxes.map(({ start, end }) => spanLabel(sample, start, end));
  const ofBoxes = labels.map(({ target, weight }, index) => {
    const { parent, names } = boxes[index] as BoxShape;
    const isBesideText = (labels[parent]?.target ?? 0) > 0.1;
    const share = Math.min(weight, HEAVIEST_SPAN) / (isBesideText ? 1 : 4);
    return { target, weight: share, fold: sample.fold, bags: () => nameBags(sample, names) };
  });
  const ofInlines = lineExamples(sample, ({ names }) => nameBags(sample, names))
    .filter((_, index) => lines[index]?.names.length)
    .map((example) => ({ ...example, weight: example.weight / 4 }));
  return [...ofBoxes, ...ofInlines];
}

function pathExamples(sample: Sample): WordExample[] {
  const { boxes } = sample.evidence.structure;
  return lineExamples(sample, (line) => {
    const bags = nameBags(sample, line.names);
    let box = boxes[line.box] as BoxShape;
    for (let scale = 1; scale > FAINTEST_NAME; scale *= NAME_DECAY, box = boxes[box.parent] as BoxShape) {
      bags.push(...nameBags(sample, box.names, scale));
      if (box === boxes[0]) break;
    }
    return bags;
  });
}

const textBags = ({ opening }: LineShape): Bag[] => [[textHashes(opening), 1]];
const textExamples = (sample: Sample) => lineExamples(sample, textBags);

/** Headings, and short lines that serve as one, announce what follows. */
function leadExamples(sample: Sample): WordExample[] {
  return sample.evidence.structure.lines.flatMap((line, index) => {
    const isHeading = line.heading === index;
    if (line.words === 0 || (line.words > LONGEST_LEAD && !isHeading)) return [];
    const { target, weight } = spanLabel(sample, index + 1, index + 1 + LINES_AFTER);
    const share = Math.min(weight, HEAVIEST_SPAN) / (isHeading ? 1 : 5);
    return { target, weight: share, fold: sample.fold, bags: () => textBags(line) };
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

function pack(known: Map<number, number>, first: number[], second: number[], most: number): string {
  const entries = [...known]
    .map(([hash, column]) => ({ hash, pair: [first[column] as number, second[column] as number] }))
    .sort((a, b) => Math.hypot(...b.pair) - Math.hypot(...a.pair))
    .slice(0, most);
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
  const names = vocabulary(samples, ({ evidence }) => evidence.structure.names.flatMap(hashesOf), FEWEST_SITES.names);
  const text = vocabulary(
    samples,
    ({ evidence }) => evidence.structure.lines.flatMap(({ opening }) => textHashes(opening)),
    FEWEST_SITES.text,
  );
  const box = fitWeights(samples.flatMap(boxExamples), names, 2);
  const path = fitWeights(samples.flatMap(pathExamples), names, 2);
  const own = fitWeights(samples.flatMap(textExamples), text, 8);
  const lead = fitWeights(samples.flatMap(leadExamples), text, 8);
  return box.map((_, model) => ({
    names: pack(names, box[model] as number[], path[model] as number[], MOST_WORDS.names),
    text: pack(text, own[model] as number[], lead[model] as number[], MOST_WORDS.text),
  }));
}
