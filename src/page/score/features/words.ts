// The features that come from learned words: those of class names, and those that open a line.
import { mix, SEED } from '../../locate/wording.ts';
import { type WeightPair, weigh } from '../lexicon.ts';
import { type Features, logit, type Rows, TOP, writerOf } from './scale.ts';
import type { BoxShape, LineShape, Structure } from './structure.ts';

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

/** A page's words, weighed. */
interface Weighed {
  boxes: BoxShape[];
  /** By box: the weight of its own names, and the least and the greatest such weight from the root down to it. */
  own: Float32Array;
  lowest: Float32Array;
  highest: Float32Array;
  /** By line so far: what its words say of the lines after it. */
  leads: Float32Array;
  /** Of the line in hand: the weights of all the names above it, of its inline elements' names, and of its text. */
  path: number;
  inline: number;
  text: number;
}

export const WORDS: Features<LineShape, Weighed> = {
  path: (_, { path }) => logit(path),
  text: (_, { text }) => logit(text),
  pathAndText: (_, { path, text }) => logit(path + text),
  ownNames: ({ box, group }, { own, inline }) => logit((box === group ? 0 : (own[box] as number)) + inline),
  groupNames: ({ group }, { own }) => logit(own[group] as number),
  parentNames: ({ group }, { own, boxes }) => logit(own[(boxes[group] as BoxShape).parent] as number),
  worstNames: ({ group }, { lowest }) => logit(lowest[group] as number),
  bestNames: ({ group }, { highest }) => logit(highest[group] as number),
  heading: ({ heading }, { leads }) => (heading < 0 ? TOP : logit(leads[heading] as number)),
  groupOpening: ({ group }, { leads, boxes }) => logit(leads[(boxes[group] as BoxShape).start] as number),
};

const write = writerOf(WORDS);

/** Fills the columns of `WORDS` in each row, from `column` on. */
export function writeWordFeatures(
  rows: Rows,
  width: number,
  column: number,
  { boxes, lines, names }: Structure,
  lexicons: Lexicons,
): void {
  const weights = names.map((name) => weigh(lexicons.names, nameHashes(name)));
  const byBox = () => new Float32Array(boxes.length);
  const [own, paths, lowest, highest] = [byBox(), byBox(), byBox(), byBox()];
  for (let box = 0; box < boxes.length; box++) {
    const { parent, names } = boxes[box] as BoxShape;
    const weight = sumOf(names, weights, 0);
    own[box] = weight;
    paths[box] = sumOf(names, weights, 1) + NAME_DECAY * (paths[parent] as number);
    lowest[box] = Math.min(weight, lowest[parent] as number);
    highest[box] = Math.max(weight, highest[parent] as number);
  }

  const leads = new Float32Array(lines.length);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as LineShape;
    const pair = weigh(lexicons.text, textHashes(line.opening));
    const path = (paths[line.box] as number) + sumOf(line.names, weights, 1);
    const inline = sumOf(line.names, weights, 0);
    leads[index] = pair[1];
    write(rows, index * width + column, line, { boxes, own, lowest, highest, leads, path, inline, text: pair[0] });
  }
}
