// Where the kept text is, for the rules that judge a line by its company.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Box, Line } from '../../locate/outline.ts';
import type { Decision } from '../verdict.ts';

/** Marks that set a part aside from the text around it. */
export const NOISE =
  Mark.nav |
  Mark.contentinfo |
  Mark.dialog |
  Mark.menu |
  Mark.breadcrumb |
  Mark.footer |
  Mark.sidebar |
  Mark.cookie |
  Mark.popup |
  Mark.comments |
  Mark.related |
  Mark.share |
  Mark.advert |
  Mark.signup |
  Mark.contents;

export interface KeptText {
  /** The smallest box around the line that holds a kept line. */
  hostOf(line: Line): Box;
  /** The marks that the line has and its host lacks. */
  marksBelowHost(line: Line): number;
  /** The share of the box's words that are kept. */
  shareOf(box: Box): number;
  /** Kept prose is among its own children. */
  isFlow(box: Box): boolean;
  /** The nearest kept line on each side. */
  before(line: Line): Line | undefined;
  after(line: Line): Line | undefined;
}

/** A view of the decisions as they are now; it does not follow later changes. */
export function keptText({ lines, boxes, root }: Location, decisions: Decision[]): KeptText {
  const words = new Float64Array(lines.length + 1);
  const previous = new Int32Array(lines.length + 1).fill(-1);
  const next = new Int32Array(lines.length + 1).fill(lines.length);
  const flows = new Uint8Array(boxes.length);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const isKept = decisions[index] === 'keep';
    words[index + 1] = (words[index] as number) + (isKept ? line.words : 0);
    previous[index + 1] = isKept ? index : (previous[index] as number);
    if (isKept && line.prose > 0) flows[line.group.index] = 1;
    const mirror = lines.length - 1 - index;
    next[mirror] = decisions[mirror] === 'keep' ? mirror : (next[mirror + 1] as number);
  }
  const hosts = [root];
  for (let index = 1; index < boxes.length; index++) {
    const box = boxes[index] as Box;
    hosts.push((next[box.start] as number) < box.end ? box : (hosts[(box.parent as Box).index] as Box));
  }
  const hostOf = (line: Line) => hosts[line.group.index] as Box;
  return {
    hostOf,
    marksBelowHost: (line) => line.zone & ~hostOf(line).zone,
    shareOf: (box) => ((words[box.end] as number) - (words[box.start] as number)) / (box.words || 1),
    isFlow: (box) => flows[box.index] === 1,
    before: ({ index }) => (previous[index] === -1 ? undefined : lines[previous[index] as number]),
    after: ({ index }) => lines[next[index + 1] as number],
  };
}
