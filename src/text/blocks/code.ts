import type { Code } from 'mdast';
import { dedent, endsWithColon, isBlank, isRule, type Line, leastIndent, skipWhile, widthOf } from '../lines.ts';
import type { Context, Read, Reader } from './context.ts';
import { isFull } from './paragraph.ts';

const CODE_INDENT = 4;
/** A file with no blank lines is judged this many at a time. */
const JUDGED_LINES = 60;
const SYNTAX =
  /[{}]$|[\w)\]'"];$|\w\(.{0,80}\)[;:]?$|^(?:export )?[\w.[\]$-]{1,60} ?[-+:]?= ?\S|^(?:[$%#] |>>> |#!|#include|\/\/|\/\*|<\/?\w+[ >].{0,200}>$|(?:def|class|import|function|const|var|let) \w+ ?(?:[(=:{;.]|$))|\s--?[a-z][\w-]*(?:[ =]|$)|=>|&&|[-+|─│]{4}| \\$/;
/** A shell's prompt with a command, or a script's first line. */
const PROMPT =
  /^(?:(?:[\w.-]{1,40}@[\w.-]{1,40}:\S{0,80})?\$ +[A-Za-z./~(]|# [a-z./][\w./-]*(?: +(?:-|\S*[/=_]).*|.{0,30})$|>>> \S|#! ?\/)/;
/** Prose has these too, but in few of its lines: a snake_case name, a path, a setting, an arrow. */
const TECHNICAL = /[a-z]_[a-z]|(?:^|[\s=])[.~]{0,2}\/[\w.-]|\w=\S|\$[\w({]{2}|[<>]{2}| [<>]=? |-> /i;
const FIELD = /^[A-Za-z_][\w-]*:(?: |$)/;

export const readFence: Reader = (lines, start) => {
  const opening = /^(`{3,})([\w+#-]*)$/.exec(lines[start]?.content ?? '');
  if (!opening) return undefined;
  const end = skipWhile(lines, start + 1, ({ content }) => content !== opening[1]);
  return [[{ ...codeOf(lines.slice(start + 1, end)), lang: opening[2] || null }], end + 1];
};

/** What a command prints may look like a table or a list, and a listing's line numbers like a column. */
export const readSession: Reader = (lines, start, context) =>
  opensListing(lines, start) ? readCode(lines, start, context) : undefined;

function opensListing(lines: Line[], start: number): boolean {
  if (PROMPT.test(lines[start]?.content ?? '')) return true;
  const opening = lines.slice(start, start + 4).map(({ content }) => content);
  const isNumbered = opening.length === 4 && opening.every((text, at) => `${text} `.startsWith(`${at + 1} `));
  return isNumbered && opening.some((text) => isCodeLike(text.slice(1).trim()) || FIELD.test(text.slice(2)));
}

const isCodeLike = (text: string) => SYNTAX.test(text) || TECHNICAL.test(text);

/** Groups of lines that read as a listing, with the blank lines between them. */
export function readCode(lines: Line[], start: number, context: Context): Read | undefined {
  const { margin } = context;
  const inset = (lines[start]?.indent ?? 0) - margin;
  const isSession = opensListing(lines, start);
  const within = (line: Line) => !isBlank(line) && (inset < 2 ? isSession || !isRule(line) : line.indent >= margin + 2);
  const isIntroduced = endsWithColon(lines[start - 1]?.content || (lines[start - 2]?.content ?? ''));
  let end = start;
  for (let at = start; at < lines.length; at = skipWhile(lines, end, isBlank)) {
    const last = skipWhile(lines, at, (line, index) => index < at + JUDGED_LINES && within(line));
    const group = lines.slice(at, last);
    const place = { inset, isIntroduced: isIntroduced || at > start, follows: at > start };
    const runsOn = isSession && at === end;
    if (group.length === 0 || !(runsOn || opensListing(lines, at) || isListing(group, place, context))) break;
    end = last;
  }
  return end > start ? [[codeOf(lines.slice(start, end))], end] : undefined;
}

interface Place {
  /** Columns from the margin. */
  inset: number;
  /** By a colon, or by code before it. */
  isIntroduced: boolean;
  follows: boolean;
}

function isListing(group: Line[], { inset, isIntroduced, follows }: Place, { wrapWidth }: Context): boolean {
  const share = (test: (text: string) => boolean) => group.filter(({ content }) => test(content)).length / group.length;
  const full = group.filter((line, at) => at > 0 && isFull(group[at - 1] ?? line, line, wrapWidth)).length;
  const { words, isProse } = wordingOf(group);
  // Wrapped text fills its lines and keeps its indentation, whatever commands it quotes.
  const isEven = group.slice(1).every(({ indent }) => indent === group[1]?.indent);
  if (full > 0 && full === group.length - 1 && isEven && words >= 0.5) return false;

  // A lead-in may stand right above what it introduces.
  if (inset < 2 && /^\p{Lu}\p{Ll}*(?: \p{L}+,?)+:$/u.test(group[0]?.content ?? '')) return false;

  const syntax = share((text) => SYNTAX.test(text));
  // Where prose is wrapped, short lines were broken on purpose.
  const isRagged = wrapWidth > 0 && group.length > 1 && full * 2 < group.length && share(isWordy) < 0.5;
  const takesFields = isIntroduced || inset >= 2 || share(isCodeLike) > 0;
  const technical = share((text) => (takesFields && FIELD.test(text)) || (isCodeLike(text) && !isWordy(text)));
  if (isRagged && technical >= 0.4) return true;
  if (inset < 2) return !isProse && syntax >= 0.6 && (group.length > 1 || follows);
  if (syntax > (isProse ? 0.5 : 0)) return true;
  const isCentred = !isIntroduced && inset > 2 * CODE_INDENT;
  return (
    !isProse && !isCentred && (inset >= CODE_INDENT || isIntroduced || /^[\p{Ll}./]/u.test(group[0]?.content ?? ''))
  );
}

/** It ends a sentence, has a run of plain words, or is largely Chinese. */
function isWordy(text: string): boolean {
  return /\p{L}{2}[.?!]$|[。；]$|(?: \p{Ll}+,?){5} /u.test(text) || widthOf(text) > text.length * 1.25;
}

/** The share of plain words, and whether they make sentences. */
function wordingOf(lines: Line[]): { words: number; isProse: boolean } {
  const text = lines
    .slice(0, 20)
    .map(({ content }) => content.slice(0, 200))
    .join(' ');
  const han = (text.match(/\p{sc=Han}/gu)?.length ?? 0) / text.length;
  if (han > 0.2) return { words: 1, isProse: han > 0.5 };
  const tokens = text.split(/\s+/);
  const words = tokens.filter((token) => /^["“(*]?\p{L}[\p{L}'’-]*["”)*]?[,.;:!?]?["”]?$/u.test(token)).length;
  const punctuated = /\p{L}[,.!?]["”)]?(?: |$)/u.test(text) || /^\p{Lu}\p{Ll}/u.test(text);
  const isPhrase = words === tokens.length && (words >= 3 ? /[.:]$/.test(text) : /^\p{Lu}\p{Ll}.*\.$/u.test(text));
  const isProse = isPhrase || (punctuated && words >= 4 && words >= tokens.length * 0.75);
  return { words: punctuated ? words / tokens.length : 0, isProse };
}

export function codeOf(lines: Line[]): Code {
  const indent = leastIndent(lines);
  return { type: 'code', value: lines.map((line) => dedent(line, indent).text).join('\n') };
}
