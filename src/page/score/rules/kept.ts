// Where the kept text is, for the rules that judge a line by its company.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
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

/** A line that is not kept, and the kept text around it. */
export interface Outsider {
  line: Line;
  /** The smallest box around it that holds a kept line. */
  host: Box;
  /** The marks that it has and its host lacks. */
  marks: number;
  /** The share of the host's words that are kept. */
  hostShare: number;
  /** Kept prose is among the host's own children, as in the body of an article. */
  isInFlow: boolean;
  /** The nearest kept line on each side. */
  before: Line | undefined;
  after: Line | undefined;
}

/** In reading order. They describe the decisions as they are now, and do not follow later changes. */
export function outsidersOf({ lines, boxes }: Location, decisions: Decision[]): Outsider[] {
  const keptLines = new Int32Array(boxes.length);
  const keptWords = new Int32Array(boxes.length);
  const flows = new Uint8Array(boxes.length);
  const kept: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    if (decisions[index] !== 'keep') continue;
    const line = lines[index] as Line;
    const box = line.group.index;
    kept.push(line);
    keptLines[box] = 1;
    keptWords[box] = (keptWords[box] as number) + line.words;
    if (line.prose > 0) flows[box] = 1;
  }
  for (let index = boxes.length - 1; index > 0; index--) {
    if (!keptLines[index]) continue;
    const parent = ((boxes[index] as Box).parent as Box).index;
    keptLines[parent] = 1;
    keptWords[parent] = (keptWords[parent] as number) + (keptWords[index] as number);
  }

  const outsiders: Outsider[] = [];
  for (let index = 0, passed = 0; index < lines.length; index++) {
    if (decisions[index] === 'keep') {
      passed++;
      continue;
    }
    const line = lines[index] as Line;
    const last = outsiders.at(-1);
    let host = line.group;
    // A box that also holds the last outsider has that one's host, which saves the rest of the climb.
    while (host.parent && !keptLines[host.index])
      host = last && host.start <= last.line.index ? last.host : host.parent;
    outsiders.push({
      line,
      host,
      marks: line.zone & ~host.zone,
      hostShare: (keptWords[host.index] as number) / (host.words || 1),
      isInFlow: flows[host.index] === 1,
      before: passed ? kept[passed - 1] : undefined,
      after: kept[passed],
    });
  }
  return outsiders;
}

export const keptAmount = (some: Line[], amount: 'prose' | 'words', decisions: Decision[]): number =>
  some.reduce((sum, line) => sum + (decisions[line.index] === 'keep' ? line[amount] : 0), 0);
