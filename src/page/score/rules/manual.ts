// A reference page is made of terse lines, such as signatures and lists of members, that look like menus to the model.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { mainBox } from './density.ts';
import { NOISE, type Outsider } from './kept.ts';
import { isControl, isFilingNotice } from './noise.ts';

const SET_ASIDE = NOISE | Mark.aside | Mark.form | Mark.byline | Mark.post | Mark.card;

/** On a page that shows code, the lines of its main part from the title on, unless they are marked as something else. */
export function manualLines(outsiders: Outsider[], location: Location): Outsider[] {
  const { lines, names, titleLine } = location;
  if (!titleLine || !(names.includes('code') || lines.some(({ block }) => block.kind === 'code'))) return [];
  const box = mainBox(location);
  if (!box.parent) return [];
  return outsiders.filter(
    ({ line }) =>
      line.index > Math.max(titleLine.index, box.start - 1) &&
      line.index < box.end &&
      line.words > 0 &&
      !(line.zone & ~box.zone & SET_ASIDE) &&
      !isControl(line) &&
      !isFilingNotice(line),
  );
}
