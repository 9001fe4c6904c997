// A verdict for every block: features -> forest -> thresholds -> policies -> resolve.
import type { PageBlock } from '../blocks.ts';
import type { Location } from '../locate/index.ts';
import type { Page } from '../snapshot/nodes.ts';
import { type Warning, warning } from '../warnings.ts';
import { applyWords, gatherEvidence } from './features/index.ts';
import { judge } from './judge.ts';
import { applyForest, type Model, unpackModel } from './model.ts';
import type { Verdict } from './verdict.ts';
import weights from './weights.json' with { type: 'json' };

const HIDDEN: Verdict = { decision: 'drop', score: 0, cause: 'hidden', reason: 'hidden' };

let model: Model | undefined;

export function score(page: Page, blocks: PageBlock[], location: Location, warnings: Warning[]): Verdict[] {
  model ??= unpackModel(weights);
  const evidence = gatherEvidence(location);
  applyWords(evidence, model);
  const { verdicts, isUnsure } = judge(page, location, evidence.structure, applyForest(evidence, model.forest));
  if (isUnsure) warnings.push(warning('unsure'));

  // A folded menu is one line of several blocks.
  const shown = location.lines.flatMap(({ index, span }) => new Array<Verdict>(span).fill(verdicts[index] as Verdict));
  let passed = 0;
  return blocks.map(({ kind }) => (kind === 'hidden' ? HIDDEN : (shown[passed++] as Verdict)));
}

/** What the user selected is not scored. */
export const selected = ({ kind }: PageBlock): Verdict =>
  kind === 'hidden' ? HIDDEN : { decision: 'keep', score: 1, cause: 'selection' };
