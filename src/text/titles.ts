// A title as it stands in a contents page and above its section, where it may be numbered and wrapped differently.
import { isRule, type Line, skipWhile, widthOf } from './lines.ts';
import { spaceBetween, wordsOf } from './words.ts';

const BULLET = /^[-*+•] +/;
const NUMBER =
  /^(?:(?:chapter|appendix|section|part|table|figure|example|附[录錄]|[表图圖例]) ?(?=[\dA-Z]\b|\d)|第 ?(?=\d))?(\d{1,3}(?:\.\d{1,3}){0,5}|[A-Z](?:\.\d{1,3}){0,5}(?=[.:]|(?<=\d)\s))(?: ?[章节節]|[.:、])?(?:\s+|(?=\p{sc=Han}))/iu;
const LONGEST_TITLE = 300;
/** A shorter line did not end for want of room. */
const SHORTEST_WRAPPED = 45;
const MOST_LINES = 4;

export interface Title {
  text: string;
  /** Such as `2.1`, without the words around it; empty if it has none. */
  number: string;
  /** What an entry and its heading have in common. */
  key: string;
  hasBullet: boolean;
  /** The lines that it takes. */
  start: number;
  end: number;
}

export function titleKey(text: string): string {
  if (text.length > LONGEST_TITLE) return '';
  return wordsOf(text.replace(BULLET, '').replace(NUMBER, '').toLowerCase()).join('');
}

const numberOf = (text: string) => NUMBER.exec(text.replace(BULLET, ''))?.[1] ?? '';

/** The line as a title. A numbered one takes the lines that it wraps onto. */
export function titleAt(lines: Line[], start: number): Title {
  const first = lines[start]?.content ?? '';
  const number = numberOf(first);
  const wrapsOn = (line: Line, at: number) => {
    const { content: above = '', indent = 0 } = lines[at - 1] ?? {};
    const isFull = indent + widthOf(above) >= SHORTEST_WRAPPED && !/[. ]{3}\d+$/.test(above.slice(-8));
    const opensAnother = BULLET.test(line.content) || numberOf(line.content) !== '' || isRule(line);
    return at < start + MOST_LINES && isFull && line.content !== '' && !opensAnother;
  };
  const end = number ? skipWhile(lines, start + 1, wrapsOn) : start + 1;
  const text = lines
    .slice(start + 1, end)
    .reduce((all, { content }) => all + (/\S[-/]$/.test(all) ? '' : spaceBetween(all, content)) + content, first);
  return { text, number, key: titleKey(text), hasBullet: BULLET.test(first), start, end };
}
