// How each line stands to a line that is probably main text: the title, the quoted line or the lead.
import type { Box } from '../../locate/boxes.ts';
import type { Line } from '../../locate/outline.ts';
import { amount, type Features, offset, percent, type Rows, TOP, writerOf } from './scale.ts';
import { type Survey, shapeOf } from './survey.ts';

interface Relation {
  survey: Survey;
  anchor: Line;
  /** The smallest box that holds both the anchor and the line, and the one that holds both the anchor and the core. */
  fork: Box;
  coreFork: Box;
}

export const ANCHOR: Features<Line, Relation> = {
  distance: ({ index }, { anchor }) => offset(index - anchor.index),
  anchorBelowFork: (_, { anchor, fork }) => anchor.box.depth - fork.depth,
  belowFork: ({ box }, { fork }) => box.depth - fork.depth,
  isSetAlike: (line, { anchor, survey }) =>
    Number(shapeOf(line, survey).setting === shapeOf(anchor, survey).setting) +
    Number(shapeOf(line, survey).template === shapeOf(anchor, survey).template),
  forkLinked: (_, { fork }) => percent(fork.linkWords, fork.words),
  forkProse: (_, { fork, survey }) => percent(fork.prose, survey.root.prose),
  forkLines: (_, { fork }) => amount(fork.end - fork.start),
  coreBelowFork: (_, { coreFork, survey }) => survey.core.depth - coreFork.depth,
};

const write = writerOf(ANCHOR);
const COLUMNS = Object.keys(ANCHOR).length;

/** Fills one anchor's columns of every row, and returns the column after them. */
export function writeAnchor(
  rows: Rows,
  width: number,
  column: number,
  anchor: Line | undefined,
  survey: Survey,
): number {
  const { lines, core } = survey;
  if (!anchor) {
    for (let at = column; at < rows.length; at += width) rows.fill(TOP, at, at + COLUMNS);
    return column + COLUMNS;
  }
  let coreFork = anchor.box;
  while (coreFork.start > core.start || coreFork.end < core.end) coreFork = coreFork.parent as Box;
  // Going out from the anchor, each box is the fork of the lines that it adds.
  let [from, to] = [anchor.index, anchor.index];
  for (let fork: Box | null = anchor.box; fork; from = fork.start, to = fork.end, fork = fork.parent) {
    const relation = { survey, anchor, fork, coreFork };
    for (let index = fork.start; index < from; index++)
      write(rows, index * width + column, lines[index] as Line, relation);
    for (let index = to; index < fork.end; index++) write(rows, index * width + column, lines[index] as Line, relation);
  }
  return column + COLUMNS;
}
