// A table of contents only says the headings again, and its links lead nowhere once the text is copied.
import { type Line, linkShare } from '../../locate/outline.ts';
import { attribute } from '../../snapshot/dom.ts';
import { closest } from '../../snapshot/query.ts';
import type { Decision } from '../verdict.ts';

export const CONTENTS_TITLE =
  /^(?:(?:table of )?contents|on this page|in this article|inhalt(?:sverzeichnis)?|(?:文章|本页)?目录)[^\w\u4e00-\u9fff]*$/i;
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

/** The lines of each run of such links that repeats kept headings, with its title. */
export function findContents(lines: Line[], decisions: Decision[]): Line[] {
  const entries = new Set<number>();
  for (let index = 0; index < lines.length; index++) {
    const { level, original } = lines[index] as Line;
    if (level && original !== index && decisions[index] === 'keep') entries.add(original);
  }
  let end = 0;
  return [...entries]
    .sort((a, b) => a - b)
    .flatMap((entry) => {
      if (entry < end || !linksWithinPage(lines[entry])) return [];
      let start = entry;
      while (linksWithinPage(lines[start - 1])) start--;
      for (end = entry; linksWithinPage(lines[end]); ) end++;
      const exact = lines.slice(start, end).filter(({ index }) => entries.has(index)).length;
      if (exact < Math.max(FEWEST_ENTRIES, MOSTLY_EXACT * (end - start))) return [];
      return lines.slice(CONTENTS_TITLE.test(lines[start - 1]?.block.text ?? '') ? start - 1 : start, end);
    });
}
