// Cross-validated figures of the whole chain, and of the model alone, on the text of the lines.
import { overlap } from '../bench/reading.ts';
import { cutBlocks } from '../src/page/blocks.ts';
import { locate } from '../src/page/locate/index.ts';
import { claimsOf } from '../src/page/metadata/claims.ts';
import { judge } from '../src/page/score/judge.ts';
import { decideAll } from '../src/page/score/thresholds.ts';
import type { Decision } from '../src/page/score/verdict.ts';
import { findThreads } from '../src/page/thread/index.ts';
import { wordsIn } from './labels.ts';
import type { Sample } from './sample.ts';
import { restorePage, type StoredPage } from './stored-page.ts';

/** `scores` are from a model that has not seen the page's site. */
export function measure({ page: truth, evidence, targets, weights }: Sample, stored: StoredPage, scores: Float32Array) {
  const { page, head } = restorePage(stored);
  const location = locate(page, cutBlocks(page), claimsOf(head, truth.url), findThreads(page));
  const { verdicts } = judge(page, location, evidence.structure, scores);
  const byModel = decideAll(location.lines, scores).decisions;
  const lines = location.lines.map(({ block }) => wordsIn(block.text));
  const label = wordsIn(truth.mainText ?? '');

  function figures(decisions: Decision[], written: Decision[]) {
    const words = lines.filter((_, index) => written.includes(decisions[index] as Decision)).flat();
    const letters = words.join('');
    const hits = (snippets: string[]) => snippets.map((snippet) => Number(letters.includes(wordsIn(snippet).join(''))));
    const f1 = truth.mainText === undefined ? [] : [overlap(words, label).f1];
    return { f1, facts: hits(truth.mustKeep), noise: hits(truth.mustDrop) };
  }

  const decisions = verdicts.map(({ decision }) => decision);
  return {
    truth,
    model: figures(byModel, ['keep']),
    aggressive: figures(decisions, ['keep']),
    conservative: figures(decisions, ['keep', 'doubt']),
    overruled: verdicts.flatMap(({ cause, decision }, index) =>
      decision === byModel[index]
        ? []
        : { change: `${cause}: ${decision}`, target: targets[index] as number, weight: weights[index] as number },
    ),
  };
}

type Measured = ReturnType<typeof measure>;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]): string => (values.length ? (sum(values) / values.length).toFixed(3) : '-');
const WORST_SHOWN = 12;

function tabulate<T>(items: T[], keysOf: (item: T) => string[], summarize: (some: T[]) => object): void {
  const keys = [...new Set(items.flatMap(keysOf))].sort();
  console.table(
    Object.fromEntries(keys.map((key) => [key, summarize(items.filter((item) => keysOf(item).includes(key)))])),
  );
}

export function printValidation(pages: Measured[]): void {
  console.log('Model alone / aggressive / conservative');
  tabulate(
    pages,
    ({ truth: { corpus, type } }) => [corpus, `${corpus} ${type}`],
    (some) => {
      const column = (key: keyof Measured['model']) =>
        (['model', 'aggressive', 'conservative'] as const)
          .map((way) => mean(some.flatMap((page) => page[way][key])))
          .join(' / ');
      return { pages: some.length, f1: column('f1'), facts: column('facts'), noise: column('noise') };
    },
  );
  console.log('Where a policy overruled the model');
  tabulate(
    pages.flatMap(({ overruled }) => overruled),
    ({ change }) => [change],
    (some) => ({
      lines: some.length,
      'labelled main text': (
        sum(some.map(({ target, weight }) => target * weight)) / (sum(some.map(({ weight }) => weight)) || 1)
      ).toFixed(2),
    }),
  );
  const worst = pages.toSorted((a, b) => (a.aggressive.f1[0] ?? 1) - (b.aggressive.f1[0] ?? 1)).slice(0, WORST_SHOWN);
  console.log(`Worst pages: ${worst.map(({ truth }) => truth.name).join(', ')}`);
}
