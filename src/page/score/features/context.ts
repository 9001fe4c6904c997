// Spreads one pass's probabilities over the page, so that the next pass sees what was thought of a line's surroundings.
import { amount, NONE, share } from './scale.ts';
import type { Structure } from './structure.ts';

export const CONTEXT_FEATURES = 22;

/** How many words away a neighbour's say has faded to about a third. */
const NEAR = 15;
const FAR = 120;

/** Fills `CONTEXT_FEATURES` columns of each row, from `column` on. */
export function writeContext(
  rows: Uint8ClampedArray,
  width: number,
  column: number,
  structure: Structure,
  scores: Float32Array,
): void {
  const {
    lineWords,
    lineBox,
    lineGroup,
    lineTemplate,
    lineHeading,
    boxParent,
    boxStart,
    boxEnd,
    boxBranch,
    boxRecord,
  } = structure;
  const count = scores.length;
  const words = new Float64Array(count + 1);
  const kept = new Float64Array(count + 1);
  const templateWords = new Float64Array(boxParent.length + 1);
  const templateKept = new Float64Array(boxParent.length + 1);
  const sectionEnds = new Int32Array(count);
  for (let index = 0; index < count; index++) {
    const weight = (lineWords[index] as number) + 1;
    const gain = weight * (scores[index] as number);
    const template = lineTemplate[index] as number;
    const heading = lineHeading[index] as number;
    words[index + 1] = (words[index] as number) + weight;
    kept[index + 1] = (kept[index] as number) + gain;
    templateWords[template] = (templateWords[template] as number) + weight;
    templateKept[template] = (templateKept[template] as number) + gain;
    if (heading >= 0) sectionEnds[heading] = index + 1;
  }
  const total = kept[count] as number;
  const boxMeans = new Uint8ClampedArray(boxParent.length);
  const boxShares = new Uint8ClampedArray(boxParent.length);
  // The smallest box with most of what is kept, and how far below it, or outside it, each box is.
  const levelsOut = new Uint8ClampedArray(boxParent.length);
  const outerShares = new Uint8ClampedArray(boxParent.length);
  for (let box = 0; box < boxParent.length; box++) {
    const start = boxStart[box] as number;
    const end = boxEnd[box] as number;
    const gain = (kept[end] as number) - (kept[start] as number);
    const parent = boxParent[box] as number;
    boxMeans[box] = share(gain, (words[end] as number) - (words[start] as number));
    boxShares[box] = share(gain, total);
    const isMajor = gain > total / 2;
    levelsOut[box] = isMajor ? 0 : (levelsOut[parent] as number) + 1;
    outerShares[box] = isMajor ? (boxMeans[box] as number) : (outerShares[parent] as number);
  }

  for (let index = 0; index < count; index++) {
    const group = lineGroup[index] as number;
    const outer = boxParent[group] as number;
    const branch = boxBranch[lineBox[index] as number] as number;
    const record = boxRecord[group] as number;
    const template = lineTemplate[index] as number;
    const heading = lineHeading[index] as number;
    const end = sectionEnds[heading] ?? 0;
    let at = index * width + column + 4;
    rows[at++] = 250 * (scores[index] as number);
    rows[at++] = index > 0 ? 200 * (scores[index - 1] as number) : 0;
    rows[at++] = index + 1 < count ? 200 * (scores[index + 1] as number) : 0;
    rows[at++] = boxMeans[group] as number;
    rows[at++] = boxShares[group] as number;
    rows[at++] = boxMeans[outer] as number;
    rows[at++] = boxShares[outer] as number;
    rows[at++] = boxMeans[branch] as number;
    rows[at++] = boxShares[branch] as number;
    rows[at++] = record ? (boxMeans[boxParent[record] as number] as number) : NONE;
    rows[at++] = levelsOut[group] as number;
    rows[at++] = outerShares[group] as number;
    rows[at++] = share(templateKept[template] as number, templateWords[template] as number);
    rows[at++] = share(templateKept[template] as number, total);
    rows[at++] = end
      ? share((kept[end] as number) - (kept[heading] as number), (words[end] as number) - (words[heading] as number))
      : NONE;
    rows[at++] = heading < 0 ? NONE : 200 * (scores[heading] as number);
    rows[at++] = share(kept[index] as number, total);
    rows[at++] = amount(total) / 4;
  }
  writeTrail(rows, width, column, lineWords, scores, 1);
  writeTrail(rows, width, column + 2, lineWords, scores, -1);
}

/** Fading means of the lines passed so far, in one direction. */
function writeTrail(
  rows: Uint8ClampedArray,
  width: number,
  column: number,
  lineWords: number[],
  scores: Float32Array,
  step: number,
): void {
  let near = 0;
  let far = 0;
  for (let index = step > 0 ? 0 : scores.length - 1; index >= 0 && index < scores.length; index += step) {
    rows[index * width + column] = near;
    rows[index * width + column + 1] = far;
    const weight = (lineWords[index] as number) + 1;
    const score = 200 * (scores[index] as number);
    near += ((score - near) * weight) / (weight + NEAR);
    far += ((score - far) * weight) / (weight + FAR);
  }
}
