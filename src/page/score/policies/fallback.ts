import type { Box } from '../../locate/boxes.ts';
import { Mark, NOISE } from '../../locate/landmarks.ts';
import { holds, isControl, linkShare, wordsIn } from '../../locate/outline.ts';
import { isFilingNotice } from '../phrases.ts';
import { atLeastDoubt, isKept, keep, marksOfText, type Policy, type Scored } from '../policy.ts';
import { LEAST_CONFIDENCE } from '../thresholds.ts';

const LEAST_KEPT = 0.1;
const SHORTEST_TEXT = 100;

/** Nothing stands out, or the model has kept next to nothing of the prose that follows the title. */
export function isUnsure(scored: Scored): boolean {
  const { root, core, lines, leadLine, confidence } = scored;
  const kept = wordsIn(lines.filter((line) => isKept(line, scored)));
  // A shop's terms may outweigh its product, but they do not open the page.
  const isMissed = kept < LEAST_KEPT * core.prose && (kept < SHORTEST_TEXT || !leadLine || holds(core, leadLine));
  return root.words > 0 && (confidence < LEAST_CONFIDENCE || isMissed);
}

/** Where the model is unsure, the plain text of the page's main part stays, and the links in that part are doubted. */
export const fallback: Policy = (scored) => {
  if (!isUnsure(scored)) return [];
  const box = mainPart(scored);
  const aside = (NOISE | Mark.aside | (box.parent ? 0 : Mark.banner)) & ~marksOfText(scored);
  const inside = scored.lines
    .slice(box.start, box.end)
    .filter((line) => !(line.zone & aside) && line.words > 0 && !isControl(line) && !isFilingNotice(line));
  return [keep(inside.filter((line) => linkShare(line) < 0.5)), atLeastDoubt(box.parent ? inside : [])];
};

/** From the core out to its `main` or `article`, or else to the box that it shares with the title. */
function mainPart({ core, titleLine }: Scored): Box {
  const landmarks = core.zone & (Mark.main | Mark.article);
  let box = core;
  while (box.parent && !(landmarks ? box.marks & landmarks : !titleLine || holds(box, titleLine))) box = box.parent;
  return box;
}
