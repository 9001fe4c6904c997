// Spreads the words' verdicts over the page, so that the trees see how a line's surroundings sound.
import type { Rows } from './page.ts';
import { amount, percent, TOP } from './scale.ts';
import type { BoxShape, LineShape, Structure } from './structure.ts';

export const CONTEXT_FEATURES = 15;

/** How many words away a neighbour's say has faded to about a third. */
const NEAR = 15;
const FAR = 120;

/** Fills `CONTEXT_FEATURES` columns of each row from `column` on. */
export function writeContext(
  rows: Rows,
  width: number,
  column: number,
  { boxes, lines }: Structure,
  scores: Float32Array,
): void {
  const words = new Float32Array(lines.length + 1);
  const kept = new Float32Array(lines.length + 1);
  const templateWords = new Float32Array(boxes.length);
  const templateKept = new Float32Array(boxes.length);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as LineShape;
    const weight = line.words + 1;
    const gain = weight * (scores[index] as number);
    words[index + 1] = (words[index] as number) + weight;
    kept[index + 1] = (kept[index] as number) + gain;
    templateWords[line.template] = (templateWords[line.template] as number) + weight;
    templateKept[line.template] = (templateKept[line.template] as number) + gain;
  }

  const total = kept[lines.length] as number;
  const means = new Uint8ClampedArray(boxes.length);
  const shares = new Uint8ClampedArray(boxes.length);
  // The mean of the nearest box that holds most of what sounds like main text.
  const majors = new Uint8ClampedArray(boxes.length);
  for (let box = 0; box < boxes.length; box++) {
    const { start, end, parent } = boxes[box] as BoxShape;
    if (end - start < 2 && box > 0 && (boxes[box] as BoxShape).branch !== box) continue;
    const gain = (kept[end] as number) - (kept[start] as number);
    means[box] = percent(gain, (words[end] as number) - (words[start] as number));
    shares[box] = percent(gain, total);
    majors[box] = (gain > total / 2 ? means[box] : majors[parent]) as number;
  }

  const sum = amount(total) / 2;
  for (let index = 0; index < lines.length; index++) {
    const { box, group, template } = lines[index] as LineShape;
    const { parent, record } = boxes[group] as BoxShape;
    const { branch } = boxes[box] as BoxShape;
    const at = index * width + column;
    rows[at + 4] = means[group] as number;
    rows[at + 5] = shares[group] as number;
    rows[at + 6] = means[parent] as number;
    rows[at + 7] = shares[parent] as number;
    rows[at + 8] = means[branch] as number;
    rows[at + 9] = shares[branch] as number;
    rows[at + 10] = record ? (means[(boxes[record] as BoxShape).parent] as number) : TOP;
    rows[at + 11] = majors[group] as number;
    rows[at + 12] = percent(templateKept[template] as number, templateWords[template] as number);
    rows[at + 13] = percent(templateKept[template] as number, total);
    rows[at + 14] = sum;
  }
  writeTrail(rows, width, column, lines, scores, 1);
  writeTrail(rows, width, column + 2, lines, scores, -1);
}

/** Fading means of the lines passed so far, in one direction. */
function writeTrail(
  rows: Rows,
  width: number,
  column: number,
  lines: LineShape[],
  scores: Float32Array,
  step: number,
): void {
  let near = 0;
  let far = 0;
  for (let index = step > 0 ? 0 : lines.length - 1; index >= 0 && index < lines.length; index += step) {
    rows[index * width + column] = near;
    rows[index * width + column + 1] = far;
    const weight = (lines[index] as LineShape).words + 1;
    const score = 100 * (scores[index] as number);
    near += ((score - near) * weight) / (weight + NEAR);
    far += ((score - far) * weight) / (weight + FAR);
  }
}
