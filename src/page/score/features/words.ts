// The features that come from learned words: those of class names, and those that open a line.
import type { Location } from '../../locate/index.ts';
import { mix, SEED } from '../../locate/wording.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import { type WeightPair, weigh } from '../lexicon.ts';
import { logit, NONE, sigmoid } from './scale.ts';
import type { Structure } from './structure.ts';

export const WORD_FEATURES = 11;
/** A name counts this much less for each box between it and the line. */
export const NAME_DECAY = 0.75;

export interface Words {
  /** Tags, classes, ids, roles and microdata properties. */
  boxNames: string[][];
  /** Those of the inline elements that a line starts in. */
  lineNames: string[][];
  lineHashes: number[][];
}

/**
 * A name's weights say whether the box that bears it is main text, and whether the lines below it are.
 * A text word's say whether its own line is main text, and whether the lines after it are.
 */
export interface Lexicons {
  names: string;
  text: string;
}

export function wordsOf({ boxes, lines }: Location): Words {
  return {
    boxNames: boxes.map((box) => namesOf(box.parent ? box.elements : box.elements.slice(1))),
    lineNames: lines.map((line) => namesOf(line.inlines)),
    lineHashes: lines.map(({ wording: { opening } }) => {
      // A short line is also known as a whole phrase, a longer one by how it starts.
      let phrase = opening.length > 4 ? 1 : 2;
      for (let index = 0; index < opening.length && index < (opening.length > 4 ? 1 : 4); index++) {
        phrase = mix(phrase, opening[index] as number);
      }
      return [...opening, phrase];
    }),
  };
}

function namesOf(elements: PageElement[]): string[] {
  const names: string[] = [];
  for (const element of elements) {
    const { tag, className, id, role } = element;
    if (tag !== 'div') names.push(tag);
    if (className) names.push(className);
    if (id) names.push(id);
    if (role) names.push(role);
    const property = attribute(element, 'itemprop');
    if (property) names.push(property);
  }
  return names;
}

const LONGEST_NAME = 100;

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
      word = Math.imul(word ^ code, 0x01000193) >> 2;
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

/** Fills `WORD_FEATURES` columns of each row, from `column` on. Returns how much each line's words sound like main text. */
export function writeWordFeatures(
  rows: Uint8ClampedArray,
  width: number,
  column: number,
  structure: Structure,
  words: Words,
  lexicons: Lexicons,
): Float32Array {
  const { boxParent, lineBox, lineGroup, lineHeading } = structure;
  const known = new Map<string, WeightPair>();
  const sum: WeightPair = [0, 0];
  function weighNames(names: string[]): WeightPair {
    sum[0] = sum[1] = 0;
    for (const name of names) {
      let pair = known.get(name);
      if (!pair) {
        pair = weigh(lexicons.names, nameHashes(name));
        known.set(name, pair);
      }
      sum[0] += pair[0];
      sum[1] += pair[1];
    }
    return sum;
  }

  const own = new Float32Array(boxParent.length);
  const path = new Float32Array(boxParent.length);
  const lowest = new Float32Array(boxParent.length);
  const highest = new Float32Array(boxParent.length);
  for (let box = 0; box < boxParent.length; box++) {
    const parent = boxParent[box] as number;
    const pair = weighNames(words.boxNames[box] as string[]);
    own[box] = pair[0];
    path[box] = pair[1] + NAME_DECAY * (path[parent] as number);
    lowest[box] = Math.min(pair[0], lowest[parent] as number);
    highest[box] = Math.max(pair[0], highest[parent] as number);
  }

  const scores = new Float32Array(lineBox.length);
  const leads = new Float32Array(lineBox.length);
  for (let index = 0; index < lineBox.length; index++) {
    const box = lineBox[index] as number;
    const group = lineGroup[index] as number;
    const heading = lineHeading[index] as number;
    const inline = weighNames(words.lineNames[index] as string[]);
    const text = weigh(lexicons.text, words.lineHashes[index] as number[]);
    const names = (path[box] as number) + inline[1];
    leads[index] = text[1];
    scores[index] = sigmoid(text[0]);
    let at = index * width + column;
    rows[at++] = logit(names);
    rows[at++] = logit(text[0]);
    rows[at++] = logit(names + text[0]);
    rows[at++] = logit((box === group ? 0 : (own[box] as number)) + inline[0]);
    rows[at++] = logit(own[group] as number);
    rows[at++] = logit(own[boxParent[group] as number] as number);
    rows[at++] = logit(lowest[group] as number);
    rows[at++] = logit(highest[group] as number);
    rows[at++] = heading < 0 ? NONE : logit(leads[heading] as number);
    rows[at++] = logit(leads[index - 1] ?? 0);
    rows[at++] = logit(leads[structure.boxStart[group] as number] as number);
  }
  return scores;
}
