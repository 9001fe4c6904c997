// A story is one dated text. Where it is short, what follows it outweighs it and lowers the page's threshold.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { type Line, linkShare, wordsIn } from '../../locate/outline.ts';
import { type BoxShape, type Structure, settingOf } from '../features/structure.ts';
import { isDated } from '../thread/posts.ts';
import type { Decision } from '../verdict.ts';

const ABOVE_TITLE = 3;
const BELOW_TITLE = 8;
const SURE = 0.8;
const SHORTEST_STORY = 20;
/** So many lines in a row that are not kept close the story. */
const CLOSING_LINES = 3;
/** What a line needs after that. */
const LIKELY = 0.72;
const SHORTEST_HEADLINE = 4;
/** So many words that are more likely text than not may be the entries that a short opening introduces. */
const SHORTEST_GUIDE = 500;

/** A heading such as "The best of 2025" has a year too, and nothing more. */
const isDateline = (line: Line): boolean => !line.level && isDated(line) && line.wording.digits !== 4;

/** The card around a line, if it is one of several alike that begin after the line numbered `after`. */
function cardOf({ group }: Line, after: number, { boxes }: Structure): BoxShape | undefined {
  const card = boxes[boxes[group.index]?.record ?? 0];
  return card && card.start > after ? card : undefined;
}

/** Shops, services and lists rarely date their titles. A list dates its entries. */
function isStory({ lines, claims }: Location, { index }: Line, structure: Structure): boolean {
  if (claims.product || claims.shop || claims.discussion) return false;
  const near = lines.slice(Math.max(0, index - ABOVE_TITLE), index + BELOW_TITLE);
  const isOwnDate = (line: Line) => line.index !== index && isDateline(line) && !cardOf(line, index, structure);
  return claims.article > 2 || near.some(isOwnDate);
}

/** The kept lines after a story's end that are neither likely nor set like its paragraphs. */
export function findAfterStory(
  location: Location,
  structure: Structure,
  scores: Float32Array,
  postHeads: Line[],
  decisions: Decision[],
): Line[] {
  const { lines, titleLine, claims } = location;
  if (!titleLine || !isStory(location, titleLine, structure)) return [];
  const isComment = ({ zone }: Line) => (zone & ~titleLine.zone & Mark.comments) !== 0;
  // A thread has a dated title too. Only under a declared article are its posts mere comments.
  if (postHeads.length > 0 && !(claims.article && postHeads.every(isComment))) return [];
  const scoreOf = ({ index }: Line) => scores[index] as number;
  const told = lines.filter(
    (line) => line.index > titleLine.index && line.prose > 0 && scoreOf(line) > SURE && !isComment(line),
  );
  if (wordsIn(told) < SHORTEST_STORY) return [];
  const settings = new Set(told.map((line) => settingOf(line, structure)));
  const isLoose = (line: Line) =>
    line.block.kind === 'text' &&
    !(line.zone & Mark.quote) &&
    scoreOf(line) < LIKELY &&
    !settings.has(settingOf(line, structure));

  const last = lastOfStory(told.at(-1) as Line, titleLine, location, structure);
  const end = endOfStory(lines, structure, last, decisions);
  const after = lines.filter(
    (line) =>
      line.index > last &&
      decisions[line.index] === 'keep' &&
      (isComment(line) ? claims.article > 0 : line.index >= end && isLoose(line)),
  );
  const entries = after.filter((line) => scoreOf(line) > 0.5 && !isComment(line));
  if (wordsIn(entries) > Math.max(SHORTEST_GUIDE, wordsIn(told))) return [];
  const doubted = new Set(after);
  const keptSections = new Set(
    lines
      .slice(last)
      .filter((line) => decisions[line.index] === 'keep' && !doubted.has(line))
      .map(({ index }) => structure.lines[index]?.heading),
  );
  return after.filter(({ index }) => !keptSections.has(index));
}

/** Where the text is told in entries with headings, the rest of them belong to it, however the model likes them. */
function lastOfStory(lastSure: Line, title: Line, { boxes }: Location, structure: Structure): number {
  const card = cardOf(lastSure, title.index, structure);
  if (!card) return lastSure.index;
  const entries = structure.boxes.filter(
    ({ parent, template }, index) => parent === card.parent && template === card.template && boxes[index]?.headings,
  );
  return entries.includes(card) ? (entries.at(-1) as BoxShape).end - 1 : lastSure.index;
}

/** Looks from the `last` line for a run that is not kept, or for the first of several cards that link away. */
function endOfStory(lines: Line[], structure: Structure, last: number, decisions: Decision[]): number {
  let passed = 0;
  for (const line of lines.slice(last + 1)) {
    if (line.words === 0) continue;
    const card = cardOf(line, last, structure);
    if (card && line.words >= SHORTEST_HEADLINE && linkShare(line) > 0.8) return card.start;
    passed = decisions[line.index] === 'keep' ? 0 : passed + 1;
    if (passed >= CLOSING_LINES) return line.index;
  }
  return lines.length;
}
