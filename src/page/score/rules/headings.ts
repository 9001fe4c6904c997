// A heading stays with its section.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { holds, type Line } from '../../locate/outline.ts';
import type { Structure } from '../features/structure.ts';
import type { Decision } from '../verdict.ts';
import { startsWithAnchor } from './contents.ts';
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

const LONGEST_LABEL = 6;

/** A text does not end in a short heading: that one announces the comments or the teasers that were left out. */
export function doubtClosingHeading({ lines, titleLine }: Location, structure: Structure, decisions: Decision[]): void {
  const index = decisions.lastIndexOf('keep');
  const last = lines[index];
  if (!last?.level || last === titleLine || last.words > LONGEST_LABEL || last.linkWords > 0) return;
  // After prose, since in a list of names the last is a heading like the others.
  const followsProse = (lines[decisions.lastIndexOf('keep', index - 1)]?.prose ?? 0) > 0;
  if (followsProse && structure.lines[index + 1]?.heading === index) decisions[index] = 'doubt';
}

const LONGEST_LIST = 20;

/** The model often takes "See also" for text and its links for a menu. Returns such headings and their lists. */
export function findPartedLists(
  { lines, titleLine }: Location,
  structure: Structure,
  postHeads: Line[],
  decisions: Decision[],
): Line[] {
  const named = new Set([titleLine, ...postHeads]);
  return lines
    .filter((line) => line.level > 0 && !named.has(line) && decisions[line.index] === 'keep')
    .flatMap((heading) => {
      const { index, level, zone } = heading;
      let end = index + 1;
      for (; structure.lines[end]?.heading === index; end++) if (decisions[end] === 'keep') return [];
      // A heading that links to another page is an entry of a listing, and says something alone.
      if ((lines[end]?.level ?? 0) > level || (heading.linkWords > 0 && !startsWithAnchor(heading))) return [];
      const list = lines
        .slice(index + 1, end)
        .filter((line) => line.words > 0 && (line.zone & ~zone & (Mark.item | NOISE)) === Mark.item);
      return list[0]?.index === index + 1 && list.length <= LONGEST_LIST ? [heading, ...list] : [];
    });
}
