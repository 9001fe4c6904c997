import type { Code } from 'mdast';
import { dedent, isBlank, isRule, type Line, leastIndent, skipWhile } from '../lines.ts';
import type { Reader } from './context.ts';

const CODE_INDENT = 4;
/** A file with no blank lines is judged this many at a time. */
const JUDGED_LINES = 60;
const SYNTAX =
  /[{}]$|[\w)\]'"];$|\w\(.{0,80}\)[;:]?$|^[\w.[\]$-]{1,60} ?[-+:]?= ?\S|^(?:[$%#] |>>> |#!|#include|\/\/|\/\*|<\/?\w+[ >].{0,200}>$|(?:def|class|import|function|const|var|let) \w+ ?(?:[(=:{;.]|$))|\s--?[a-z][\w-]*(?:[ =]|$)|=>|&&|[-+|─│]{4}/;

export const readFence: Reader = (lines, start) => {
  const opening = /^(`{3,})([\w+#-]*)$/.exec(lines[start]?.content ?? '');
  if (!opening) return undefined;
  const end = skipWhile(lines, start + 1, ({ content }) => content !== opening[1]);
  return [[{ ...codeOf(lines.slice(start + 1, end)), lang: opening[2] || null }], end + 1];
};

/** Lines set in from the margin that do not read as prose, or lines at the margin that are plainly a program. */
export const readCode: Reader = (lines, start, { margin }) => {
  const indent = lines[start]?.indent ?? 0;
  const inset = Math.min(indent - margin, CODE_INDENT);
  const within = (line: Line) => !isBlank(line) && (inset < 2 ? !isRule(line) : line.indent >= margin + 2);
  let end = start;
  for (let at = start; at < lines.length; at = skipWhile(lines, end, isBlank)) {
    const group = lines.slice(
      at,
      skipWhile(lines, at, (line, index) => index < at + JUDGED_LINES && within(line)),
    );
    if (group.length === 0) break;
    const syntax = group.filter(({ content }) => SYNTAX.test(content)).length / group.length;
    const prose = readsAsProse(group);
    const introduced = at > start || /[:：]$/.test(lines[start - 1]?.content || (lines[start - 2]?.content ?? ''));
    const centred = !introduced && indent - margin > 2 * CODE_INDENT && syntax === 0;
    const isCode =
      inset < 2
        ? !prose && syntax >= 0.6 && (group.length > 1 || at > start)
        : syntax > (prose ? 0.5 : 0) ||
          (!prose && !centred && (inset === CODE_INDENT || introduced || /^[\p{Ll}./]/u.test(group[0]?.content ?? '')));
    if (!isCode) break;
    end = at + group.length;
  }
  return end > start ? [[codeOf(lines.slice(start, end))], end] : undefined;
};

function readsAsProse(lines: Line[]): boolean {
  const text = lines
    .slice(0, 20)
    .map(({ content }) => content.slice(0, 200))
    .join(' ');
  if ((text.match(/\p{sc=Han}/gu)?.length ?? 0) * 2 > text.length) return true;
  const tokens = text.split(/\s+/);
  const words = tokens.filter((token) => /^["“(]?\p{L}[\p{L}'’-]*["”)]?[,.;:!?]?["”]?$/u.test(token)).length;
  const punctuated = /\p{L}[,.!?]["”)]?(?: |$)/u.test(text) || /^\p{Lu}\p{Ll}/u.test(text);
  const isPhrase = words >= 3 && words === tokens.length && /[.:]$/.test(text);
  return isPhrase || (punctuated && words >= 4 && words >= tokens.length * 0.75);
}

function codeOf(lines: Line[]): Code {
  const indent = leastIndent(lines);
  return { type: 'code', value: lines.map((line) => dedent(line, indent).text).join('\n') };
}
