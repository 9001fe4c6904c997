// A heading stays with its section.
import { Mark } from '../../locate/landmarks.ts';
import { holds, type Line } from '../../locate/outline.ts';
import type { Structure } from '../features/structure.ts';
import type { Decision } from '../verdict.ts';
import { NOISE, type Outsider } from './kept.ts';

/** A picture or a row of links may stand between a heading and its text. */
const REACH = 3;

/** Goes backwards, so that a heading also follows the subheading under it. */
export function keepHeadingsWithSections(
  outsiders: Outsider[],
  lines: Line[],
  structure: Structure,
  titleLine: Line | undefined,
  decisions: Decision[],
): void {
  for (let place = outsiders.length - 1; place >= 0; place--) {
    const { line: heading, marks } = outsiders[place] as Outsider;
    const { index, level } = heading;
    if (!level || heading.words === 0) continue;
    for (let at = index + 1; at <= index + REACH && at < lines.length && decisions[index] !== 'keep'; at++) {
      const line = lines[at] as Line;
      const decision = decisions[at] as Decision;
      const isUnder = line.level
        ? line.level > level && holds(heading.group, line)
        : structure.lines[at]?.heading === index;
      if (!isUnder || line === titleLine) break;
      const isSetAside = heading.zone & ~line.zone & (NOISE | Mark.aside);
      if (decision === 'drop' || line.words === 0 || isSetAside) continue;
      if (decision === 'keep' || !(marks & NOISE)) decisions[index] = decision;
    }
  }
}

/** A doubtful heading goes when the lines under it have gone. */
export function dropBareHeadings(outsiders: Outsider[], { lines }: Structure, decisions: Decision[]): void {
  for (const { line } of outsiders) {
    const { index } = line;
    if (!line.level || decisions[index] !== 'doubt') continue;
    let end = index + 1;
    while (lines[end]?.heading === index && decisions[end] === 'drop') end++;
    if (end > index + 1 && lines[end]?.heading !== index) decisions[index] = 'drop';
  }
}
