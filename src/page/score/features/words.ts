// The features that come from learned words: those of class names, and those that open a line.
import { mix, SEED } from '../../locate/wording.ts';
import { type WeightPair, weigh } from '../lexicon.ts';
import { logit, type Rows, TOP } from './scale.ts';
import type { BoxShape, LineShape, Structure } from './structure.ts';

export const WORD_FEATURES = 10;
/** A name counts this much less for each box between it and the line. */
export const NAME_DECAY = 0.75;

/**
 * A name's weights say whether the box that bears it is main text, and whether the lines below it are.
 * A text word's say whether its own line is main text, and whether the lines after it are.
 */
export interface Lexicons {
  names: string;
  text: string;
}

const LONGEST_NAME = 64;

/** Each word of a name, split at signs and capitals, and each class of several words as a whole. */
export function nameHashes(name: string): number[] {
  const hashes: number[] = [];
  const length = Math.min(name.length, LONGEST_NAME);
  let word = SEED;
  let whole = 0;
  let parts = 0;
  let afterSmall = false;
  for (let index = 0; index <= length; index++) {
    const code = index < length ? name.charCodeAt(index) : 32;
    if (code >= 97 && code <= 122) {
      word = mix(word, code);
      afterSmall = true;
      continue;
    }
    const isCapital = code >= 65 && code <= 90;
    if (word !== SEED && (afterSmall || !isCapital)) {
      hashes.push(word);
      whole = mix(whole, word);
      parts++;
      word = SEED;
    }
    afterSmall = false;
    if (isCapital) word = mix(word, code + 32);
    else if (code <= 32) {
      if (parts > 1) hashes.push(whole);
      whole = parts = 0;
    }
  }
  return hashes;
}

const LONGEST_PHRASE = 4;

/** Besides its words, a short line is known as a whole phrase, and a longer one by its first word. */
export function textHashes(opening: number[]): number[] {
  const isPhrase = opening.length <= LONGEST_PHRASE;
  let phrase = isPhrase ? 2 : 1;
  for (let index = 0; index < (isPhrase ? opening.length : 1); index++) phrase = mix(phrase, opening[index] as number);
  return [...opening, phrase];
}

function sumOf(names: number[], weights: WeightPair[], side: 0 | 1): number {
  let sum = 0;
  for (let index = 0; index < names.length; index++) sum += (weights[names[index] as number] as WeightPair)[side];
  return sum;
}

/** Fills `WORD_FEATURES` columns of each row from `column` on. */
export function writeWordFeatures(
  rows: Rows,
  width: number,
  column: number,
  structure: Structure,
  lexicons: Lexicons,
): void {
  const { boxes, lines } = structure;
  const weights = structure.names.map((name) => weigh(lexicons.names, nameHashes(name)));
  const own = new Float32Array(boxes.length);
  const path = new Float32Array(boxes.length);
  const lowest = new Float32Array(boxes.length);
  const highest = new Float32Array(boxes.length);
  for (let box = 0; box < boxes.length; box++) {
    const { parent, names } = boxes[box] as BoxShape;
    const weight = sumOf(names, weights, 0);
    own[box] = weight;
    path[box] = sumOf(names, weights, 1) + NAME_DECAY * (path[parent] as number);
    lowest[box] = Math.min(weight, lowest[parent] as number);
    highest[box] = Math.max(weight, highest[parent] as number);
  }

  const leads = new Float32Array(lines.length);
  for (let index = 0; index < lines.length; index++) {
    const { box, group, heading, names, opening } = lines[index] as LineShape;
    const { parent, start } = boxes[group] as BoxShape;
    const text = weigh(lexicons.text, textHashes(opening));
    const above = (path[box] as number) + sumOf(names, weights, 1);
    leads[index] = text[1];
    const at = index * width + column;
    rows[at] = logit(above);
    rows[at + 1] = logit(text[0]);
    rows[at + 2] = logit(above + text[0]);
    rows[at + 3] = logit((box === group ? 0 : (own[box] as number)) + sumOf(names, weights, 0));
    rows[at + 4] = logit(own[group] as number);
    rows[at + 5] = logit(own[parent] as number);
    rows[at + 6] = logit(lowest[group] as number);
    rows[at + 7] = logit(highest[group] as number);
    rows[at + 8] = heading < 0 ? TOP : logit(leads[heading] as number);
    rows[at + 9] = logit(leads[start] as number);
  }
}
