// Joins lines into running text, with its links, code, emphasis and footnote marks.
import { text } from '../../../document/build.ts';
import type { Inline } from '../../../document/tree.ts';
import { spaceBetween } from '../../../text/words.ts';
import type { Run } from '../page.ts';
import { asTyped } from './code.ts';
import { inReadingOrder } from './direction.ts';
import type { Spelling } from './hyphens.ts';
import { isSpaced, type Row, split } from './lines.ts';
import { flattened } from './scripts.ts';
import { withShortLeaders } from './wording.ts';

interface Word {
  text: string;
  /** What stands between it and the word before. */
  space: string;
  run: Run;
}

function lineBreak(before: Word, after: Run, spelling: Spelling): string {
  const isCode = before.run.font.monospace && after.font.monospace;
  const isAddress =
    before.run.url !== undefined &&
    before.run.url === after.url &&
    after.url.includes(before.text.slice(-6) + after.text.slice(0, 3));
  if (isAddress) return '';
  if (before.text.endsWith('\u00ad') || (!isCode && spelling.isBreak(before.text, after.text))) {
    before.text = before.text.slice(0, -1);
    return '';
  }
  const isUnbroken = /\S[-‐–—/]$/.test(before.text) || (isCode && /\w[_.]$/.test(before.text));
  return isUnbroken && !/^(?:and|or) /.test(after.text) ? '' : spaceBetween(before.text, after.text);
}

function wordsOf(rows: Row[], spelling: Spelling): Word[] {
  const words: Word[] = [];
  for (const row of rows) {
    const runs = flattened(row);
    const spaces = runs.map((run, index) => (index > 0 && isSpaced(runs[index - 1] as Run, run) ? ' ' : ''));
    const line = inReadingOrder(runs.map((run, index) => ({ text: run.text, space: spaces[index] as string, run })));
    const [last, first] = [words.at(-1), line[0]];
    if (last && first) first.space = lineBreak(last, first.run, spelling);
    for (const word of line) words.push(word);
  }
  return words;
}

/** A single italic letter is a variable, and marks around it would only cost tokens. */
function styleOf({ run, text: words }: Word): 'note' | 'delete' | 'inlineCode' | 'strong' | 'emphasis' | 'text' {
  if (run.note) return 'note';
  if (run.isStruck) return 'delete';
  if (run.font.monospace) return run.url?.toLowerCase().includes(words.toLowerCase()) ? 'text' : 'inlineCode';
  if (run.font.bold) return 'strong';
  return run.font.italic && /\p{L}{3}/u.test(words) ? 'emphasis' : 'text';
}

const joined = (words: Word[]) => words.map((word, index) => (index > 0 ? word.space : '') + word.text).join('');

/** Each group's nodes, with the space before it left outside them. */
function spaced(groups: Word[][], nodesOf: (group: Word[], first: Word) => Inline[]): Inline[] {
  return groups.flatMap((group, index) => {
    const first = group[0] as Word;
    return [...(index > 0 && first.space && !first.run.note ? [text(' ')] : []), ...nodesOf(group, first)];
  });
}

function styled(words: Word[]): Inline[] {
  const groups = split(words, (before, word) => styleOf(before) !== styleOf(word) || styleOf(word) === 'note');
  return spaced(groups, (group, first) => {
    const [type, value] = [styleOf(first), joined(group)];
    if (type === 'note') return [{ type: 'footnoteReference', identifier: first.run.note as string }];
    // Chinese has no italics, and is stressed with another font, which may be one for code.
    if (type === 'inlineCode') return [/[ -~]/.test(value) ? { type, value: asTyped(value) } : text(value)];
    const plain = text(withShortLeaders(value));
    return type === 'text' ? [plain] : [{ type, children: [plain] }];
  });
}

/** Print cannot be clicked, so a link's address often follows it in brackets. The link says that already. */
function withoutSpelledAddresses(groups: Word[][]): Word[][] {
  return groups.filter((group, index) => {
    const [link, opening, closing] = [groups[index - 2]?.[0], groups[index - 1] ?? [], groups[index + 1]?.[0]];
    const url = group[0]?.run.url;
    if (
      !url ||
      link?.run.url !== url ||
      joined(opening) !== '(' ||
      !closing?.text.startsWith(')') ||
      joined(group) !== url
    )
      return true;
    Object.assign(opening[0] as Word, { text: '', space: '' });
    closing.text = closing.text.slice(1);
    return false;
  });
}

export function inlinesOf(rows: Row[], spelling: Spelling): Inline[] {
  const groups = split(wordsOf(rows, spelling), (before, word) => before.run.url !== word.run.url);
  return spaced(withoutSpelledAddresses(groups), (group, { run: { url } }) =>
    url ? [{ type: 'link', url, children: styled(group) }] : styled(group),
  );
}

export const plainTextOf = (rows: Row[], spelling: Spelling): string => joined(wordsOf(rows, spelling));
