import { Mark } from '../../locate/landmarks.ts';
import { type Line, linkShare, openingHref } from '../../locate/outline.ts';
import { CONTENTS_TITLE } from '../phrases.ts';
import { drop, type Policy, verdictOn } from '../policy.ts';

/** These may also head what is in a box, a plot, a folder or a summary. */
const AMBIGUOUS_TITLE = /^(?:contents|in this|inhalt\b|目录)/i;
const LONGEST_TITLE = 24;
const FEWEST_ENTRIES = 3;
/** The other entries may be shortened or numbered forms of their headings. */
const MOSTLY = 0.6;

const isTitle = (line: Line | undefined): line is Line =>
  line !== undefined && line.block.size <= LONGEST_TITLE && CONTENTS_TITLE.test(line.block.text);

/** A table of contents goes: it only says the headings again, and its links lead nowhere once the text is copied. */
export const contents: Policy = (scored) => {
  const { lines, titleLine } = scored;
  const headings = lines.filter(
    (line) => line.level && line !== titleLine && verdictOn(line, scored).decision !== 'drop',
  );
  const repeated = new Set(headings.map(({ original }) => original));
  // An entry links within the page, unless a script is to make the links.
  const isEntry = (line: Line | undefined) =>
    line?.level === 0 &&
    line.block.kind === 'text' &&
    (line.block.links === 0
      ? repeated.has(line.index)
      : line.block.links === 1 && linkShare(line) >= 0.8 && openingHref(line)?.startsWith('#'));

  const found: Line[][] = [];
  for (let start = 0, end = 0; start < lines.length; start = end + 1) {
    for (end = start; isEntry(lines[end]) && !isTitle(lines[end]); ) end++;
    const [before, next, entries] = [lines[start - 1], lines[end], lines.slice(start, end)];
    const title = isTitle(before) ? [before] : [];
    if (entries.length >= FEWEST_ENTRIES) {
      const exact = entries.filter(({ index, linkWords }) => linkWords > 0 && repeated.has(index)).length;
      // Under such a title the entries may reword the headings, but the page must have them, and the list must end here.
      const goesOn = before && next && !next.level && next.zone & ~before.zone & Mark.item;
      const isAnnounced = title.length > 0 && !goesOn && headings.length >= MOSTLY * entries.length;
      if (isAnnounced || exact >= Math.max(FEWEST_ENTRIES, MOSTLY * entries.length)) found.push(title, entries);
    } else if (title[0] && next && !AMBIGUOUS_TITLE.test(title[0].block.text)) {
      // A title whose list was left to a script would pass for the heading of the text after it.
      if (next.level > 0 || (next.prose > 0 && !(next.zone & Mark.item))) found.push(title);
    }
  }
  return [drop(found.flat(), 'contents')];
};
