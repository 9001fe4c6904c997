import type { Inline } from '../../document/tree.ts';

const ABBREVIATION = String.raw`\b(?:Mr|Mrs|Ms|Dr|Prof|St|Fig|No|vs|cf|e\.g|i\.e|[A-Z])`;
const SENTENCE_END = new RegExp(
  String.raw`(?<!${ABBREVIATION})[.!?]["')\]”’]{0,3}\s+(?![\s\p{Ll}])|[。！？]+[”’」』）]*\s*`,
  'gu',
);
const CLAUSE_END = /[,;:]\s+|[，；：、]\s*|\n/g;
const WORD_END = /\s+/g;
const CHARACTER = /\P{M}\p{M}*/gu;

/** Cuts at the coarsest boundary that the text has: sentences and lines, clauses, words, nodes, characters. */
export function cutInlines(inlines: Inline[]): Inline[][] {
  for (const boundary of [SENTENCE_END, CLAUSE_END, WORD_END]) {
    const runs = cutAfter(inlines, boundary);
    if (runs.length > 1) return runs;
  }
  return inlines.length > 1 ? inlines.map((inline) => [inline]) : cutAfter(inlines, CHARACTER);
}

function cutAfter(inlines: Inline[], boundary: RegExp): Inline[][] {
  const runs: Inline[][] = [];
  let run: Inline[] = [];
  const close = () => {
    if (run.every(isBlank)) return;
    runs.push(run);
    run = [];
  };
  for (const inline of inlines) {
    if (inline.type !== 'text') {
      run.push(inline);
      if (inline.type === 'break') close();
      continue;
    }
    let start = 0;
    for (const match of inline.value.matchAll(boundary)) {
      const end = match.index + match[0].length;
      run.push({ type: 'text', value: inline.value.slice(start, end) });
      close();
      start = end;
    }
    if (start < inline.value.length) run.push({ type: 'text', value: inline.value.slice(start) });
  }
  close();
  return runs;
}

/** Puts neighbouring runs together again, with no space or line break at either end. */
export function joinRuns(runs: Inline[][]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of runs.flat()) {
    const last = joined.at(-1);
    if (inline.type !== 'text') joined.push(inline);
    else if (last?.type === 'text') last.value += inline.value;
    else joined.push({ ...inline });
  }
  const inner = joined.slice(
    joined.findIndex((inline) => !isBlank(inline)),
    joined.findLastIndex((inline) => !isBlank(inline)) + 1,
  );
  const [first, last] = [inner[0], inner.at(-1)];
  if (first?.type === 'text') first.value = first.value.trimStart();
  if (last?.type === 'text') last.value = last.value.trimEnd();
  return inner;
}

function isBlank(inline: Inline): boolean {
  return inline.type === 'break' || (inline.type === 'text' && !inline.value.trim());
}
