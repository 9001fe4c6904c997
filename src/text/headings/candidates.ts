import { titleKey } from '../clean/contents.ts';
import { endsSentence, endsWithColon, isBlank, type Line, skipWhile, widthOf } from '../lines.ts';
import { BARE, isTitle, isTitleCase, markedStyle, PLAIN, type Style } from './styles.ts';

/** A line that looks like a heading by itself. */
export interface Candidate {
  text: string;
  style: Style;
  /** The lines that it takes, rules included. */
  start: number;
  end: number;
  underlined: boolean;
  /** It has a blank line, or an end of the file, on both sides. */
  isolated: boolean;
}

const UNDERLINE = /^([-=~^*#+_─═])\1{2,}$/;
const DEEPEST_INDENT = 3;
const CENTRED_INDENT = 10;

export function findCandidates(lines: Line[], listed: Set<string>): Candidate[] {
  const candidates: Candidate[] = [];
  let fenced = false;
  for (const [at, line] of lines.entries()) {
    if (line.content.startsWith('```')) fenced = !fenced;
    const previousEnd = candidates.at(-1)?.end ?? 0;
    if (fenced || isBlank(line) || at < previousEnd) continue;
    const candidate = underlined(lines, at, previousEnd) ?? marked(lines, at, previousEnd, listed);
    if (candidate) candidates.push(candidate);
  }
  return candidates;
}

function underlined(lines: Line[], at: number, previousEnd: number): Candidate | undefined {
  const [above, text = '', below = ''] = [at - 1, at, at + 1].map((index) => lines[index]?.content);
  if (!UNDERLINE.test(below) || !/[\p{L}\p{N}]/u.test(text) || /\S(?: {3,}|\t)\S| \| /.test(text)) return undefined;
  const overlined = above === below && at > previousEnd;
  const fitted = Math.abs(below.length - widthOf(text)) <= 2 && !/[.。,，;]$/.test(text);
  if (!fitted && !(isTitle(text, true) && (overlined || !above || at === previousEnd || endsSentence(above))))
    return undefined;
  const own = markedStyle(text);
  const underline = below.charAt(0).repeat(overlined ? 2 : 1);
  const style = own?.number ? { ...own, weak: false, underline } : { name: underline };
  return { text, style, start: overlined ? at - 1 : at, end: at + 2, underlined: true, isolated: true };
}

function marked(lines: Line[], at: number, previousEnd: number, listed: Set<string>): Candidate | undefined {
  const [above, line, below] = [lines[at - 1], lines[at], lines[at + 1]];
  if (!line) return undefined;
  const text = line.content;
  const isolated = isBlank(above) && isBlank(below);
  const inContents = listed.size > 0 && listed.has(titleKey(text));
  const own = markedStyle(text);
  const style = own ?? (inContents && isTitle(text) ? PLAIN : isolated ? unmarkedStyle(line, lines, at) : undefined);
  if (!style) return undefined;

  // Wrapping can put a number or "Chapter 3" at the start of any line.
  const wrapped = above && at > previousEnd && widthOf(above.content) > 50 && !endsSentence(above.content);
  const runsOn = below && /^\p{Ll}/u.test(below.content) && below.indent <= line.indent + 4 && text.length > 40;
  if (wrapped || runsOn) return undefined;
  if (style.rank === undefined && !inContents && !isBlank(above)) return undefined;
  if (style.name === 'capitals' && !isolated && !/\p{Ll}/u.test(below?.content ?? '')) return undefined;
  // Centred headings are common in print, and Chinese ones are indented like paragraphs.
  if (line.indent > DEEPEST_INDENT && !isolated && !/\p{sc=Han}/u.test(text)) return undefined;
  return {
    text,
    style: inContents ? { ...style, weak: false } : style,
    start: at,
    end: at + 1,
    underlined: false,
    isolated,
  };
}

/** A few words alone on a line, with nothing but their place above a paragraph to mark them. */
function unmarkedStyle({ content, indent }: Line, lines: Line[], at: number): Style | undefined {
  const isName = /^(?:\p{Lu}[\p{L} '’&-]{2,60}|\p{sc=Han}{2,12})$/u.test(content);
  if (!isName || !(isTitleCase(content) || content.split(' ').length <= 3)) return undefined;
  const paragraph = lines[skipWhile(lines, at + 1, isBlank)];
  if (!paragraph || widthOf(paragraph.content) < 40 || endsWithColon(lines[at - 2]?.content ?? '')) return undefined;
  // RFCs and manual pages set the text in from its headings.
  const standsOut = indent >= CENTRED_INDENT || (indent === 0 && /^ {2,4}\p{Lu}/u.test(paragraph.text));
  return standsOut ? PLAIN : indent === 0 ? BARE : undefined;
}
