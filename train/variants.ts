// Makes harder pages out of a labelled one. The corpora are mostly long English articles in well-named markup; the web is not.
import type { PageBlock } from '../src/page/blocks.ts';
import type { Line } from '../src/page/locate/outline.ts';
import { mix } from '../src/page/locate/wording.ts';
import type { LineShape } from '../src/page/score/features/structure.ts';
import type { Page } from '../src/page/snapshot/nodes.ts';
import type { Random } from './random.ts';

const FEWEST_WORDS = 30;
const MOST_FURTHER_WORDS = 300;
const PARAGRAPH_PROSE = 10;

export interface Shortened {
  blocks: PageBlock[];
  mainText: string;
}

/** The page with only the start of its main text, so that what stands around it outweighs it. */
export function shorten(
  blocks: PageBlock[],
  lines: Line[],
  shapes: LineShape[],
  main: Line[],
  random: Random,
): Shortened | undefined {
  const wanted = FEWEST_WORDS + random() * random() * MOST_FURTHER_WORDS;
  if (main.reduce((sum, { words }) => sum + words, 0) < 2 * wanted) return undefined;
  let words = 0;
  const firstCut = main.find((line, at) => {
    const isPast = words >= wanted && (main[at - 1] as Line).prose >= PARAGRAPH_PROSE / 2;
    words += line.words;
    return isPast;
  });
  if (!firstCut) return undefined;
  // Labels often stop early, so the cut runs to the last paragraph that is set like the labelled ones.
  const templateOf = (line: Line) => line.prose > PARAGRAPH_PROSE && shapes[line.index]?.template;
  const templates = new Set(main.map(templateOf));
  templates.delete(false);
  const lastCut = lines.findLast((line) => line === main.at(-1) || templates.has(templateOf(line))) as Line;
  return {
    blocks: blocks.filter(({ index }) => index < firstCut.block.index || index > lastCut.block.index),
    mainText: main.flatMap(({ index, block }) => (index < firstCut.index ? block.text : [])).join('\n'),
  };
}

const NAMES_LOST = 0.75;
const PAGES_WITHOUT_LANDMARKS = 0.7;
const LANDMARK = /^(?:main|article|nav|header|footer|aside|section|figure)$/;

const scrambled = (name: string): string =>
  name.replace(/[a-z]/gi, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) * 7 + 3) % 26)));

/** Changes the page into one with generated or foreign class names, and often with nothing but `div`. */
export function stripNames({ elements, kinds }: Page, random: Random): void {
  const names = new Map<string, string>();
  const disguise = (name: string): string => {
    if (!names.has(name)) names.set(name, random() < NAMES_LOST ? scrambled(name) : name);
    return names.get(name) as string;
  };
  for (const kind of kinds) kind.className = disguise(kind.className);
  const losesLandmarks = random() < PAGES_WITHOUT_LANDMARKS;
  for (const element of elements) {
    element.className = disguise(element.className);
    element.id = disguise(element.id);
    if (!losesLandmarks) continue;
    element.role = '';
    if (LANDMARK.test(element.tag)) element.tag = 'div';
  }
}

/** Changes the lines' words into ones that no lexicon knows. */
export function estrangeWords(shapes: LineShape[]): void {
  for (const shape of shapes) shape.opening = shape.opening.map((hash) => mix(hash, 77));
}
