// The quality and repetition rules of the Gopher paper (arXiv 2112.11446).
import type { Root } from 'mdast';
import { walk } from '../../document/compress/nesting.ts';
import { plainText } from '../../document/text.ts';
import { UNSPACED } from '../../text/words.ts';

const WORD = new RegExp(`[${UNSPACED}]|[^\\s${UNSPACED}]+`, 'gu');
const STOP_WORDS = new Set(['the', 'be', 'to', 'of', 'and', 'that', 'have', 'with']);
/** The largest share of characters in the commonest run of 2, 3 or 4 words. */
const TOP_RUN = [0.2, 0.18, 0.16];
/** The largest share of characters in repeated runs of 5 to 10 words. */
const REPEATED_RUNS = [0.15, 0.14, 0.13, 0.12, 0.11, 0.1];

/** The first rule that the prose breaks. Code and tables are not judged, and rules about English apply only to it. */
export function brokenGopherRule(tree: Root, language = 'en'): string | undefined {
  const lines: string[] = [];
  let bullets = 0;
  walk(tree.children, (node) => {
    if (node.type === 'listItem') bullets++;
    if (node.type === 'paragraph' || node.type === 'heading') lines.push(plainText(node));
    return node.type === 'list' || node.type === 'listItem' || node.type === 'blockquote';
  });
  const text = lines.join('\n').toLowerCase();
  const spaced = language !== 'zh' && language !== 'ja';
  const words = (text.match(WORD) ?? []).filter((word) => spaced || /[\p{L}\p{N}]/u.test(word));
  const share = <Item>(items: Item[], test: (item: Item) => boolean) => items.filter(test).length / items.length;
  const perWord = (symbol: RegExp) => (text.match(symbol)?.length ?? 0) / words.length;
  const meanLength = lengthOf(words) / words.length;

  if (words.length < 50 || words.length > 100_000) return 'word count';
  if (spaced && (meanLength < 3 || meanLength > 10)) return 'word length';
  if (perWord(/#/g) > 0.1 || perWord(/\.{3}|…/g) > 0.1) return 'symbols';
  if (bullets > lines.length * 0.9) return 'bullet lines';
  if (share(lines, (line) => line.endsWith('...') || line.endsWith('…')) > 0.3) return 'ellipsis lines';
  if (share(words, (word) => /\p{L}/u.test(word)) < 0.8) return 'words without letters';
  if (language === 'en' && new Set(words.filter((word) => STOP_WORDS.has(word))).size < 2) return 'stop words';

  const seen = new Set<string>();
  const repeats = lines.filter((line) => seen.size === seen.add(line).size);
  if (repeats.length > lines.length * 0.3 || lengthOf(repeats) > text.length * 0.2) return 'repeated lines';
  // A Chinese word has about two characters.
  return repeatsPhrases(words, spaced ? 1 : 2) ? 'repeated phrases' : undefined;
}

function repeatsPhrases(words: string[], scale: number): boolean {
  const total = lengthOf(words);
  const runAt = (at: number, size: number) => words.slice(at, at + size * scale);
  const topRun = (size: number) => {
    const counts = new Map<string, number>();
    let [most, characters] = [1, 0];
    for (let at = 0; at + size * scale <= words.length; at++) {
      const key = runAt(at, size).join(' ');
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      if (count > most) [most, characters] = [count, count * lengthOf(runAt(at, size))];
    }
    return characters;
  };
  const repeatedRuns = (size: number) => {
    const seen = new Set<string>();
    let characters = 0;
    for (let at = 0; at + size * scale <= words.length; at++) {
      const run = runAt(at, size);
      if (seen.size !== seen.add(run.join(' ')).size) continue;
      characters += lengthOf(run);
      at += run.length - 1;
    }
    return characters;
  };
  return (
    TOP_RUN.some((most, at) => topRun(at + 2) > total * most) ||
    REPEATED_RUNS.some((most, at) => repeatedRuns(at + 5) > total * most)
  );
}

function lengthOf(texts: string[]): number {
  return texts.reduce((sum, { length }) => sum + length, 0);
}
