// A table of contents only says the headings again. A price list or an index looks like one, but names other things.
import { type PageRemoval, pageRemoval } from '../../report.ts';
import { unnumbered } from './headings.ts';
import { type Line, piecesOf, rowOf, split } from './lines.ts';
import { withShortLeaders } from './wording.ts';

const ENTRY = /^(.*?\p{L}.*?)(?: ?[.·…]){2,} ?(?:\d{1,4}|[ivxl]{1,7})$/u;
const TITLE = /^(?:(?:table of )?contents|目 ?[录錄次])$/i;
const FEWEST_ENTRIES = 3;
const LONGEST_LINE = 400;

function entryOf(line: Line): string | undefined {
  if (line.text.length > LONGEST_LINE || !/[\divxl]$/.test(line.text)) return undefined;
  const pieces = piecesOf(line, 1.5);
  const isNumbered = pieces.length > 1 && /^(?:\d{1,4}|[ivxl]{1,7})$/.test(rowOf(pieces.at(-1) ?? []).text);
  return ENTRY.exec(line.text)?.[1] ?? (isNumbered ? rowOf(pieces.slice(0, -1).flat()).text : undefined);
}

/** `titles` are those of the bookmarks, which also know the pages that were not read. */
export function withoutContents(lines: Line[], titles: string[], removed: PageRemoval[]): Line[] {
  const entries = lines.flatMap((line, index) => {
    const title = entryOf(line);
    return title ? { index, title: unnumbered(title) } : [];
  });
  if (entries.length < FEWEST_ENTRIES) return lines;
  const places = new Map(titles.map((title) => [unnumbered(title), Infinity]));
  lines.forEach(({ text }, index) => {
    if (text.length < 120) places.set(unnumbered(text), Math.max(index, places.get(unnumbered(text)) ?? 0));
  });
  const dropped = new Set<Line>();
  // A long title takes two lines, and only the second has the number.
  for (const group of split(entries, (before, entry) => entry.index - before.index > 3)) {
    const [first, last] = [group[0]?.index ?? 0, group.at(-1)?.index ?? 0];
    const named = group.filter(({ title }) => (places.get(title) ?? 0) > last).length;
    if (group.length < FEWEST_ENTRIES || named < group.length * 0.6) continue;
    const contents = lines
      .slice(TITLE.test(lines[first - 1]?.text ?? '') ? first - 1 : first, last + 1)
      .filter(({ block }) => !block);
    for (const line of contents) dropped.add(line);
    const text = contents.map((line) => withShortLeaders(line.text)).join('\n');
    removed.push(pageRemoval('contents', contents[0]?.column.page ?? 0, text));
  }
  return lines.filter((line) => !dropped.has(line));
}
