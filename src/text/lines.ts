import { UNSPACED } from './words.ts';

export interface Line {
  /** In the file, from 1. */
  number: number;
  /** With its indentation, and no space at the end. Empty for a blank line. */
  text: string;
  /** `text` without its indentation. */
  content: string;
  /** In columns. */
  indent: number;
  /** A form feed came before it. */
  startsPage?: boolean;
}

const TAB_STOP = 8;
const WIDE = new RegExp(String.raw`[${UNSPACED}\p{sc=Hangul}\u3000-\u303f\u30fc\uff01-\uff60]`, 'gu');
const SENTENCE_END = /[.!?。！？…]["'”’)\]）」』]{0,2}$/;

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const [index, physical] of text.split(/[\n\v\x85\u2028\u2029]/).entries()) {
    const pages = physical.replaceAll('\u00a0', ' ').split('\f');
    for (const [page, part] of pages.entries()) {
      if (part || page === pages.length - 1) lines.push({ ...line(index + 1, part), startsPage: page > 0 });
    }
  }
  return lines;
}

export function line(number: number, raw: string): Line {
  const text = raw.trimEnd();
  const content = text.trimStart();
  let indent = 0;
  for (const space of text.slice(0, text.length - content.length)) indent = advance(indent, space);
  return { number, text, content, indent };
}

function advance(column: number, space: string): number {
  return space === '\t' ? column + TAB_STOP - (column % TAB_STOP) : column + (space === '\u3000' ? 2 : 1);
}

/** The line with up to `columns` of its indentation taken off. */
export function dedent({ number, text, indent }: Line, columns: number): Line {
  let [column, at] = [0, 0];
  while (column < Math.min(columns, indent)) column = advance(column, text.charAt(at++));
  return line(number, ' '.repeat(Math.max(0, column - columns)) + text.slice(at));
}

export function leastIndent(lines: Line[]): number {
  return lines.reduce((least, { content, indent }) => (content ? Math.min(least, indent) : least), Infinity);
}

/** Columns in a fixed-width font, where a Chinese character takes two. */
export function widthOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

export function isWide(character: string): boolean {
  return character.search(WIDE) >= 0;
}

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text.slice(-3));
}

export function endsWithColon(text: string): boolean {
  return text.endsWith(':') || text.endsWith('：');
}

export function isBlank(line: Line | undefined): boolean {
  return !line?.content;
}

export function isRule(line: Line | undefined): boolean {
  return /^[-*_=~#─━═][-*_=~#─━═ ]{2,}$/.test(line?.content ?? '') && line?.content.replaceAll(' ', '').length !== 2;
}

/** The index of the first line from `start` that fails the test, or the number of lines. */
export function skipWhile(lines: Line[], start: number, test: (line: Line, at: number) => boolean): number {
  let at = start;
  for (let next = lines[at]; next && test(next, at); next = lines[at]) at++;
  return at;
}
