// Turns a page's labelled text into a label and a weight for each of its lines.
import type { Truth } from './corpus.ts';

/** Chinese has no spaces, so each Han character counts as a word. */
export const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\p{Script=Han}/gu, ' $& ')
    .match(/[\p{L}\p{N}_]+/gu) ?? [];

export interface Labels {
  /** The share of each line that is main text. */
  targets: number[];
  /** 0 where nothing is known. */
  weights: number[];
}

const GRAM = 4;
const MOST_REPEATS = 30;
const NEARBY_WORDS = 40;

/**
 * Lays the labelled words over the page's, longest common run first. Each labelled word is used once, so of two
 * copies of a text only the one in the right surroundings is marked. Returns each page word's place in the label, or -1.
 */
function align(page: string[], label: string[]): Int32Array {
  const gramAt = (words: string[], at: number) => words.slice(at, at + GRAM).join(' ');
  const places = new Map<string, number[]>();
  for (let at = 0; at + GRAM <= label.length; at++) {
    const gram = gramAt(label, at);
    const known = places.get(gram);
    if (!known) places.set(gram, [at]);
    else if (known.length < MOST_REPEATS) known.push(at);
  }
  const runs: { from: number; to: number; length: number }[] = [];
  for (let from = 0; from + GRAM <= page.length; from++) {
    for (const to of places.get(gramAt(page, from)) ?? []) {
      if (from > 0 && page[from - 1] === label[to - 1]) continue;
      let length = GRAM;
      while (from + length < page.length && page[from + length] === label[to + length]) length++;
      runs.push({ from, to, length });
    }
  }
  const matches = new Int32Array(page.length).fill(-1);
  const used = new Uint8Array(label.length);
  for (const { from, to, length } of runs.sort((a, b) => b.length - a.length)) {
    const free = Array.from({ length }, (_, step) => step).filter(
      (step) => matches[from + step] === -1 && !used[to + step],
    );
    if (free.length < GRAM) continue;
    for (const step of free) {
      matches[from + step] = to + step;
      used[to + step] = 1;
    }
  }
  return matches;
}

function sharesInLabel(lines: string[][], label: string[]): number[] {
  const matches = align(lines.flat(), label);
  const used = new Set(matches);
  let start = 0;
  let lastPlace = 0;
  return lines.map((words) => {
    const places = matches.subarray(start, start + words.length).filter((place) => place >= 0);
    start += words.length;
    if (places.length > words.length / 2) lastPlace = places.at(-1) as number;
    if (places.length > 0 || words.length === 0 || words.length >= GRAM) return places.length / (words.length || 1);
    // A line too short for a run of its own must be among the unused words just after the last match.
    for (let at = lastPlace; at < lastPlace + NEARBY_WORDS; at++) {
      if (!words.every((word, step) => label[at + step] === word && !used.has(at + step))) continue;
      for (let step = 0; step < words.length; step++) used.add(at + step);
      lastPlace = at;
      return 1;
    }
    return 0;
  });
}

/** The lines that the snippet lies in, at each place where the page has it. */
function linesWith(lines: string[][], snippet: string): number[][] {
  const letters = lines.map((words) => words.join(''));
  const owners = letters.flatMap((text, index) => new Array<number>(text.length).fill(index));
  const [all, wanted] = [letters.join(''), wordsIn(snippet).join('')];
  const found: number[][] = [];
  for (let at = wanted ? all.indexOf(wanted) : -1; at >= 0; at = all.indexOf(wanted, at + wanted.length)) {
    found.push([...new Set(owners.slice(at, at + wanted.length))]);
  }
  return found;
}

/** A snippet weighs as much as this share of a page's main text. */
const SNIPPET_WEIGHT = 0.03;
const LONE_SNIPPET_WEIGHT = 0.12;
const HEAVIEST_LINE = 0.25;
const HEAVIEST_NOISE = 2.5;

/** A line weighs what it can add to its page's F1, or take from it. */
export function labelLines(page: Truth, texts: string[], templates: number[]): Labels {
  const lines = texts.map(wordsIn);
  if (page.mainText === undefined) return labelBySnippets(page, lines, templates);
  const label = wordsIn(page.mainText);
  const shares = sharesInLabel(lines, label);
  const found = shares.reduce((sum, share, index) => sum + share * (lines[index]?.length ?? 0), 0);
  // Where the saved page lacks most of its labelled text, what is left teaches little.
  const trust = Math.min(1, (found / (0.7 * label.length || 1)) ** 2);
  const targets = shares.map((share) => Math.min(1, Math.max(0, (share - 0.15) / 0.65)));
  const weights = lines.map(({ length }) => (length ? Math.min(HEAVIEST_LINE, (length + 1) / (found + 50)) : 0));
  const noise = weights.reduce((sum, weight, index) => sum + weight * (1 - (targets[index] as number)), 0);
  const damping = Math.min(1, Math.sqrt(HEAVIEST_NOISE / noise));
  targets.forEach((target, index) => {
    if (target < 0.5) weights[index] = (weights[index] as number) * damping;
  });
  for (const snippet of page.mustKeep) {
    const places = linesWith(lines, snippet);
    const place = places.find((some) => some.some((index) => (targets[index] as number) > 0.5)) ?? places[0] ?? [];
    for (const index of place) {
      const weight = weights[index] as number;
      const added = SNIPPET_WEIGHT / place.length;
      targets[index] = ((targets[index] as number) * weight + added) / (weight + added);
      weights[index] = weight + added;
    }
  }
  return { targets, weights: weights.map((weight) => weight * trust) };
}

/** Besides the snippets' own lines, those that share a template with a snippet take its label. */
function labelBySnippets(page: Truth, lines: string[][], templates: number[]): Labels {
  const targets = lines.map(() => 0);
  const weights = lines.map(() => 0);
  const kept = page.mustKeep
    .map((snippet) => linesWith(lines, snippet))
    .filter((places) => places.length === 1)
    .flat(2);
  const dropped = page.mustDrop.flatMap((snippet) => {
    const places = linesWith(lines, snippet);
    return places.flat().map((index) => ({ index, weight: LONE_SNIPPET_WEIGHT / places.flat().length }));
  });
  const keptTemplates = new Set(kept.map((index) => templates[index]));
  const droppedTemplates = new Set(dropped.map(({ index }) => templates[index]));
  const [first, last] = [Math.min(...kept), Math.max(...kept)];
  lines.forEach(({ length }, index) => {
    const isKept = keptTemplates.has(templates[index]);
    if (isKept ? index < first || index > last : !droppedTemplates.has(templates[index])) return;
    targets[index] = Number(isKept);
    weights[index] = Math.min(length, 60) / 3000;
  });
  for (const { index, weight } of dropped) [targets[index], weights[index]] = [0, weight];
  for (const index of kept) [targets[index], weights[index]] = [1, LONE_SNIPPET_WEIGHT];
  return { targets, weights };
}
