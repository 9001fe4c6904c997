// Which passages are headings: by the file's tags, else its bookmarks, else their type.
import type { Bookmark } from '../page.ts';
import { commonest, gistOf, isBold, type Line, most } from './lines.ts';
import type { Passage } from './passages.ts';

const LONGEST_HEADING = 200;
const NUMBERING =
  /^(?:(?:chapter|appendix|part|section|附录)\s*(?:\d+|[A-Z]|[IVX]+)\b[.:]?|第\s*[\d一二三四五六七八九十百]+\s*(?:章|节|部分|篇)|(?:\d+|[A-Z](?=[. ])|[IVX]+(?=[. ]))(?:\.\d+)*\.?|[一二三四五六七八九十]+、)\s*/i;
const LABEL = /^(?:(?:chapter|appendix|part)(?: (?:\d+|[a-z]+(?:-?[a-z]+)?))?|第 ?\S+ ?(?:章|部分)|附录 ?[A-Z])$/i;
const NOT_A_HEADING = /^(?:Table|Figure|Fig\.|表|图) ?\d|[,;，；。]$|(?:\. ?){5}/;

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
    if (!next || !/\p{L}{2}|\p{sc=Han}/u.test(text) || NOT_A_HEADING.test(text)) return false;
    if (size >= bodySize * 1.15) return true;
    if (size < bodySize * 0.85 || passage.lines.length > 2 || /[.:：]$/.test(text)) return false;
    const isNumbered = (numberDepthOf(passage) ?? 0) > (isOutlined ? 1 : 0);
    if (isBold(runsOf(passage)))
      return isNumbered || (!isOutlined && size >= bodySize * 0.95 && standsAlone(passage, next));
    // Journals set them in capitals or italics, at the size of the text.
    const isSetApart = text === text.toUpperCase() || runsOf(passage).every(({ font }) => font.italic);
    return !isOutlined && isSetApart && /^(?:[IVX]+\.|[A-Z]\.|\d+(?:\.\d+)*\.?) [A-Z][A-Za-z]{2}/.test(text);
  });
  // The authors under a title are large too, but no text follows them in their style.
  const places = new Map(passages.map((passage, index) => [passage, index]));
  const leadsText = (passage: Passage) => {
    const next = passages[(places.get(passage) as number) + 1] as Passage;
    return (
      next.kind !== 'text' || (next.lines[0].size < bodySize * 1.1 && textOf(next).length > 30 && !isBold(runsOf(next)))
    );
  };
  const isPlainStyle = (passage: Passage) => !isBold(runsOf(passage)) && passage.lines[0].column.page === 1;
  const leading = new Set(
    [...known, ...candidates.filter((each) => !isPlainStyle(each) || leadsText(each))].map(styleOf),
  );
  const headings = candidates.filter((passage) => leading.has(styleOf(passage)));
  const styles = [...leading].sort((a, b) => b - a);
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
  for (const passage of headings) {
    const below = Math.max(0, levelOf(passage) - (shallowest.get(styleOf(passage)) ?? Infinity));
    passage.depth = (depths.get(styleOf(passage)) ?? 1) + below;
  }
}

function standsAlone({ lines }: Passage, { lines: [next], kind }: Passage): boolean {
  const last = lines.at(-1) as Line;
  const isTerm =
    next.column === last.column &&
    next.left - last.left > last.size * 2.2 &&
    next.baseline - last.baseline < last.size * 1.4;
  return last.text.length < 80 && (kind !== 'text' || !isTerm);
}

/** "Chapter 3" on a line of its own belongs to the title under it. */
function withLabelsJoined(passages: Passage[]): Passage[] {
  const joined: Passage[] = [];
  for (const passage of passages) {
    const onPage = (each: Passage) =>
      each.kind === 'text' && each.lines[0].column.page === passage.lines[0].column.page;
    const count =
      passage.depth &&
      [2, 1].find(
        (length) =>
          joined.length >= length &&
          joined.slice(-length).every(onPage) &&
          LABEL.test(joined.slice(-length).map(textOf).join(' ')),
      );
    if (count && !LABEL.test(textOf(passage)) && /\s|\d/.test(joined.slice(-count).map(textOf).join(' '))) {
      const label = joined.splice(-count).map(textOf).join(' ');
      passage.title = `${label}: ${passage.title ?? textOf(passage)}`;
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
