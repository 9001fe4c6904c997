// A heading stays with its section.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { holds, type Line } from '../../locate/outline.ts';
import type { Decision } from '../verdict.ts';
import { keptText, NOISE } from './kept.ts';

/** A picture or a row of links may stand between a heading and its text. */
const REACH = 3;

/** Goes backwards, so that a heading also follows the subheading under it. */
export function keepHeadingsWithSections(location: Location, headingOf: number[], decisions: Decision[]): void {
  const { lines } = location;
  const kept = keptText(location, decisions);
  for (let index = lines.length - 1; index >= 0; index--) {
    const heading = lines[index] as Line;
    if (!heading.level || heading.words === 0 || decisions[index] === 'keep') continue;
    for (let at = index + 1; at <= index + REACH && at < lines.length; at++) {
      const line = lines[at] as Line;
      const isUnder = line.level ? line.level > heading.level && holds(heading.group, line) : headingOf[at] === index;
      if (!isUnder) break;
      const isSetAside = heading.zone & ~line.zone & (NOISE | Mark.aside);
      if (decisions[at] === 'drop' || line.words === 0 || isSetAside || line === location.titleLine) continue;
      if (decisions[at] === 'keep' || !(kept.marksBelowHost(heading) & NOISE))
        decisions[index] = decisions[at] as Decision;
      if (decisions[index] === 'keep') break;
    }
  }
}
