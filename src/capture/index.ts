// The step before `convert` that may scroll and open things, and so the only code that acts on a page.

import { analyze, type Options } from '../convert.ts';
import { resolveOutput } from '../document/options.ts';
import { type Captured, nothingCaptured } from '../page/captured.ts';
import { choose } from '../page/choose.ts';
import { capturable, type Gap, isScrollGap } from '../page/gaps/gap.ts';
import { planPage } from '../page/insertions.ts';
import { isChinese } from '../page/language.ts';
import type { Page } from '../page/snapshot/nodes.ts';
import { collectCode } from './code.ts';
import { collectDeck } from './deck.ts';
import { collectFold } from './fold.ts';
import { collectGrid } from './grid.ts';
import { guardPage } from './guard.ts';
import { collectList } from './list.ts';
import { closing, type Part, readPart } from './read.ts';
import { Run, type RunOptions } from './run.ts';
import { collectTabs } from './tabs.ts';
import type { Task } from './task.ts';
import { collectUnseen } from './unseen.ts';
import { collectTranscript } from './video.ts';
import { saveFocus, saveView } from './view.ts';

export type { Captured } from '../page/captured.ts';
export type { Limits, Progress } from './run.ts';

export type CaptureOptions = Omit<Options, 'captured'> & RunOptions;

/** Panels within panels. A schema that refers to itself has no end. */
const DEEPEST = 5;
const FINITE_LIST = /repl|comment|answer|message|older|earlier|回复|评论|回答|消息|更早|历史/i;

/**
 * Collects what the page has not drawn, and leaves the view as it was. Pass the result to `convert` as `captured`.
 * A limit or a stop is no failure: what is left is noted as a gap.
 */
export async function capture(document: Document, options: CaptureOptions = {}): Promise<Captured> {
  const captured: Captured = nothingCaptured();
  const survey = () => {
    const analysis = analyze(document, options);
    const { places } = choose(analysis, options, resolveOutput(options).doubtful === 'keep', []);
    return { analysis, page: analysis.page, gaps: planPage(analysis, places, { captured }).gaps };
  };
  const first = survey();
  if (capturable(first.gaps, first.page).length === 0 || !document.defaultView) return captured;

  const run = new Run(document, options);
  const [restoreFocus, restoreView] = [saveFocus(document), saveView(document)];
  const guard = guardPage(document, first.gaps, run);
  const base = {
    run,
    duds: new Map<string, number>(),
    baseUrl: first.analysis.baseUrl,
    isChinese: isChinese(first.page),
    texOf: options.texOf,
    shadowRootOf: options.shadowRootOf,
    drop: (options.drop ?? []).filter((target) => typeof target === 'string'),
  };

  function taskFor(own: Captured, depth: number): Task {
    async function readWhole(root: Element, wanted: (gap: Gap) => boolean = () => true, open?: Element): Promise<Part> {
      const inner = open ? closing(open) : nothingCaptured();
      const read = () => readPart(root, base, inner);
      return depth < DEEPEST ? collectAll(read(), read, taskFor(inner, depth + 1), wanted) : read();
    }
    return { ...base, captured: own, readWhole };
  }

  try {
    await collectAll(first, survey, taskFor(captured, 0), () => true);
  } finally {
    run.close();
    guard.close(captured);
    if (!run.hasUserClicked) restoreFocus();
    restoreView();
  }
  return captured;
}

/** What one step reveals may have gaps of its own, so the page is looked at again until none is new. */
async function collectAll<Survey extends { page: Page; gaps: Gap[] }>(
  first: Survey,
  survey: () => Survey,
  task: Task,
  wanted: (gap: Gap) => boolean,
): Promise<Survey> {
  const { run } = task;
  const tried = new Set<Element>();
  let feedStart = Infinity;
  for (let last = first; ; last = survey()) {
    const gaps = capturable(last.gaps, last.page).filter((gap) => wanted(gap) && !tried.has(gap.element.dom));
    if (gaps.length === 0 || run.isOver) return last;
    // Scrolling a windowed list takes away the controls in it.
    const scrolled = gaps.filter(isScrollGap);
    const next = scrolled.length > 0 ? scrolled : gaps;
    for (const [done, gap] of next.entries()) {
      const { dom } = gap.element;
      tried.add(dom);
      if (run.isOver || !dom.isConnected) continue;
      if (gap.kind === 'more' && !FINITE_LIST.test(dom.textContent ?? '') && next.length === 1) {
        feedStart = Math.min(feedStart, performance.now());
        if (performance.now() - feedStart > 1000 * run.limits.feedSeconds) continue;
      }
      if (!isScrollGap(gap) && next.length > 1) run.report({ unit: 'sections', done, total: next.length });
      // One widget's failure leaves its gap noted, and the rest of the page to collect.
      const hasMore = await collectOne(gap, last.page, task).catch((error) => console.warn('FeedMark:', error));
      if (hasMore) tried.delete(dom);
    }
  }
}

const SCROLLERS = { list: collectList, grid: collectGrid, code: collectCode, unseen: collectUnseen };

async function collectOne(gap: Gap, page: Page, task: Task): Promise<unknown> {
  if (isScrollGap(gap)) return SCROLLERS[gap.kind](gap, task);
  if (gap.kind === 'captions') return collectTranscript(gap, task);
  if (gap.kind === 'tabs') return collectTabs(gap, page, task);
  if (gap.kind === 'deck') return collectDeck(gap, page, task);
  return gap.kind === 'disclosure' || gap.kind === 'more' ? collectFold(gap, task) : undefined;
}
