import { endsWithColon, isBlank, type Line, skipWhile } from '../lines.ts';
import type { Candidate } from './candidates.ts';

/** How many numbered lines away a heading's neighbour in the sequence may be. */
const REACH = 6;
const ITEM = /^(\d{1,2})[.．、)](?!\d)/;

/** Keeps the decimal headings that form a sequence, and are not the items of a list. Other styles pass. */
export function inSequence(candidates: Candidate[], lines: Line[]): Candidate[] {
  const items = listItems(lines);
  const numbered = candidates.filter(({ style }) => style.number);
  const dotted = numbered.filter((candidate) => numberOf(candidate).length > 1);
  const accepted = new Set<Candidate>();
  for (const [at, candidate] of dotted.entries()) {
    const number = numberOf(candidate);
    const after = dotted.slice(at + 1, at + 1 + REACH).some((next) => follows(number, numberOf(next)));
    const before = dotted.slice(Math.max(0, at - REACH), at).some((last) => follows(numberOf(last), number));
    if (after || before || (number.at(-1) === 1 && (number[0] ?? 0) <= numbered.length + 1)) accepted.add(candidate);
  }

  let top: number | undefined;
  let upcoming = 0;
  const outline = [...accepted];
  for (const [at, candidate] of numbered.entries()) {
    const [first = 0, second] = numberOf(candidate);
    if (accepted.has(candidate)) [top, upcoming] = [first, upcoming + 1];
    if (second !== undefined) continue;
    const [next, nextDotted] = [numbered[at + 1], outline[upcoming]];
    const opens = next && next === nextDotted && numberOf(next)[0] === first && top !== first;
    const counts = top === undefined ? first <= 2 : first > top && first <= top + 2;
    const inTurn = counts && !items.has(candidate.start) && (!nextDotted || (numberOf(nextDotted)[0] ?? 0) >= first);
    if (!opens && !inTurn) continue;
    top = first;
    accepted.add(candidate);
    if (outline.length > 0) candidate.style = { ...candidate.style, weak: false };
  }
  return candidates.filter((candidate) => !candidate.style.number || candidate.underlined || accepted.has(candidate));
}

function numberOf({ style }: Candidate): number[] {
  return style.number ?? [];
}

/** 2.3 is followed by 2.4, 2.3.1 or 3.1, with one number allowed to be missing. */
function follows(last: number[], next: number[]): boolean {
  const at = next.findIndex((part, index) => part !== last[index]);
  const step = (next[at] ?? 0) - (last[at] ?? 0);
  return at >= 0 && step > 0 && step <= 2 && next.slice(at + 1).every((part) => part <= 1);
}

/** Numbered lines that a colon introduces, or that have the next number right after them, and the rest of their list. */
function listItems(lines: Line[]): Set<number> {
  const items = new Set<number>();
  const valueAt = (at: number) => Number(ITEM.exec(lines[at]?.content ?? '')?.[1]);
  let [previous, expected] = ['', Number.NaN];
  for (const [at, line] of lines.entries()) {
    const value = valueAt(at);
    if (!Number.isNaN(value)) {
      const next = skipWhile(lines, at + 1, isBlank);
      const leads = valueAt(next) === value + 1;
      const afterItem = value === expected && (ITEM.test(previous) || !isBlank(lines[at - 1]));
      const isItem = leads || afterItem || (value === 1 && endsWithColon(previous));
      if (isItem) items.add(at);
      expected = isItem ? value + 1 : Number.NaN;
    }
    previous = line.content || previous;
  }
  return items;
}
