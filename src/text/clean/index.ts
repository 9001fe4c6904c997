import { endsSentence, endsWithColon, isWide, type Line, line, widthOf } from '../lines.ts';
import { type Removal, removal } from '../removal.ts';
import { findContents } from './contents.ts';
import { findPageFurniture, NARROWEST_PAGE } from './pages.ts';

/** Takes out what printing put in. `titles` are those that a contents page listed. */
export function clean(all: Line[], removed: Removal[]): { lines: Line[]; titles: Set<string> } {
  const furniture = findPageFurniture(all);
  const lines: Line[] = [];
  let gap: Line[] = [];
  let pageBreak = false;
  for (const next of all) {
    const reason = furniture.get(next);
    if (reason) removed.push(removal(reason, next.number, next.content));
    pageBreak ||= Boolean(reason ?? next.startsPage);
    if (reason) continue;
    if (!next.content) {
      gap.push(next);
      continue;
    }
    const last = lines.at(-1);
    if (pageBreak) gap = [line(next.number, '')];
    if (last && !(gap.length === 1 && continues(last, next, pageBreak))) for (const blank of gap) lines.push(blank);
    lines.push(next);
    [gap, pageBreak] = [[], false];
  }

  const { pages, titles } = findContents(lines);
  for (const page of pages)
    removed.push(removal('contents', page[0]?.number ?? 1, page.map(({ text }) => text).join('\n')));
  const contents = new Set(pages.flat());
  return { lines: lines.map((kept) => (contents.has(kept) ? line(kept.number, '') : kept)), titles };
}

/** Whether a sentence runs on over a page break, or over the blank line that OCR puts after every line. */
function continues({ content: before, indent }: Line, next: Line, pageBreak: boolean): boolean {
  if (endsSentence(before) || endsWithColon(before) || next.indent > indent) return false;
  const last = before.slice(-1);
  if (isWide(last)) {
    const isProse = /[，、。；]/.test(before) && widthOf(before) >= (pageBreak ? 0 : NARROWEST_PAGE);
    return isProse && last !== '；' && isWide(next.content.charAt(0)) && /[，。；]/.test(next.content);
  }
  if (!/[\p{L},-]/u.test(last) || /[=(){};]\S|\s{3}/.test(before)) return false;
  return (
    /^\p{Ll}+[ ,.]/u.test(next.content) && (pageBreak || (indent === next.indent && before.length >= NARROWEST_PAGE))
  );
}
