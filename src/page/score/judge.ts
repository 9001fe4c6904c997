// From probabilities to decisions: the thresholds, then the named rules in order.
import type { Location } from '../locate/index.ts';
import type { Page } from '../snapshot/nodes.ts';
import type { Structure } from './features/structure.ts';
import { keepAuthors } from './rules/authors.ts';
import { keepCompanions } from './rules/companions.ts';
import { keepByDensity } from './rules/density.ts';
import { keepHeadingsWithSections } from './rules/headings.ts';
import { dropDialogsAndAdvertLabels, dropDoubtfulChrome } from './rules/noise.ts';
import { confidenceOf, decide } from './thresholds.ts';
import type { Decision } from './verdict.ts';

const LEAST_CONFIDENCE = 0.3;

export interface Judgement {
  /** By line. */
  decisions: Decision[];
  isUnsure: boolean;
}

export function judge(page: Page, location: Location, structure: Structure, scores: Float32Array): Judgement {
  const { lines, titleLine, root } = location;
  const confidence = confidenceOf(lines, scores);
  const isUnsure = confidence < LEAST_CONFIDENCE && root.words > 0;
  // The model knows only text; pictures go by their company.
  const decisions = lines.map(
    ({ index, block }): Decision =>
      block.size > 0 ? decide(scores[index] as number, Math.max(confidence, LEAST_CONFIDENCE)) : 'drop',
  );
  if (titleLine) decisions[titleLine.index] = 'keep';
  if (isUnsure) keepByDensity(location, decisions);
  dropDoubtfulChrome(location, decisions);
  keepCompanions(page, location, decisions);
  keepHeadingsWithSections(location, structure.lineHeading, decisions);
  keepAuthors(location, structure, decisions);
  dropDialogsAndAdvertLabels(location, decisions);
  return { decisions, isUnsure };
}
