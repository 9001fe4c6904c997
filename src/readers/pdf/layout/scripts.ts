// Superscripts and subscripts, written as they are for a web page: `x^2`, `a_(i+1)`, `H₂O`, `1st`.
import type { Run } from '../page.ts';
import { isSpaced, type Row, rowOf, split } from './lines.ts';

const UNRAISED = /^(?:st|nd|rd|th|[®™©*∗†‡°◦′]+|TM|\[.*\])$/;

/** 1 for a superscript, -1 for a subscript. */
export function levelOf(run: Run, row: Row): number {
  const rise = (row.baseline - run.baseline) / row.size;
  return run.size > row.size * 0.9 ? 0 : rise > 0.25 ? 1 : rise < -0.08 ? -1 : 0;
}

function written(words: string, level: number, before: string, runsOn: boolean): string {
  if (level > 0 && UNRAISED.test(words)) return words;
  if (level < 0 && /^\d+$/.test(words) && /[\p{L})]$/u.test(before)) {
    return words.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit)));
  }
  const sign = level > 0 ? '^' : '_';
  return /^[-−+]?(?:\d+|\p{L}+)$|^\d*[-−+]$/u.test(words) && !runsOn ? sign + words : `${sign}(${words})`;
}

/** The row's runs, with each script as one run that spells its level. */
export function flattened(row: Row): Run[] {
  const levels = new Map(row.runs.map((run) => [run, run.note ? 0 : levelOf(run, row)]));
  const groups = split(row.runs, (before, run) => !levels.get(run) || levels.get(run) !== levels.get(before));
  return groups.map((group, index) => {
    const first = group[0] as Run;
    const level = levels.get(first);
    if (!level) return first;
    const { text, right } = rowOf(group);
    const [before, next] = [groups[index - 1]?.at(-1), groups[index + 1]?.[0]];
    const runsOn = next !== undefined && /^[a-z\d]/i.test(next.text) && !isSpaced(group.at(-1) as Run, next);
    return {
      ...first,
      font: before?.font ?? first.font,
      right,
      text: written(text, level, before?.text ?? '', runsOn),
    };
  });
}

export const withScripts = (row: Row): string => rowOf(flattened(row)).text;
