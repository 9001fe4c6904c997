// How boxes and lines relate: which repeat, which share a template, and how far each is from the title and the core.
import type { Location } from '../../locate/index.ts';
import type { Box, Line } from '../../locate/outline.ts';
import type { PageElement } from '../../snapshot/nodes.ts';

/** The shape of a page as plain numbers. Lists named for boxes or lines have one entry for each. */
export interface Structure {
  boxParent: number[];
  boxStart: number[];
  boxEnd: number[];
  /** How many of the box's siblings, itself included, have its tag and first class. */
  boxTwins: number[];
  /** The nearest box, itself included, that is one of several like it and has several lines: a card, a post. Else 0. */
  boxRecord: number[];
  /** The largest box around it that stays clear of the core's own line of ancestors. */
  boxBranch: number[];
  /** The depth of the nearest box that also holds the core, or the title. */
  boxCoreFork: number[];
  boxTitleFork: number[];
  lineBox: number[];
  lineGroup: number[];
  /** Lines with the same tags and classes above them share a number. */
  lineTemplate: number[];
  /** The heading that the line is, or stands under; -1 if none. */
  lineHeading: number[];
  lineWords: number[];
}

export function structureOf({ boxes, lines, core, titleLine }: Location): Structure {
  const kinds = kindsOf(boxes);
  const kindCount = boxes.length;
  const twinCounts = new Map<number, number>();
  const templates = new Map<number, number>();
  const boxParent = boxes.map((box) => box.parent?.index ?? 0);
  const twinKeys = boxes.map(({ index }) => (boxParent[index] as number) * kindCount + (kinds[index] as number));
  for (let index = 1; index < boxes.length; index++) {
    const key = twinKeys[index] as number;
    twinCounts.set(key, (twinCounts.get(key) ?? 0) + 1);
  }

  const boxTwins = [1];
  const boxRecord = [0];
  const boxBranch = [0];
  const boxCoreFork = [0];
  const boxTitleFork = [0];
  const boxTemplate = [0];
  const titleAt = titleLine?.index ?? -1;
  for (let index = 1; index < boxes.length; index++) {
    const { start, end, depth } = boxes[index] as Box;
    const parent = boxParent[index] as number;
    const twins = twinCounts.get(twinKeys[index] as number) as number;
    const holdsCore = start <= core.start && core.end <= end;
    const fork = holdsCore ? depth : (boxCoreFork[parent] as number);
    boxTwins.push(twins);
    boxRecord.push(twins > 2 && end - start > 1 ? index : (boxRecord[parent] as number));
    boxCoreFork.push(fork);
    boxBranch.push(depth <= fork + 1 ? index : (boxBranch[parent] as number));
    boxTitleFork.push(start <= titleAt && titleAt < end ? depth : (boxTitleFork[parent] as number));
    const key = (boxTemplate[parent] as number) * kindCount + (kinds[index] as number);
    if (!templates.has(key)) templates.set(key, templates.size + 1);
    boxTemplate.push(templates.get(key) as number);
  }

  return {
    boxParent,
    boxStart: boxes.map((box) => box.start),
    boxEnd: boxes.map((box) => box.end),
    boxTwins,
    boxRecord,
    boxBranch,
    boxCoreFork,
    boxTitleFork,
    lineBox: lines.map((line) => line.box.index),
    lineGroup: lines.map((line) => line.group.index),
    lineTemplate: lines.map((line) => boxTemplate[line.box.index] as number),
    lineHeading: headingsOf(lines),
    lineWords: lines.map((line) => line.words),
  };
}

/** Numbers each box by its tag and first class. */
function kindsOf(boxes: Box[]): number[] {
  const kinds = new Map<string, number>();
  return boxes.map((box) => {
    const { tag, className } = box.elements[0] as PageElement;
    const name = className ? tag + (FIRST_CLASS.exec(className) as RegExpExecArray)[0] : tag;
    if (!kinds.has(name)) kinds.set(name, kinds.size);
    return kinds.get(name) as number;
  });
}

/** Stops at a digit, which is how a template numbers its copies. */
const FIRST_CLASS = /^\s*[^\s\d]*/;

/** A heading reaches to the end of the first box around it that holds more than a title bar. */
function headingsOf(lines: Line[]): number[] {
  const open: { heading: number; level: number; end: number }[] = [];
  return lines.map((line) => {
    const { index, level } = line;
    for (let top = open.at(-1); top && (top.end <= index || (level > 0 && top.level >= level)); top = open.at(-1)) {
      open.pop();
    }
    if (level) {
      const { group } = line;
      const isBar = group.end - index <= 2 && group.words < line.words + 8;
      open.push({ heading: index, level, end: (isBar ? (group.parent ?? group) : group).end });
    }
    return open.length ? (open[open.length - 1]?.heading as number) : -1;
  });
}
