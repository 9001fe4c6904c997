// Which passages are headings: by the file's tags, else its bookmarks, else their type.
import type { Bookmark } from '../page.ts';
import { commonest, gistOf, indentOf, isBold, type Line, most, piecesOf } from './lines.ts';
import type { Passage } from './passages.ts';
import { CAPTION, LEADER } from './wording.ts';

const LONGEST_HEADING = 200;
const NUMBERING =
  /^(?:(?:chapter|appendix|part|section|附录)\s*(?:\d+|[A-Z]|[IVX]+)\b[.:]?|第\s*[\d一二三四五六七八九十百]+\s*(?:章|节|部分|篇)|(?:\d+|[A-Z](?=[. ])|[IVX]+(?=[. ]))(?:\.\d+)*\.?(?![a-z])|[一二三四五六七八九十]+、)\s*/i;
const SPELLED =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty'.split(' ');
/** Papers set these apart from their numbered sections, and leave them out of the bookmarks. */
const USUAL = /^(?:abstract|references|bibliography|acknowledge?ments?|摘 ?要|参考文献)$/i;
const LABEL = /^(?:(chapter|appendix|part) (\d+|[a-z]+(?:-[a-z]+)?)|第 ?\S+ ?(?:章|部分)|附录 ?[A-Z])$/i;

export const textOf = ({ lines }: Passage): string => lines.map(({ text }) => text).join(' ');
export const unnumbered = (text: string): string => gistOf(text.replace(NUMBERING, '')) || gistOf(text);
const runsOf = ({ lines }: Passage) => lines.flatMap(({ runs }) => runs);
const isShort = (passage: Passage) =>
  passage.kind !== 'block' && passage.lines.length <= 4 && textOf(passage).length <= LONGEST_HEADING;
const sizeOf = ({ lines }: Passage) => most(lines[0].runs, ({ size }) => Math.round(size * 2) / 2);
const styleOf = (passage: Passage) => sizeOf(passage) * 2 + (isBold(runsOf(passage)) ? 0.5 : 0);

function byTags(passages: Passage[]): void {
  for (const passage of passages.filter(isShort)) {
    const level = /^H(\d?)$/.exec(passage.lines[0].runs[0]?.tag?.role ?? '')?.[1];
    if (level !== undefined) passage.depth = Number(level || 1);
  }
}

function byBookmarks(passages: Passage[], bookmarks: Bookmark[], bodySize: number): void {
  const byTitle = new Map<string, Passage[]>();
  for (const passage of passages.filter(isShort)) {
    const text = textOf(passage);
    for (const gist of new Set([gistOf(text), unnumbered(text)])) {
      const key = `${passage.lines[0].column.page} ${gist}`;
      byTitle.set(key, [...(byTitle.get(key) ?? []), passage]);
    }
  }
  for (const { title, depth, page, top = 0 } of bookmarks) {
    // A target is sometimes left at the foot of the page before.
    const found = [page, page + 1].flatMap((at) =>
      [gistOf(title), unnumbered(title)].flatMap((gist) => byTitle.get(`${at} ${gist}`) ?? []),
    );
    const distance = (passage: Passage) => {
      const [{ column, baseline, size, runs }] = passage.lines;
      return (
        (column.page - page) * 500 + Math.abs(baseline - top) + (size > bodySize * 1.05 || isBold(runs) ? 0 : 2000)
      );
    };
    const [heading] = found.filter((passage) => !passage.depth).sort((a, b) => distance(a) - distance(b));
    if (!heading) continue;
    heading.depth = depth;
    const shown = textOf(heading);
    if (shown === shown.toUpperCase() && gistOf(shown) === gistOf(title)) heading.title = title;
  }
}

/** 2 for `3.1`; nothing for a heading without a number. */
const numberDepthOf = (passage: Passage) =>
  /^(?:\d{1,2}|[A-Z](?=\.\d))((?:\.\d+)*)\.?\s+\S*\p{L}/u.exec(textOf(passage))?.[1]?.split('.').length;

function byType(passages: Passage[], bodySize: number): void {
  const known = passages.filter(({ depth }) => depth);
  const isOutlined = known.length > 2;
  const candidates = passages.filter((passage, index) => {
    if (passage.depth || passage.kind !== 'text' || !isShort(passage) || passage.marker?.isBullet) return false;
    const [text, size, next] = [textOf(passage), passage.lines[0].size, passages[index + 1]];
    if (
      !next ||
      !/\p{L}{2}|\p{sc=Han}/u.test(text) ||
      /[,;，；。]$/.test(text) ||
      CAPTION.test(text) ||
      LEADER.test(text)
    )
      return false;
    if (piecesOf(passage.lines[0], 1.5).length > (NUMBERING.test(text) ? 2 : 1)) return false;
    if (size >= bodySize * 1.15) return true;
    if (size < bodySize * 0.85 || passage.lines.length > 2 || /[.:：]$/.test(text)) return false;
    const isNumbered = (numberDepthOf(passage) ?? 0) > (isOutlined ? 1 : 0);
    if (isBold(runsOf(passage)))
      return (
        isNumbered ||
        USUAL.test(text) ||
        (!isOutlined && size >= bodySize * 0.95 && (size > bodySize * 1.05 || standsAlone(passage, next)))
      );
    // Journals set them in capitals or italics, at the size of the text.
    const isSetApart = text === text.toUpperCase() || runsOf(passage).every(({ font }) => font.italic);
    return !isOutlined && isSetApart && /^(?:[IVX]+\.|[A-Z]\.|\d+(?:\.\d+)*\.?) [A-Z][A-Za-z]{2}/.test(text);
  });
  const headings = withoutCredits(passages, candidates, bodySize);
  const styles = [...new Set([...known, ...headings].map(styleOf))].sort((a, b) => b - a);
  const depths = new Map<number, number>();
  let depth = 0;
  for (const style of styles) {
    const given = commonest(
      known.filter((each) => styleOf(each) === style),
      (each) => each.depth as number,
    );
    depth = given ?? (isOutlined && depths.size === 0 ? 0 : depth + 1);
    if (depth > 0) depths.set(style, depth);
  }
  const shallowest = new Map<number, number>();
  const levelOf = (passage: Passage) => numberDepthOf(passage) ?? (/^[A-H]\. /.test(textOf(passage)) ? 2 : 1);
  for (const each of [...known, ...headings].filter((passage) => NUMBERING.test(textOf(passage)))) {
    shallowest.set(styleOf(each), Math.min(levelOf(each), shallowest.get(styleOf(each)) ?? Infinity));
  }
  const [top = 1] = [...depths.values()].sort((a, b) => a - b);
  const usual = headings.map(textOf).filter((text) => USUAL.test(text));
  const isRecurring = (passage: Passage) => usual.indexOf(textOf(passage)) !== usual.lastIndexOf(textOf(passage));
  for (const passage of headings) {
    const below = Math.max(0, levelOf(passage) - (shallowest.get(styleOf(passage)) ?? Infinity));
    passage.depth =
      USUAL.test(textOf(passage)) && !isRecurring(passage) ? top : (depths.get(styleOf(passage)) ?? 1) + below;
  }
}

/** The authors and the date under a title are large too, but no text follows them. */
function withoutCredits(passages: Passage[], candidates: Passage[], bodySize: number): Passage[] {
  const headings = new Set(candidates);
  const opening = passages.filter(({ lines }) => lines[0].column.page === 1);
  const textStart = opening.findIndex(
    (each) => each.lines[0].size < bodySize * 1.1 && /[.!?:。：]$/.test(textOf(each)) && textOf(each).length > 20,
  );

  // A form or a slide has no sentence, but more small lines than a cover.
  if (textStart < 0 && opening.length > 12) return candidates;
  for (let index = (textStart < 0 ? opening.length : textStart) - 1; index >= 0; index--) {
    const [passage, next] = [opening[index] as Passage, opening[index + 1]];
    const isAtMargin = textStart > 0 && Math.abs(indentOf(passage.lines[0])) < 1 && isBold(runsOf(passage));
    const isInLine = next && headings.has(next) && Math.abs(next.lines[0].left - passage.lines[0].left) < 1;
    const isCredit = index + 1 !== textStart || !(isBold(runsOf(passage)) || Math.abs(indentOf(passage.lines[0])) < 1);
    if (isCredit && !isAtMargin && !isInLine && !numberDepthOf(passage)) headings.delete(passage);
  }
  return [...headings];
}

function standsAlone({ lines }: Passage, { lines: [next], kind }: Passage): boolean {
  const last = lines.at(-1) as Line;
  const isTerm =
    next.column === last.column &&
    next.left - last.left > last.size * 2.2 &&
    next.baseline - last.baseline < last.size * 1.4;
  return last.text.length < 80 && (kind !== 'text' || !isTerm);
}

/** The sections of "CHAPTER THREE" are 3.1 and 3.2, and the text refers to it as chapter 3. */
function inFigures(label: string): string {
  const [, kind, number = ''] = LABEL.exec(label) ?? [];
  if (!kind) return label;
  const word = number.toLowerCase().replace('-', '');
  const tens = TENS.findIndex((each) => word.startsWith(each));
  const value = (tens < 0 ? 0 : 20 + 10 * tens) + SPELLED.indexOf(word.slice(TENS[tens]?.length)) + 1;
  return `${kind.charAt(0)}${kind.slice(1).toLowerCase()} ${value || number}.`;
}

/** "Chapter 3" on a line of its own belongs to the title under it. */
function withLabelsJoined(passages: Passage[]): Passage[] {
  const joined: Passage[] = [];
  for (const passage of passages) {
    const labelOf = (count: number) => joined.slice(-count).map(textOf).join(' ');
    const isOnPage = (count: number) => joined.at(-count)?.lines[0].column.page === passage.lines[0].column.page;
    const count = passage.depth && [2, 1].find((each) => isOnPage(each) && LABEL.test(labelOf(each)));
    if (count && !NUMBERING.test(textOf(passage).replace(/^[AI] /, ''))) {
      passage.title = `${inFigures(labelOf(count))} ${passage.title ?? textOf(passage)}`;
      joined.length -= count;
    }
    joined.push(passage);
  }
  return joined;
}

/** The passage that shows the declared title, else the one of the first page whose type nothing else equals. */
export function findTitle(passages: Passage[], declared: string, bodySize: number): Passage | undefined {
  const short = passages.filter(isShort);
  const opening = short.filter(({ lines }) => lines[0].column.page === 1);
  const [largest, second] = opening.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const shown = declared && opening.find((passage) => gistOf(textOf(passage)) === gistOf(declared));
  if (shown || !largest || largest.lines[0].size < bodySize * 1.2 || /^\d+(?:\.\d+)*\.? /.test(textOf(largest)))
    return shown || undefined;
  const isCover =
    opening.length === passages.filter(({ lines }) => lines[0].column.page === 1).length &&
    !opening.some(({ lines }) => lines.length > 2);
  const isAlone = isCover
    ? !second || sizeOf(second) < sizeOf(largest)
    : !short.some((each) => each !== largest && styleOf(each) === styleOf(largest));
  return isAlone && /\p{L}{2}/u.test(textOf(largest)) && !LABEL.test(textOf(largest)) ? largest : undefined;
}

export function withHeadings(passages: Passage[], bookmarks: Bookmark[], bodySize: number): Passage[] {
  byTags(passages);
  if (!passages.some(({ depth }) => depth)) {
    byBookmarks(passages, bookmarks, bodySize);
    byType(passages, bodySize);
  }
  return withLabelsJoined(passages);
}
