// The features that are read straight from the page: a line's own, its neighbours', its boxes' and the whole page's.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { type Box, holds, type Line } from '../../locate/outline.ts';
import { endsSentence, readWording } from '../../locate/wording.ts';
import { attribute } from '../../snapshot/dom.ts';
import { amount, NONE, offset, share } from './scale.ts';
import type { Structure } from './structure.ts';

const MARK_COUNT = Object.keys(Mark).length;
const OWN = 22;
const PLACE = 14;
const NEIGHBOUR = 4;
const BOX = 12;
const WHOLE = 13;
export const PAGE_FEATURES = OWN + PLACE + MARK_COUNT + 2 * NEIGHBOUR + 4 * BOX + WHOLE;

type Rows = Uint8ClampedArray;

/** Fills the first `PAGE_FEATURES` columns of each line's row. */
export function writePageFeatures(rows: Rows, width: number, location: Location, structure: Structure): void {
  const { lines, boxes } = location;
  const boxRows = describeBoxes(location, structure);
  const whole = describeWhole(location, structure);
  const copies = new Map<string, number>();
  const earlier = lines.map(({ block: { text } }) => {
    const key = text.length > 100 ? text.slice(0, 100) : text;
    const count = copies.get(key) ?? 0;
    copies.set(key, count + 1);
    return count;
  });
  const titleWords = new Set(readWording(location.declaredTitle).opening);
  const before = runningTotals(lines);

  for (const line of lines) {
    const { index, group, zone, block } = line;
    let at = writeOwn(rows, index * width, line, titleWords);
    rows[at++] = earlier[index] as number;
    rows[at++] = copies.get(block.text.length > 100 ? block.text.slice(0, 100) : block.text) as number;
    at = writePlace(rows, at, line, location, structure, before);
    for (let marks = zone; marks; marks &= marks - 1) {
      const bit = 31 - Math.clz32(marks & -marks);
      rows[at + bit] = line.marks & (1 << bit) ? 3 : group.marks & (1 << bit) ? 2 : 1;
    }
    at += MARK_COUNT;
    at = writeNeighbour(rows, at, line, lines[index - 1]);
    at = writeNeighbour(rows, at, line, lines[index + 1]);
    const record = structure.boxRecord[group.index] as number;
    rows.set(boxRows(group), at);
    rows.set(boxRows(group.parent ?? group), at + BOX);
    rows.set(boxRows(boxes[structure.boxBranch[line.box.index] as number] as Box), at + 2 * BOX);
    if (record) rows.set(boxRows(boxes[record] as Box), at + 3 * BOX);
    rows.set(whole, at + 4 * BOX);
  }
}

const TAG_ORDER = new Map(
  'p blockquote pre table dd dt td li figcaption div span a label button'
    .split(' ')
    .map((tag, index) => [tag, index + 1]),
);

function writeOwn(rows: Rows, start: number, line: Line, titleWords: Set<number>): number {
  const { block, wording } = line;
  const { sampled } = wording;
  let titleHits = 0;
  for (const word of wording.opening) if (titleWords.has(word)) titleHits++;
  let at = start;
  rows[at++] = amount(line.words);
  rows[at++] = share(block.linkSize, block.size);
  rows[at++] = share(block.controlSize, block.size);
  rows[at++] = block.links;
  rows[at++] = block.images;
  rows[at++] = line.level || 7;
  rows[at++] = block.kind === 'text' ? 0 : block.kind === 'table' ? 1 : 2;
  rows[at++] = TAG_ORDER.get(block.element.tag) ?? 0;
  rows[at++] = line.box === line.group ? 0 : line.box.elements.length;
  rows[at++] = wording.pauses;
  rows[at++] = wording.stops;
  rows[at++] = share(wording.digits, sampled);
  rows[at++] = share(wording.capitals, sampled);
  rows[at++] = share(wording.symbols, sampled);
  rows[at++] = endingOf(block.text);
  rows[at++] = titleHits;
  rows[at++] = share(titleHits, wording.opening.length);
  rows[at++] = linkKind(line);
  rows[at++] = line.inlines.some(({ tag }) => tag === 'b' || tag === 'strong')
    ? 1
    : line.inlines.some(({ tag }) => tag === 'i' || tag === 'em')
      ? 2
      : 0;
  rows[at++] = amount(block.element.children.length);
  return at;
}

function endingOf(text: string): number {
  if (!text) return 0;
  const last = text.charCodeAt(text.length - 1);
  if (last === 0x2026 || last === 93 || text.endsWith('...')) return 1;
  if (last === 58 || last === 0xff1a) return 3;
  if (last === 63 || last === 0xff1f) return 4;
  if (last === 33 || last === 0xff01) return 5;
  return endsSentence(last) || last === 34 || last === 0x201d ? 6 : 2;
}

function linkKind({ inlines, block }: Line): number {
  const link = block.linkSize ? inlines.find(({ tag }) => tag === 'a') : undefined;
  if (!link) return 0;
  const href = attribute(link, 'href') ?? '';
  return href.length < 2 || href.startsWith('javascript:') ? 4 : href[0] === '#' ? 3 : href.startsWith('http') ? 1 : 2;
}

interface Totals {
  prose: Float64Array;
  linkWords: Float64Array;
  /** Lines in a comment section or a footer, after which main text is rare. */
  closers: Float64Array;
}

function runningTotals(lines: Line[]): Totals {
  const prose = new Float64Array(lines.length + 1);
  const linkWords = new Float64Array(lines.length + 1);
  const closers = new Float64Array(lines.length + 1);
  for (const line of lines) {
    const { index } = line;
    prose[index + 1] = (prose[index] as number) + line.prose;
    linkWords[index + 1] = (linkWords[index] as number) + line.linkWords;
    closers[index + 1] =
      (closers[index] as number) + (line.zone & (Mark.comments | Mark.contentinfo | Mark.related) ? 1 : 0);
  }
  return { prose, linkWords, closers };
}

function writePlace(
  rows: Rows,
  start: number,
  line: Line,
  location: Location,
  structure: Structure,
  before: Totals,
): number {
  const { core, titleLine, root } = location;
  const { index, box, group } = line;
  const title = titleLine?.index ?? core.start;
  const edge = Math.min(Math.max(index, core.start), core.end - 1);
  const coreFork = structure.boxCoreFork[box.index] as number;
  const titleFork = structure.boxTitleFork[box.index] as number;
  let at = start;
  rows[at++] = share(before.prose[index] as number, root.prose);
  rows[at++] = offset(index - title);
  rows[at++] = offset((before.prose[index] as number) - (before.prose[title] as number));
  rows[at++] = offset((before.linkWords[index] as number) - (before.linkWords[title] as number));
  rows[at++] = offset((before.closers[index] as number) - (before.closers[title] as number));
  rows[at++] = offset(index - edge);
  rows[at++] = box.depth - coreFork;
  rows[at++] = core.depth - coreFork;
  rows[at++] = titleLine ? box.depth - titleFork : NONE;
  rows[at++] = titleLine ? titleLine.box.depth - titleFork : NONE;
  rows[at++] = amount(index - group.start);
  rows[at++] = amount(group.end - 1 - index);
  rows[at++] = amount(structure.boxTwins[box.index] as number);
  rows[at++] =
    amount(index - (structure.lineHeading[index] as number)) +
    ((structure.lineHeading[index] as number) < 0 ? NONE : 0);
  return at;
}

function writeNeighbour(rows: Rows, at: number, line: Line, neighbour: Line | undefined): number {
  if (neighbour) {
    rows[at] = amount(neighbour.words);
    rows[at + 1] = share(neighbour.linkWords, neighbour.words);
    rows[at + 2] = neighbour.level || 7;
    rows[at + 3] =
      neighbour.group === line.group ? 3 : holds(line.group, neighbour) ? 2 : holds(neighbour.group, line) ? 1 : 0;
  }
  return at + NEIGHBOUR;
}

/** Many lines share a box, so each is described once, when it is first asked for. */
function describeBoxes({ boxes, root, core, titleLine }: Location, { boxTwins }: Structure): (box: Box) => Rows {
  const known = new Array<Rows | undefined>(boxes.length);
  return (box) => {
    let row = known[box.index];
    if (row) return row;
    const count = box.end - box.start;
    row = new Uint8ClampedArray(BOX);
    row[0] = amount(box.words);
    row[1] = share(box.words, root.words);
    row[2] = share(box.prose, root.prose);
    row[3] = share(box.linkWords, box.words);
    row[4] = share(box.prose, box.words);
    row[5] = amount(count);
    row[6] = amount((4 * box.words) / count);
    row[7] = share(box.images, count);
    row[8] = share(box.headings, count);
    row[9] = amount(boxTwins[box.index] as number);
    row[10] = share(box.density, core.density);
    row[11] = titleLine && holds(box, titleLine) ? 1 : 0;
    known[box.index] = row;
    return row;
  };
}

function describeWhole({ root, core, lines, titleLine }: Location, { boxRecord, boxTitleFork }: Structure): Rows {
  let [inMain, inArticle, inRecords, inComments, inPosts] = [0, 0, 0, 0, 0];
  for (const { zone, prose, group } of lines) {
    if (zone & Mark.main) inMain += prose;
    if (zone & Mark.article) inArticle += prose;
    if (zone & Mark.comments) inComments += prose;
    if (zone & Mark.post) inPosts += prose;
    if (boxRecord[group.index]) inRecords += prose;
  }
  return Uint8ClampedArray.of(
    amount(root.prose) / 4,
    amount(core.prose) / 4,
    share(core.prose, root.prose) / 8,
    share(core.density, root.prose) / 8,
    share(core.prose, core.words) / 8,
    share(inMain, root.prose) / 16,
    share(inArticle, root.prose) / 16,
    share(inRecords, root.prose) / 16,
    share(inComments, root.prose) / 16,
    share(inPosts, root.prose) / 16,
    titleLine ? core.depth - (boxTitleFork[core.index] as number) : NONE,
    titleLine ? offset(core.start - titleLine.index) / 4 : NONE,
    boxRecord[core.index] ? 1 : 0,
  );
}
