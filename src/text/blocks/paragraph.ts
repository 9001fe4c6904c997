import type { Paragraph } from 'mdast';
import { endsSentence, endsWithColon, isWide, type Line, widthOf } from '../lines.ts';
import { removal } from '../removal.ts';
import { spaceBetween } from '../words.ts';
import type { Context } from './context.ts';

const WRAP_WIDTH = { least: 24, most: 160 };
/** A line that reaches this share of the width, with the next word added, was broken for want of room. */
const FULL = 0.8;
/** Log entries, form fields, numbered titles, addresses and lines that start with a sign keep their lines. */
const RECORDS = [
  /^\[?\d{2,4}[-/.:]\d{1,2}[-/.:]\d/,
  /^[\p{L} -]{1,20}(?::\s|：)/u,
  /^\d+\.\d[\d.]* \p{Lu}/u,
  /^[!-~]+$/,
  /^[-\p{S}]/u,
];
const OPEN_ENDED = / (?:an?|the|of|to|in|and|or|for|with|by|from|that)$/;
/** An address that its bracket, or its lack of a host, shows to go on. */
const OPEN_ADDRESS = /[(<]https?:[^\s)>,;]*$|https?:\/\/$/;
const CLAUSE = /^(?:第[〇零一二三四五六七八九十百千\d]{1,8}[条條]|[（(]?[一二三四五六七八九十]{1,3}[、）)])/;
/** Beginnings and endings that are no words, so a hyphen beside them was the typesetter's. */
const PREFIX = /^(?:pre|con|com|dis|im|en|un|ap|ac|be|inter|trans)$/;
const SUFFIX =
  /^(?:[a-z]{0,4}[ts]ions?|[a-z]?ings?|ments?|ly|ness|[a-z]?it(?:y|ies)|[a-z]?[ae]nces?|tures?|[a-z]?ous|[ts]ives?|ical|i?ble)$/;

/** The width of the lines that stop in mid-sentence, if there are enough of them. */
export function wrapWidthOf(lines: Line[]): number {
  const widths = lines
    .filter(({ content }, at) => content && lines[at + 1]?.content && !endsSentence(content))
    .map(({ indent, content }) => indent + widthOf(content))
    .filter((width) => width >= WRAP_WIDTH.least && width <= WRAP_WIDTH.most)
    .sort((a, b) => a - b);
  const overlong = lines.filter(({ content }) => widthOf(content) > WRAP_WIDTH.most).length;
  return widths.length > overlong ? (widths[Math.floor(widths.length * 0.75)] ?? 0) : 0;
}

/** Turns lines with no blank between them into paragraphs, joining those that wrapping broke. */
export function paragraphsOf(lines: Line[], context: Context): Paragraph[] {
  const widest = lines.reduce((most, { indent, content }) => Math.max(most, indent + widthOf(content)), 0);
  const width = lines.length > 3 ? Math.min(widest, context.wrapWidth) : context.wrapWidth;
  const paragraphs: Paragraph[] = [];
  let texts: string[] = [];
  const endText = () => {
    paragraphs.at(-1)?.children.push({ type: 'text', value: texts.join('').replace(/[ \t]+/g, ' ') });
    texts = [];
  };
  for (const [at, line] of lines.entries()) {
    const previous = lines[at - 1];
    const joint = previous ? jointOf(previous, line, width) : 'paragraph';
    if (joint === 'wrap') texts.push(unwrapped(texts.pop() ?? '', line, context));
    else endText();
    if (joint === 'line') paragraphs.at(-1)?.children.push({ type: 'break' });
    if (joint === 'paragraph') paragraphs.push({ type: 'paragraph', children: [] });
    texts.push(line.content);
  }
  endText();
  return paragraphs;
}

/** The lines as one run of text. */
export function joinLines(lines: Line[], file: Pick<Context, 'hasWord' | 'removed'>): string {
  const filled = lines.filter(({ content }) => content);
  const texts = filled.map(({ content }, at) =>
    filled[at + 1] ? unwrapped(content, filled[at + 1] as Line, file) : content,
  );
  return texts.join('').replace(/[ \t]+/g, ' ');
}

/** Whether the next line's first word would not have fitted on this one. */
export function isFull({ content, indent }: Line, next: Line, width: number): boolean {
  const used = indent + widthOf(content);
  const nextWord = isWide(next.content.charAt(0)) ? 2 : next.content.search(/\s|$/) + 1;
  return width > 0 && used + nextWord >= width * FULL && used <= width * 1.5;
}

function jointOf(previous: Line, line: Line, width: number): 'wrap' | 'line' | 'paragraph' {
  const [{ content: before, indent }, after] = [previous, line.content];
  if (RECORDS.some((record) => record.test(before) && record.test(after))) return 'line';
  if (CLAUSE.test(after)) return 'paragraph';
  const full = isFull(previous, line, width);
  if (endsSentence(before) || endsWithColon(before)) return full && line.indent <= indent ? 'wrap' : 'paragraph';
  if (isWide(before.slice(-1)) && /[，、。；]/.test(before) && !before.endsWith('；')) return 'wrap';
  const runsOn = /^\p{Ll}/u.test(after) && (/[,-]$/.test(before) || before.split(' ', 3).length > 2);
  return runsOn || full || OPEN_ENDED.test(before.slice(-6)) ? 'wrap' : 'line';
}

/** The end of the text so far, ready for the next line to follow it. */
function unwrapped(
  before: string,
  { content: after, number }: Line,
  { hasWord, removed }: Pick<Context, 'hasWord' | 'removed'>,
): string {
  if (before.endsWith('\u00ad') || OPEN_ADDRESS.test(before.slice(-200))) return before;
  const head = /(?<![\p{L}-])\p{L}+(?=-$)/u.exec(before.slice(-40))?.[0].toLowerCase();
  const rest = /^\p{Ll}+/u.exec(after)?.[0];
  if (head && rest && !hasWord(`${head}-${rest}`) && (hasWord(head + rest) || PREFIX.test(head) || SUFFIX.test(rest))) {
    removed.push(removal('hyphen', number - 1, `${before.slice(-head.length - 1)}${rest}`));
    return before.slice(0, -1);
  }
  const hyphenated = /\p{L}-$/u.test(before.slice(-2)) && !/^(?:and|or|to) /.test(after);
  return hyphenated ? before : before + spaceBetween(before, after);
}
