// A table of contents only says the headings again, and its links lead nowhere once the text is copied.
import { Mark } from '../../locate/landmarks.ts';
import { type Line, linkShare } from '../../locate/outline.ts';
import { attribute } from '../../snapshot/dom.ts';
import { closest } from '../../snapshot/query.ts';
import type { Decision } from '../verdict.ts';

export const CONTENTS_TITLE =
  /^(?:(?:table of )?contents|on this page|in this article|inhalt(?:sverzeichnis)?|(?:文章|本页)?目录)[^\w\u4e00-\u9fff]*$/i;
/** These may also head what is in a box, a plot, a folder or a summary. */
const AMBIGUOUS_TITLE = /^(?:contents|in this|inhalt\b|目录)/i;
const LONGEST_TITLE = 24;
const FEWEST_ENTRIES = 3;
/** The other entries may be shortened or numbered forms of their headings. */
const MOSTLY_EXACT = 0.6;

export function startsWithAnchor({ block }: Line): boolean {
  const link = closest(block.first.parent, ({ tag }) => tag === 'a', 3);
  return link !== undefined && attribute(link, 'href')?.startsWith('#') === true;
}

const linksWithinPage = (line: Line | undefined): boolean =>
  line?.level === 0 &&
  line.block.kind === 'text' &&
  line.block.links === 1 &&
  linkShare(line) >= 0.8 &&
  startsWithAnchor(line);

const isTitle = ({ block: { text } }: Line): boolean => text.length <= LONGEST_TITLE && CONTENTS_TITLE.test(text);

/** The lines of each table of contents, with its title. */
export function findContents(lines: Line[], titleLine: Line | undefined, decisions: Decision[]): Line[] {
  const echoed = new Set<number>();
  const titles: Line[] = [];
  let headings = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (decisions[index] === 'drop') continue;
    if (line !== titleLine && isTitle(line)) titles.push(line);
    else if (line.level && decisions[index] === 'keep') {
      if (line !== titleLine) headings++;
      if (line.original !== index) echoed.add(line.original);
    }
  }
  return [
    ...untitledRuns(lines, echoed),
    ...titles.flatMap((title) => titledRun(title, lines, echoed, headings, decisions)),
  ];
}

/** Runs of links within the page that mostly repeat kept headings. */
function untitledRuns(lines: Line[], echoed: Set<number>): Line[] {
  let end = 0;
  return [...echoed]
    .sort((a, b) => a - b)
    .flatMap((entry) => {
      if (entry < end || !linksWithinPage(lines[entry])) return [];
      let start = entry;
      while (linksWithinPage(lines[start - 1])) start--;
      for (end = entry; linksWithinPage(lines[end]); ) end++;
      const exact = lines.slice(start, end).filter(({ index }) => echoed.has(index)).length;
      if (exact < Math.max(FEWEST_ENTRIES, MOSTLY_EXACT * (end - start))) return [];
      const before = lines[start - 1];
      return lines.slice(before && isTitle(before) ? start - 1 : start, end);
    });
}

/**
 * Under such a title an entry may reword its heading, or repeat it without a link. A title whose list is gone, or was
 * left to a script, would pass for the heading of the text after it.
 */
function titledRun(title: Line, lines: Line[], echoed: Set<number>, headings: number, decisions: Decision[]): Line[] {
  const isEntry = (line: Line | undefined) =>
    line && !isTitle(line) && (line.block.links === 0 ? echoed.has(line.index) : linksWithinPage(line));
  let end = title.index + 1;
  while (isEntry(lines[end]) && !lines[end]?.level) end++;
  const entries = end - title.index - 1;
  const next = lines[end];
  // The page must have the sections, and the list must end here.
  const goesOn = next !== undefined && !next.level && (next.zone & ~title.zone & Mark.item) !== 0;
  if (entries >= FEWEST_ENTRIES && !goesOn && headings >= MOSTLY_EXACT * entries) return lines.slice(title.index, end);

  for (end = title.index + 1; decisions[end] === 'drop' && !isTitle(lines[end] as Line); ) end++;
  const text = lines[end];
  const headsText = text && linkShare(text) < 0.5 && (text.level > 0 || (text.prose > 0 && !(text.zone & Mark.item)));
  return headsText && !AMBIGUOUS_TITLE.test(title.block.text) ? [title] : [];
}
