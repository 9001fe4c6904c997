import { endsSentence, endsWithColon, isBlank, type Line, skipWhile, widthOf } from '../lines.ts';
import { titleAt, titleKey } from '../titles.ts';
import { BARE, isRelease, isTitle, isTitleCase, markedStyle, PLAIN, RELEASE, type Style } from './styles.ts';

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
    const candidate =
      underlined(lines, at, previousEnd) ??
      release(lines, at) ??
      wrapped(lines, at, listed) ??
      marked(lines, at, previousEnd, listed);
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
  // A file that is quoted after a colon has headings of its own.
  if ((lines[at]?.indent ?? 0) > DEEPEST_INDENT && endsWithColon(lines[at - 2]?.content ?? '')) return undefined;
  const own = markedStyle(text, 'listed');
  const underline = below.charAt(0).repeat(overlined ? 2 : 1);
  const style = own?.number ? { ...own, weak: false, underline } : { name: underline };
  return { text, style, start: overlined ? at - 1 : at, end: at + 2, underlined: true, isolated: true };
}

function release(lines: Line[], at: number): Candidate | undefined {
  const { content: text = '', indent } = lines[at] ?? {};
  const isolated = isBlank(lines[at + 1]);
  if (indent !== 0 || !isBlank(lines[at - 1]) || !isRelease(text)) return undefined;
  // A number alone over indented prose is a term, such as a section's number.
  if (/^[\d.]+$/.test(text) && !isolated && !/^[-*+•] /.test(lines[at + 1]?.content ?? '')) return undefined;
  return { text, style: RELEASE, start: at, end: at + 1, underlined: false, isolated };
}

/** A numbered heading of several lines: one that the contents list, or a question that text follows. */
function wrapped(lines: Line[], start: number, listed: Set<string>): Candidate | undefined {
  if (!isBlank(lines[start - 1]) || (lines[start]?.indent ?? 0) > DEEPEST_INDENT) return undefined;
  const { text, key, end } = titleAt(lines, start);
  if (end === start + 1 || !isBlank(lines[end])) return undefined;
  const style = markedStyle(text, listed.has(key) ? 'listed' : 'apart');
  if (
    !style ||
    !(listed.has(key) || /[?？]$/.test(text) || (lines[end + 1]?.indent ?? 0) > (lines[start]?.indent ?? 0))
  )
    return undefined;
  return {
    text,
    style: listed.has(key) ? { ...style, weak: false } : style,
    start,
    end,
    underlined: false,
    isolated: true,
  };
}

function marked(lines: Line[], at: number, previousEnd: number, listed: Set<string>): Candidate | undefined {
  const [above, line, below] = [lines[at - 1], lines[at], lines[at + 1]];
  if (!line) return undefined;
  const text = line.content;
  const isolated = isBlank(above) && isBlank(below);
  const inContents = listed.size > 0 && listed.has(titleKey(text));
  // A Chinese file often has a paragraph on each line, and no blank ones. A wrapped line would be the wider.
  const isApart = isolated || (/\p{sc=Han}/u.test(text) && widthOf(text) + 4 < widthOf(below?.content ?? ''));
  const isListed = inContents && isolated && line.indent <= DEEPEST_INDENT;
  const own = markedStyle(text, isListed ? 'listed' : isApart ? 'apart' : 'none');
  const style = own ?? (inContents && isTitle(text) ? PLAIN : isolated ? unmarkedStyle(line, lines, at) : undefined);
  if (!style) return undefined;

  // Wrapping can put a number or "Chapter 3" at the start of any line.
  const isWrapped = above && at > previousEnd && widthOf(above.content) > 50 && !endsSentence(above.content);
  const runsOn = below && /^\p{Ll}/u.test(below.content) && below.indent <= line.indent + 4 && text.length > 40;
  if (isWrapped || runsOn) return undefined;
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
