// The fallback for a page that the model is unsure of: landmarks, then text and link density.

import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { holds, linkShare } from '../../locate/outline.ts';
import type { Decision } from '../verdict.ts';
import { NOISE } from './kept.ts';
import { isControl, isFilingNotice } from './noise.ts';

/** From the core out to its `main` or `article`, or else to the box that it shares with the title. */
export function mainBox({ core, titleLine }: Location): Box {
  let box = core;
  const isFound = () =>
    core.zone & (Mark.main | Mark.article)
      ? box.marks & (Mark.main | Mark.article)
      : !titleLine || holds(box, titleLine);
  while (box.parent && !isFound()) box = box.parent;
  return box;
}

/** Only adds to what the model chose: plain text is kept, and links around it are doubted. */
export function keepByDensity(location: Location, decisions: Decision[]): void {
  const box = mainBox(location);
  const aside = (NOISE | Mark.aside | (box.parent ? 0 : Mark.banner)) & ~location.core.zone;
  for (const line of location.lines.slice(box.start, box.end)) {
    if (line.zone & aside || line.words === 0 || isControl(line) || isFilingNotice(line)) continue;
    if (linkShare(line) < 0.5) decisions[line.index] = 'keep';
    else if (decisions[line.index] === 'drop' && box.parent) decisions[line.index] = 'doubt';
  }
}

const LEAST_KEPT = 0.1;

/** The model has kept next to nothing, though the page has a body of prose. */
export function missesTheText({ lines, core }: Location, decisions: Decision[]): boolean {
  let kept = 0;
  for (let index = 0; index < lines.length; index++) if (decisions[index] === 'keep') kept += lines[index]?.words ?? 0;
  return kept < LEAST_KEPT * core.prose;
}
