// Gives back to the text what a page draws in other ways: bullets, underscores, fractions, deletions and large initials.
import type { Box, Page, Run } from '../page.ts';
import { least, most, rowsOf, split } from './lines.ts';
import { withScripts } from './scripts.ts';

const PLAIN = { bold: false, italic: false, monospace: false };
/** A page with more is a chart. */
const MOST_MARKS = 300;
const WIDEST_FRACTION = 20;

function bulletAt(dot: Box, runs: Run[]): Run[] {
  const y = (dot.top + dot.bottom) / 2;
  const level = runs.filter(({ baseline, size }) => y < baseline && y > baseline - size * 0.7);
  const text = level.find(({ left, size }) => left > dot.right && left < dot.right + size * 1.5);
  const isFirst = text && !level.some(({ left, right, size }) => left < dot.right && right > dot.left - size);
  return isFirst ? [{ ...text, text: '•', left: dot.left, right: dot.right, font: PLAIN, url: undefined }] : [];
}

/** TeX's older fonts have none, so it draws a short rule on the baseline. */
function underscoreAt({ left, right, bottom }: Box, runs: Run[]): Run[] {
  const level = runs.filter((run) => Math.abs(run.baseline - bottom) < run.size / 15 && right - left < run.size * 0.7);
  const word = level.find((run) => Math.abs(left - run.right) < run.size / 5 && run.right <= left + 0.1);
  if (!word || level.some((run) => run.left < right - 0.5 && run.right > left + 0.5)) return [];
  return [{ ...word, text: '_', left: word.right, right, spaced: false }];
}

/** A bar that is exactly as wide as the wider of two texts, centred over and under it. */
function fractionAt(bar: Box, runs: Run[]): { parts: Run[]; run: Run } | undefined {
  const near = runs.filter(({ left, right }) => left >= bar.left - 1 && right <= bar.right + 1);
  const over = near.filter(({ baseline, size }) => baseline < bar.top && baseline > bar.top - size * 1.2);
  const under = near.filter(({ baseline, size }) => baseline - size / 2 > bar.top && baseline < bar.top + size * 1.6);
  const parts = [...over, ...under];
  const size = most(parts, (run) => run.size);
  const margins = [over, under].map((side) => [
    least(side, ({ left }) => left) - bar.left,
    bar.right - most(side, ({ right }) => right),
  ]) as [number, number][];
  const isCentred = margins.every(([left, right]) => Math.abs(left - right) < size / 4);
  const isInOrder = most(parts, ({ order }) => order) - least(parts, ({ order }) => order) < parts.length;
  if (!isCentred || !isInOrder || least(margins, ([left]) => left) > size / 8) return undefined;
  if (bar.right - bar.left > size * WIDEST_FRACTION) return undefined;
  const [top, bottom] = [over, under].map((side) => {
    const text = rowsOf(side).map(withScripts).join(' ');
    return /^[\p{L}\d.]+$/u.test(text) ? text : `(${text})`;
  });
  const first = over[0] as Run;
  const beside = runs.find((run) => !parts.includes(run) && Math.abs(run.baseline - run.size / 4 - bar.top) < 1);
  const place = { left: bar.left - 1, right: bar.right + 1, baseline: beside?.baseline ?? bar.top + size / 4 };
  return { parts, run: { ...first, ...place, text: `${top}/${bottom}`, size: beside?.size ?? size, font: PLAIN } };
}

/** Parts each run that a bar strikes through, at the words nearest to the bar's ends. */
function struck(runs: Run[], bars: Box[]): Run[] {
  const strikes = ({ left, right, top }: Box, run: Run) =>
    top < run.baseline - run.size * 0.18 &&
    top > run.baseline - run.size * 0.45 &&
    left < run.right &&
    right > run.left;
  // A table's rule may pass behind a cell that spans rows, but goes on beyond its text.
  const lines = bars.filter((bar) => {
    const under = runs.filter((run) => strikes(bar, run));
    return (
      least(under, ({ left, size }) => left - size / 2) < bar.left &&
      most(under, ({ right, size }) => right + size / 2) > bar.right
    );
  });
  return runs.flatMap((run) => {
    const own = lines.filter((bar) => strikes(bar, run));
    if (own.length === 0) return run;
    const x = (index: number) => run.left + ((run.right - run.left) * index) / run.text.length;
    const words = Array.from(run.text.matchAll(/\p{sc=Han}|[^ \p{sc=Han}]+/gu), ({ 0: text, index }) => {
      const middle = x(index + text.length / 2);
      return {
        start: index,
        end: index + text.length,
        isStruck: own.some(({ left, right }) => left < middle && middle < right),
      };
    });
    return split(words, (before, word) => before.isStruck !== word.isStruck).map((group) => {
      const [start, end] = [least(group, (word) => word.start), most(group, (word) => word.end)];
      return {
        ...run,
        text: run.text.slice(start, end),
        left: x(start),
        right: x(end),
        isStruck: group[0]?.isStruck === true,
        spaced: start === 0 && run.spaced,
      };
    });
  });
}

export function withDrawnMarks(page: Page): Page {
  let { runs } = page;
  const bars = page.rules.filter(({ left, right, top, bottom }) => right - left < page.width / 3 && bottom - top < 1);
  const used = new Set<Box>();
  for (const bar of bars.length > MOST_MARKS ? [] : bars.sort((a, b) => a.right - a.left - (b.right - b.left))) {
    const fraction = fractionAt(bar, runs);
    const added = fraction ? [fraction.run] : underscoreAt(bar, runs);
    if (added.length === 0) continue;
    runs = [...runs.filter((run) => !fraction?.parts.includes(run)), ...added];
    used.add(bar);
  }
  const level = page.rules.filter((rule) => !used.has(rule) && rule.bottom - rule.top < 2.5);
  if (level.length <= MOST_MARKS) runs = struck(runs, level);
  const bullets = page.dots.length > MOST_MARKS ? [] : page.dots.flatMap((dot) => bulletAt(dot, runs));
  const lowered = runs.map((run, index) => {
    const next = runs[index + 1];
    const isInitial = next && /^\p{Lu}$/u.test(run.text) && run.size > 1.8 * next.size;
    const isBeside =
      isInitial && run.baseline - next.baseline > next.size / 2 && Math.abs(next.left - run.right) < next.size;
    return isBeside ? { ...next, text: run.text, left: run.left, right: next.left } : run;
  });
  return { ...page, runs: [...lowered, ...bullets], rules: page.rules.filter((rule) => !used.has(rule)) };
}
