import { isBlank, isRule, type Line, skipWhile } from '../lines.ts';
import { wordsOf } from '../words.ts';

const CAPTION = /^(?:(?:table of )?contents?|目\s*[录錄次])[:：.]?$/i;

const LEADER = /(?:(?:[.·．-] ?){3}|…|⋯)\s{0,8}\(?(?:\d{1,4}|[ivx]{1,5})\)?$/i;
const PAGE = /\s(?:\d{1,4}|[ivx]{1,5})$/;
const LONGEST_ENTRY = 160;
const FEWEST_ENTRIES = 2;

/** What a contents entry and its heading have in common. */
export function titleKey(text: string): string {
  return text.length > LONGEST_ENTRY
    ? ''
    : wordsOf(text.toLowerCase())
        .join(' ')
        .replace(/^(?:\d+ )+/, '');
}

function entryKeys({ content }: Line): string[] {
  return [titleKey(content), titleKey(content.replace(LEADER, '').replace(PAGE, ''))].filter(Boolean);
}

/**
 * Contents pages, each as its lines, and the keys of the titles that they list. Without a caption, dotted leaders
 * count only if the titles come again, since a price list has leaders too.
 */
export function findContents(lines: Line[]): { pages: Line[][]; titles: Set<string> } {
  const lastSeen = new Map(lines.map(({ content }, at) => [titleKey(content), at]));
  const recurs = (line: Line, at: number) => entryKeys(line).some((key) => (lastSeen.get(key) ?? 0) > at);
  const hasLeader = (line?: Line) =>
    line !== undefined && line.content.length <= LONGEST_ENTRY && LEADER.test(line.content);

  const pages: Line[][] = [];
  const titles = new Set<string>();
  for (let start = 0; start < lines.length; start++) {
    const captioned = CAPTION.test(lines[start]?.content ?? '');
    if (!captioned && !hasLeader(lines[start])) continue;

    const listed = new Set<string>();
    let [entries, recurring, end] = [0, 0, start];
    const first = captioned ? skipWhile(lines, start + 1, isRule) : start;
    skipWhile(lines, first, (line, at) => {
      if (isBlank(line)) return true;
      const leader = hasLeader(line);
      // The body starts where a listed title comes for the last time.
      if (!leader && listed.has(titleKey(line.content)) && !recurs(line, at)) return false;
      const next = lines[at + 1];
      if (!leader && !(captioned && recurs(line, at))) {
        const amongEntries = captioned && !isBlank(lines[at - 1]) && next !== undefined && recurs(next, at + 1);
        return line.content.length < LONGEST_ENTRY && (hasLeader(next) || (amongEntries && end === at));
      }
      for (const key of entryKeys(line)) listed.add(key);
      entries++;
      if (recurs(line, at)) recurring++;
      end = at + 1;
      return true;
    });

    if (entries >= FEWEST_ENTRIES && (captioned || recurring * 2 > entries)) {
      pages.push(lines.slice(start, end));
      for (const key of listed) titles.add(key);
    }
    start = Math.max(start, end - 1);
  }
  return { pages, titles };
}
