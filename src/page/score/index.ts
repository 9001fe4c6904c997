// Stage 2: a verdict for every block.
import type { PageBlock } from '../blocks.ts';
import type { Location } from '../locate/index.ts';
import type { Page } from '../snapshot/nodes.ts';
import { type Warning, warning } from '../warnings.ts';
import { judge } from './judge.ts';
import { applyForest, applyWords, gatherEvidence, type Model, unpackModel } from './model.ts';
import { dividePostHeads } from './thread/post-heads.ts';
import type { Decision, Reason, Scored, Verdict } from './verdict.ts';
import weights from './weights.json' with { type: 'json' };

let model: Model | undefined;

/** The blocks that come back may be more than went in, and then replace them. */
export function score(page: Page, blocks: PageBlock[], location: Location, warnings: Warning[]): Scored {
  model ??= unpackModel(weights);
  const evidence = gatherEvidence(location);
  applyWords(evidence, model);
  const scores = applyForest(evidence, model.forest);
  const { decisions, reasons, postHeads, isUnsure } = judge(page, location, evidence.structure, scores);
  if (isUnsure) warnings.push(warning('unsure'));

  const verdicts: Verdict[] = [];
  const passHidden = () => {
    while (blocks[verdicts.length]?.kind === 'hidden') verdicts.push({ decision: 'drop', score: 0, reason: 'hidden' });
  };
  passHidden();
  for (const { index, span } of location.lines) {
    const verdict: Verdict = { decision: decisions[index] as Decision, score: scores[index] as number };
    if (verdict.decision !== 'keep') verdict.reason = reasons[index] as Reason;
    for (let count = 0; count < span; count++) {
      verdicts.push(verdict);
      passHidden();
    }
  }
  const heads = postHeads
    .filter((line) => decisions[line.index] === 'keep' && line !== location.titleLine && line.span === 1)
    .map(({ block }) => block)
    .filter(({ kind }) => kind === 'text');
  return heads.length > 0 ? dividePostHeads(page, { blocks, verdicts }, heads) : { blocks, verdicts };
}
