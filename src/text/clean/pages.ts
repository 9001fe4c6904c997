import { markedStyle } from '../headings/styles.ts';
import { endsSentence, endsWithColon, type Line, widthOf } from '../lines.ts';
import { wordsOf } from '../words.ts';

const PAGE_LABEL = String.raw`page ?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?|第 ?\d{1,4} ?[页頁](?:[ ,，/]{0,3}共 ?\d{1,4} ?[页頁])?`;
const PAGE_LINE = new RegExp(String.raw`^(?:[-–—[( ]{0,4}(?:${PAGE_LABEL})[-–—\]) ]{0,4}|[-–—] ?\d{1,4} ?[-–—])$`, 'i');
const BARE_NUMBER = /^(\d{1,4})(?: ?(?:\/|of) ?\d{1,4})?$/;
const NUMBER_IN_HEADER = new RegExp(
  String.raw`${PAGE_LABEL}|^\d{1,4}(?=\s{2}| [|·—–-])|(?<=\s{2}|[|·—–-] )\d{1,4}$`,
  'gi',
);
const PAGE_LABEL_AT_EDGE = new RegExp(String.raw`^(?:${PAGE_LABEL})\s|[\s[](?:${PAGE_LABEL})\]?$`, 'i');

/** A shorter line did not end for want of room. */
export const NARROWEST_PAGE = 36;
const WIDEST_HEADER = 140;
/** Lines on each side of a page break that may be a header or footer. */
const EDGE_LINES = 2;
/** Characters of text between two page numbers; a column of figures has fewer, and a chapter more. */
const PAGE_LENGTH = { least: 60, most: 8000 };

/** Page numbers, and headers and footers that repeat from page to page. */
export function findPageFurniture(all: Line[]): Map<Line, 'page-number' | 'header'> {
  const lines: Line[] = [];
  /** Positions in `lines` that a page starts at. */
  const breaks = new Set<number>();
  for (const line of all) {
    if (line.startsPage) breaks.add(lines.length);
    if (line.content) lines.push(line);
  }

  const furniture = new Map<Line, 'page-number' | 'header'>();
  for (const line of pageNumbers(lines, breaks)) furniture.set(line, 'page-number');
  const edges = new Set<number>();
  const markEdges = (before: number, after: number) => {
    for (let step = 0; step < EDGE_LINES; step++) edges.add(before - step).add(after + step);
  };
  let pages = 1;
  for (const [at, line] of lines.entries()) {
    const numbered = furniture.has(line) || (line.text.length < WIDEST_HEADER && PAGE_LABEL_AT_EDGE.test(line.content));
    if (!numbered && !breaks.has(at)) continue;
    if (!edges.has(at)) pages++;
    markEdges(at - 1, numbered ? at + 1 : at);
    edges.add(at);
  }
  if (pages > 1) markEdges(lines.length - 1, 0);

  // The file's first line is its title though every page repeats it, unless a title stands right under it.
  const [top, second, third] = lines;
  const titleFollows =
    top && second?.number === top.number + 1 && third?.number !== top.number + 2 && !endsSentence(second.content);
  for (const positions of repeatedLines(lines, furniture)) {
    const atEdges = positions.filter((at) => edges.has(at));
    const byBreaks = atEdges.length >= Math.max(pages > 4 ? 3 : 2, Math.min(pages / 4, 5));
    const running = byBreaks && atEdges.length * 2 > positions.length ? atEdges : evenlySpaced(positions, lines);
    const keepsFirst = running.length === positions.length && opensSection(positions, lines);
    for (const at of running.slice(keepsFirst ? 1 : 0)) {
      if (lines[at] && (at > 0 || titleFollows)) furniture.set(lines[at], 'header');
    }
  }
  return furniture;
}

/** A running header may repeat its section's heading, which is then the first of them. */
function opensSection([first = 0, second = 0]: number[], lines: Line[]): boolean {
  const { content = '' } = lines[first] ?? {};
  return markedStyle(content)?.rank !== undefined && content === lines[second]?.content;
}

function pageNumbers(lines: Line[], breaks: Set<number>): Line[] {
  const found: Line[] = [];
  /** Runs of bare numbers that count up, by the number that would come next. */
  const open = new Map<number, { offset: number; run: Line[] }>();
  const runs: Line[][] = [];
  let offset = 0;
  for (const [at, line] of lines.entries()) {
    offset += widthOf(line.content);
    if (PAGE_LINE.test(line.content)) found.push(line);
    const bare = BARE_NUMBER.exec(line.content);
    if (!bare) continue;
    const number = Number(bare[1]);
    // An empty line of a numbered listing.
    const counts = (step: number) =>
      lines[at + step]?.number === line.number + step && lines[at + step]?.content.startsWith(`${number + step} `);
    if (counts(-1) || counts(1)) continue;
    const previous = open.get(number);
    const distance = offset - (previous?.offset ?? offset);
    const run = previous && distance >= PAGE_LENGTH.least && distance <= PAGE_LENGTH.most ? previous.run : [];
    if (run.push(line) === 1) runs.push(run);
    open.set(number + 1, { offset, run });
    if ((breaks.has(at) || breaks.has(at + 1)) && number <= 2 * breaks.size + 1) found.push(line);
  }
  const isYear = (run: Line[]) => Number.parseInt(run[0]?.content ?? '', 10) > 1500;
  return found.concat(runs.filter((run) => run.length >= 3 && !isYear(run)).flat());
}

/** The positions of short lines that are the same but for a page number. */
function repeatedLines(lines: Line[], taken: Map<Line, unknown>): number[][] {
  const groups = new Map<string, number[]>();
  const columns = (line?: Line) => line?.content.split(/\s{2,}|\t|\|/).length ?? 0;
  for (const [at, line] of lines.entries()) {
    const { content } = line;
    if (taken.has(line) || widthOf(content) > WIDEST_HEADER || endsWithColon(content)) continue;
    const isTableRow = columns(line) > 1 && columns(line) === columns(lines[at + 1]);
    if (!/\p{L}/u.test(content) || /[;{}]$/.test(content)) continue;
    if (isTableRow && lines[at + 1]?.number === line.number + 1) continue;
    const key = content.replace(NUMBER_IN_HEADER, '').trim().replace(/\s+/g, ' ');
    const group = groups.get(key) ?? [];
    if (group.push(at) === 1) groups.set(key, group);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/**
 * Where nothing marks the pages, a header gives itself away by coming back at a page's distance, and by falling inside
 * a sentence. A warning in sections of equal length does only the first.
 */
function evenlySpaced(positions: number[], lines: Line[]): number[] {
  const { content = '', indent = 0 } = lines[positions[0] ?? 0] ?? {};
  if (positions.length < 3 || wordsOf(content).length < 3 || endsSentence(content)) return [];
  if ((/[=(;]/.test(content) && indent > 0) || markedStyle(content)?.rank !== undefined) return [];
  if (/^\p{Ll}/u.test(content) || !positions.some((at) => runsOn(lines[at - 1], lines[at + 1]))) return [];
  const gaps = positions.slice(1).map((at, index) => at - (positions[index] ?? 0));
  const [least, most] = [gaps.reduce((a, b) => Math.min(a, b)), gaps.reduce((a, b) => Math.max(a, b))];
  return least >= 12 && most <= 80 && most <= least * 1.25 ? positions : [];
}

function runsOn(before: Line | undefined, after: Line | undefined): boolean {
  const joint = `${before?.content.slice(-1)}\n${after?.content.charAt(0)}`;
  return (
    /[\p{L},-]\n\p{Ll}|[\p{sc=Han}，]\n\p{sc=Han}/u.test(joint) && widthOf(before?.content ?? '') >= NARROWEST_PAGE
  );
}
