import { endsSentence, endsWithColon, isBlank, isRule, type Line } from '../lines.ts';
import { type Title, titleAt, titleKey } from '../titles.ts';

const CAPTION = /^(?:(?:table of )?contents?|目\s*[录錄次])[:：.]?$/i;
/** These list captions, which are no headings. */
const OTHER_CAPTION = /^(?:list of (?:tables|figures|examples)|(?:表格|插图|范例)(?:清单|目录))$/i;

const LEADER = /(?:(?:[.·．-] ?){3}|…|⋯)\s{0,8}\(?(?:\d{1,4}|[ivx]{1,5})\)?$/i;
const PAGE = /\s(?:\d{1,4}|[ivx]{1,5})$/;
const LONGEST_ENTRY = 240;
const FEWEST_ENTRIES = 2;
/** Lines in a row, such as a caption, that may stand among the entries without being one. */
const MOST_STRAYS = 3;

interface Entry extends Title {
  hasLeader: boolean;
  /** Its keys with and without what may be a page number. */
  keys: string[];
}

function entriesOf(lines: Line[]): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (isBlank(lines[at]) || isRule(lines[at])) continue;
    const title = titleAt(lines, at);
    const short = title.text.length <= LONGEST_ENTRY ? title.text : '';
    const bare = short.replace(LEADER, '').replace(PAGE, '');
    const keys = (bare === short ? [title.key] : [title.key, titleKey(bare)]).filter(Boolean);
    entries.push({ ...title, hasLeader: LEADER.test(short), keys });
    at = title.end - 1;
  }
  return entries;
}

/**
 * Contents pages, each as its lines, and the keys of the titles that they list. Without a caption, the titles must
 * come again, since a price list has leaders too; without leaders as well, they must come again above text of their
 * own, since a list of steps may be repeated.
 */
export function findContents(lines: Line[]): { pages: Line[][]; titles: Set<string> } {
  const entries = entriesOf(lines);
  const lastSeen = new Map<string, number>();
  for (const [at, { key, start, end }] of entries.entries()) {
    lastSeen.set(key, at);
    // A heading may have its text right under it.
    if (end > start + 1) lastSeen.set(titleKey(lines[start]?.content ?? ''), at);
  }
  const lastOf = ({ keys }: Entry) => Math.max(-1, ...keys.map((key) => lastSeen.get(key) ?? -1));
  const headsText = (at: number) => {
    const [{ start = 0, end = 0, hasBullet } = {}, next] = [entries[at], entries[at + 1]];
    if (hasBullet || !isBlank(lines[start - 1])) return false;
    return isRule(lines[end]) || (isBlank(lines[end]) && next?.number === '');
  };

  /** The entries from `first` on, and the index after the last of them. */
  function scan(first: number, captioned: boolean): { listed: Entry[]; recurring: number; end: number } {
    const listed: Entry[] = [];
    const seen = new Set<string>();
    let [recurring, end] = [0, first];
    for (let at = first, entry = entries[at]; entry && at <= end + MOST_STRAYS; entry = entries[++at]) {
      const { number, key, keys, hasLeader, text } = entry;
      if (OTHER_CAPTION.test(text)) break;
      const recurs = lastOf(entry) > at;
      const isAgain = seen.has(key) && (!recurs || listed[0]?.keys.includes(key) || seen.has(`${number} ${key}`));
      if (isAgain && !hasLeader) {
        // The body starts here, so a bulleted title just before is an entry whose section is missing.
        if (listed[0]?.hasBullet && entries[at - 1]?.hasBullet) end = at;
        break;
      }
      const isAmong = at === end || number !== '' || !isBlank(lines[entry.start - 1]);
      if (hasLeader || (recurs && isAmong && (captioned || number !== ''))) {
        for (const known of keys) seen.add(known).add(number ? `${number} ${known}` : known);
        listed.push(entry);
        if (recurs) recurring++;
        end = at + 1;
      } else if (text.length > LONGEST_ENTRY || (!number && endsSentence(text))) break;
    }
    return { listed, recurring, end };
  }

  const pages: Line[][] = [];
  const titles = new Set<string>();
  for (let at = 0, entry = entries[0]; entry; entry = entries[++at]) {
    const listsCaptions = OTHER_CAPTION.test(entry.text);
    const captioned = listsCaptions || CAPTION.test(entry.text);
    const mayOpen = entry.number !== '' && lastOf(entry) > at && !endsWithColon(entries[at - 1]?.text ?? '');
    if (!captioned && !entry.hasLeader && !mayOpen) continue;

    const { listed, recurring, end } = scan(captioned ? at + 1 : at, captioned);
    const headings = entry.hasLeader ? recurring : listed.filter((title) => headsText(lastOf(title))).length;
    // Headings with a line or two under each are not their own contents.
    const isDense = listed.length * 3 >= (end - at) * 2;
    if (
      listed.length >= FEWEST_ENTRIES &&
      (captioned || (headings * 2 > listed.length && (entry.hasLeader || (isDense && !headsText(at)))))
    ) {
      pages.push(lines.slice(entry.start, entries[end - 1]?.end));
      if (!listsCaptions) for (const key of listed.flatMap(({ keys }) => keys)) titles.add(key);
    }
    at = Math.max(at, end - 1);
  }
  return { pages, titles };
}
