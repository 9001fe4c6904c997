// Stage 2: a verdict for every block.
import type { PageBlock } from '../blocks.ts';
import type { Location } from '../locate/index.ts';
import type { Page } from '../snapshot/nodes.ts';
import { type Warning, warning } from '../warnings.ts';
import { judge } from './judge.ts';
import { gatherEvidence, type Model, predict, unpackModel } from './model.ts';
import { explain } from './reasons.ts';
import type { Decision, Verdict } from './verdict.ts';
import weights from './weights.json' with { type: 'json' };

let model: Model | undefined;

export function score(page: Page, blocks: PageBlock[], location: Location, warnings: Warning[]): Verdict[] {
  model ??= unpackModel(weights);
  const evidence = gatherEvidence(location);
  const scores = predict(model, evidence);
  const { decisions, isUnsure } = judge(page, location, evidence.structure, scores);
  if (isUnsure) warnings.push(warning('unsure'));
  const reasons = explain(location, decisions);

  let line = -1;
  return blocks.map(({ kind }): Verdict => {
    if (kind === 'hidden') return { decision: 'drop', score: 0, reason: 'hidden' };
    const verdict = { decision: decisions[++line] as Decision, score: scores[line] as number };
    const reason = reasons[line];
    return reason ? { decision: verdict.decision, score: verdict.score, reason } : verdict;
  });
}
