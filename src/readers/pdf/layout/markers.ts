// The bullet or number that begins a list item.
import type { Run } from '../page.ts';
import { type Line, type Row, rowOf } from './lines.ts';

export interface Marker {
  text: string;
  /** For `3.` or `3)`. */
  number: number | undefined;
  isBullet: boolean;
  /** A sentence that was wrapped could begin like this too. */
  isDoubtful: boolean;
  /** The line without it. */
  rest: Line;
}

const BULLET = /^(?:[•◦▪▫■□●○◆◇‣⁃▶►▸➢➤✓✔❖]\s*|[·∙∗⋆*–—\ufffd\ue000-\uf8ff-]\s+)(?=\S)/;
const NUMBER =
  /^(?:(\d{1,3})(?:[.)]\s+|[.、．](?=\p{sc=Han})|、)|(?:\((?:\d{1,2}|[a-z]|[ivx]{1,4})\)|(?:[a-z]|[ivx]{1,4})[.)]|\[\d{1,3}\])\s+|（\d{1,2}）)(?=\S)/u;

/** The row without its first so many characters. */
export function without(row: Row, length: number): Row {
  const runs = [...row.runs];
  for (let rest = row.text.slice(0, length).trim(); rest; rest = rest.trim()) {
    const run = runs.shift() as Run;
    const text = run.text.slice(rest.length).trimStart();
    // Only a run's ends are known, and marks and spaces are narrower than letters.
    const share = (1 - text.length / run.text.length) * (run.font.monospace ? 1 : 0.9);
    if (text) runs.unshift({ ...run, text, left: run.left + (run.right - run.left) * share });
    rest = rest.slice(run.text.length);
  }
  return rowOf(runs);
}

export function markerOf(line: Line): Marker | undefined {
  const [first, second] = line.runs;
  // Word's second bullet is the letter o in Courier.
  const isRing = first?.text === 'o' && first.font.monospace && second && !second.font.monospace;
  const bullet = isRing ? ['o '] : first?.font.monospace ? null : BULLET.exec(line.text);
  const [text, number] = bullet ?? (first?.font.monospace ? null : NUMBER.exec(line.text)) ?? [];
  if (!text) return undefined;
  return {
    text: text.trim(),
    number: number ? Number(number) : undefined,
    isBullet: bullet !== null,
    isDoubtful: !bullet || /^[·∗*–—-]/.test(text),
    rest: { ...line, ...without(line, text.length) },
  };
}
