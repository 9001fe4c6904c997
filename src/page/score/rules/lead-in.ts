// The few lines under a title that say the most: the standfirst, the byline, a product's price.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { isRepeated, type Line, linkShare } from '../../locate/outline.ts';
import type { Decision } from '../verdict.ts';
import { declaresAuthor, linesNaming, namesAuthor } from './authors.ts';
import { NOISE, type Outsider } from './kept.ts';

const NEAR_TITLE = 10;
const SHORTEST_STANDFIRST = 10;

export function keepLeadIn(outsiders: Outsider[], title: Line, decisions: Decision[]): void {
  const near = outsiders.filter(
    ({ line: { index }, marks }) => index > title.index && index <= title.index + NEAR_TITLE && !(marks & NOISE),
  );
  const byline = near.find(({ line }) => isByline(line, title));
  const found = [
    near.find(({ line, marks }) => isStandfirst(line, marks, title)),
    byline,
    byline && nameUnder(byline, near),
    near.find(({ line }) => isPrice(line)),
  ];
  for (const outsider of found) if (outsider) decisions[outsider.line.index] = 'keep';
}

const NEAR_TEXT = 25;
const SURE_TEXT = 0.75;
const LIKELY_OPENING = 0.25;
const SHORTEST_OPENING = 8;

const linesUnder = (title: Line | undefined, lines: Line[]): Line[] =>
  title ? lines.slice(title.index + 1, title.index + NEAR_TEXT) : [];

/** A summary or a list of key points is set apart from the text that it opens, which costs it much of its score. */
export function keepOpening({ lines, titleLine }: Location, scores: Float32Array, decisions: Decision[]): void {
  const near = linesUnder(titleLine, lines);
  const textAt = near.findIndex(
    ({ index, words }) => (scores[index] as number) > SURE_TEXT && words > SHORTEST_STANDFIRST,
  );
  for (const line of near.slice(0, Math.max(textAt, 0))) {
    const { index, prose } = line;
    if ((scores[index] as number) > LIKELY_OPENING && prose > SHORTEST_OPENING && !isRepeated(line))
      decisions[index] = 'keep';
  }
}

/** A paper's authors are too many to look like a byline, and often stand one to a line. */
export function keepCoauthors({ lines, titleLine, claims }: Location, decisions: Decision[]): void {
  for (const { index } of linesNaming(claims.coauthors, linesUnder(titleLine, lines))) decisions[index] = 'keep';
}

function isStandfirst(line: Line, marks: number, title: Line): boolean {
  const isProse = line.words >= SHORTEST_STANDFIRST && linkShare(line) < 0.1 && line.wording.digits < 5;
  const isBeside = line.index === title.index + 1 && line.group === title.group;
  return isProse && isBeside && !isRepeated(line) && !(marks & (Mark.byline | Mark.figure | Mark.caption));
}

function isByline(line: Line, title: Line): boolean {
  const isPlaced = (line.zone & Mark.byline) !== 0 || line.index === title.index + 1;
  return isPlaced && (namesAuthor(line) || declaresAuthor(line));
}

const BYLINE_LABEL = /^(?:(?:\w+ )?by|authors?|von|autor(?:in)?|作者)[\s:：]*$/i;
const LONGEST_NAME = 8;

/** "Written by" may stand on a line of its own, with a portrait between it and the name. */
function nameUnder({ line: label }: Outsider, near: Outsider[]): Outsider | undefined {
  if (!BYLINE_LABEL.test(label.block.text)) return undefined;
  const next = near.find(({ line }) => line.index > label.index && line.words > 0);
  return next && next.line.index <= label.index + 2 && next.line.words <= LONGEST_NAME ? next : undefined;
}

function isPrice({ prices, box, block, group }: Line): boolean {
  return (
    prices > 0 &&
    [block.first.parent, ...box.elements, ...group.elements].some((element) => /price/i.test(element?.className ?? ''))
  );
}
