// The features that are read straight from the page: a line's own, its place, its boxes' and the whole page's.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { holds, type Line } from '../../locate/outline.ts';
import { endsSentence } from '../../locate/wording.ts';
import { amount, offset, percent, type Rows, TOP } from './scale.ts';
import type { BoxShape, LineShape, Structure } from './structure.ts';

const OWN = 13;
const PLACE = 17;
const MARKS = Object.keys(Mark).length;
const BOX = 13;
const WHOLE = 19;
export const PAGE_FEATURES = OWN + PLACE + MARKS + 4 * BOX + WHOLE;

/** Fills the first `PAGE_FEATURES` columns of each line's row. */
export function writePageFeatures(rows: Rows, width: number, location: Location, structure: Structure): void {
  const { lines, boxes } = location;
  const totals = totalsOf(location, structure);
  const whole = describeWhole(location, structure, totals);
  // Many lines share a box, so each is described once and then copied.
  const described = new Int32Array(boxes.length);
  function writeBox(at: number, index: number): void {
    const from = described[index] as number;
    if (from) rows.copyWithin(at, from, from + BOX);
    else describeBox(rows, at, boxes[index] as Box, structure.boxes[index] as BoxShape, location);
    described[index] = at;
  }

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const { box, group } = line;
    let at = index * width;
    writeOwn(rows, at, line, lines);
    writePlace(rows, at + OWN, line, location, structure, totals);
    at += OWN + PLACE;
    const own = line.marks | (box === group ? 0 : box.marks);
    for (let marks = line.zone; marks; marks &= marks - 1) {
      const mark = marks & -marks;
      rows[at + 31 - Math.clz32(mark)] = own & mark ? 3 : group.marks & mark ? 2 : 1;
    }
    at += MARKS;
    const { record, parent } = structure.boxes[group.index] as BoxShape;
    writeBox(at, group.index);
    writeBox(at + BOX, parent);
    writeBox(at + 2 * BOX, (structure.boxes[box.index] as BoxShape).branch);
    if (record) writeBox(at + 3 * BOX, record);
    rows.set(whole, at + 4 * BOX);
  }
}

const TAG_ORDER = new Map(
  'p blockquote pre table dd dt td li figcaption div span a label button'.split(' ').map((tag, at) => [tag, at + 1]),
);

function writeOwn(rows: Rows, at: number, line: Line, lines: Line[]): void {
  const { block, wording, index, original } = line;
  rows[at] = amount(line.words);
  rows[at + 1] = percent(block.linkSize, block.size);
  rows[at + 2] = block.controlSize * 2 > block.size ? 1 : 0;
  rows[at + 3] = line.level || 7;
  rows[at + 4] = line.span > 1 ? 0 : block.kind === 'text' ? 1 : block.kind === 'table' ? 2 : 3;
  rows[at + 5] = TAG_ORDER.get(block.element.tag) ?? 0;
  rows[at + 6] = wording.pauses;
  rows[at + 7] = wording.digits;
  rows[at + 8] = endingOf(block.text);
  rows[at + 9] = original === index ? 0 : amount(index - original);
  rows[at + 10] = (lines[original] as Line).copies;
  rows[at + 11] = index > 0 ? (lines[index - 1] as Line).words : 0;
  rows[at + 12] = lines[index + 1]?.words ?? 0;
}

/** From a teaser's dots, over a bare word, to a sentence's full stop. */
function endingOf(text: string): number {
  if (!text) return 0;
  const last = text.charCodeAt(text.length - 1);
  if (last === 0x2026 || last === 93 || (last === 46 && text.endsWith('...'))) return 1;
  if (last === 58 || last === 0xff1a) return 3;
  return endsSentence(last) || last === 34 || last === 0x201d ? 4 : 2;
}

/** Running totals before each line, the prose of each template, and the prose under some marks. */
interface Totals {
  prose: Int32Array;
  linkWords: Int32Array;
  /** Lines of comments, footers and related links, after which main text is rare. */
  closers: Int32Array;
  /** The blocks since the last sentence, and the most such blocks in a row since the title. */
  gaps: Int32Array;
  widestGaps: Int32Array;
  settingProse: Int32Array;
  settingLines: Int32Array;
  /** How often the setting begins again in another group. */
  settingGroups: Int32Array;
  templateProse: Int32Array;
  templateLines: Int32Array;
  marked: { main: number; article: number; comments: number; post: number; record: number };
}

const SENTENCE_PROSE = 10;

function totalsOf({ lines, boxes, titleLine, core }: Location, structure: Structure): Totals {
  const prose = new Int32Array(lines.length + 1);
  const linkWords = new Int32Array(lines.length + 1);
  const closers = new Int32Array(lines.length + 1);
  const gaps = new Int32Array(lines.length + 1);
  const widestGaps = new Int32Array(lines.length + 1);
  const settingProse = new Int32Array(lines.length);
  const settingLines = new Int32Array(lines.length);
  const settingGroups = new Int32Array(lines.length);
  const latestGroups = new Int32Array(lines.length).fill(-1);
  const title = titleLine ? titleLine.index : core.start;
  const templateProse = new Int32Array(boxes.length);
  const templateLines = new Int32Array(boxes.length);
  const marked = { main: 0, article: 0, comments: 0, post: 0, record: 0 };
  const closing = Mark.comments | Mark.contentinfo | Mark.related;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const { template, setting, group } = structure.lines[index] as LineShape;
    const { zone } = line;
    prose[index + 1] = (prose[index] as number) + line.prose;
    linkWords[index + 1] = (linkWords[index] as number) + line.linkWords;
    closers[index + 1] = (closers[index] as number) + (zone & closing ? 1 : 0);
    const gap = line.prose < SENTENCE_PROSE ? (gaps[index] as number) + line.span : 0;
    gaps[index + 1] = gap;
    if (index >= title) widestGaps[index + 1] = Math.max(gap, widestGaps[index] as number);
    settingLines[setting] = (settingLines[setting] as number) + 1;
    if (latestGroups[setting] !== group) settingGroups[setting] = (settingGroups[setting] as number) + 1;
    latestGroups[setting] = group;
    templateLines[template] = (templateLines[template] as number) + 1;
    if (line.prose === 0) continue;
    templateProse[template] = (templateProse[template] as number) + line.prose;
    settingProse[setting] = (settingProse[setting] as number) + line.prose;
    if (zone & Mark.main) marked.main += line.prose;
    if (zone & Mark.article) marked.article += line.prose;
    if (zone & Mark.comments) marked.comments += line.prose;
    if (zone & Mark.post) marked.post += line.prose;
    if ((structure.boxes[group] as BoxShape).record) marked.record += line.prose;
  }
  return {
    prose,
    linkWords,
    closers,
    gaps,
    widestGaps,
    settingProse,
    settingLines,
    settingGroups,
    templateProse,
    templateLines,
    marked,
  };
}

function writePlace(
  rows: Rows,
  at: number,
  line: Line,
  location: Location,
  structure: Structure,
  totals: Totals,
): void {
  const { core, titleLine, root } = location;
  const { index, box, group } = line;
  const { prose, linkWords, closers } = totals;
  const { coreFork, template } = structure.boxes[box.index] as BoxShape;
  const { heading, setting } = structure.lines[index] as LineShape;
  const title = titleLine ? titleLine.index : core.start;
  rows[at] = percent(prose[index] as number, root.prose);
  rows[at + 1] = amount(totals.gaps[index] as number);
  rows[at + 2] = offset((prose[index] as number) - (prose[title] as number));
  rows[at + 3] = offset((linkWords[index] as number) - (linkWords[title] as number));
  rows[at + 4] = 64 + (closers[index] as number) - (closers[title] as number);
  rows[at + 5] = index < core.start ? offset(index - core.start) : index < core.end ? 64 : offset(index + 1 - core.end);
  rows[at + 6] = box.depth - coreFork;
  rows[at + 7] = core.depth - coreFork;
  rows[at + 8] = amount(totals.widestGaps[index] as number);
  rows[at + 9] = Math.min(index - group.start, 12);
  rows[at + 10] = Math.min(group.end - 1 - index, 12);
  rows[at + 11] = heading < 0 ? TOP : amount(index - heading);
  rows[at + 12] = percent(totals.templateProse[template] as number, root.prose);
  rows[at + 13] = amount(totals.templateLines[template] as number);
  rows[at + 14] = percent(totals.settingProse[setting] as number, root.prose);
  rows[at + 15] = amount(totals.settingLines[setting] as number);
  rows[at + 16] = amount(totals.settingGroups[setting] as number);
}

function describeBox(rows: Rows, at: number, box: Box, { twins }: BoxShape, { root, core, titleLine }: Location): void {
  const count = box.end - box.start;
  rows[at] = amount(box.words);
  rows[at + 1] = percent(box.prose, root.prose);
  rows[at + 2] = percent(box.linkWords, box.words);
  rows[at + 3] = percent(box.prose, box.words);
  rows[at + 4] = percent(box.echoes, box.words);
  rows[at + 5] = amount(count);
  rows[at + 6] = box.words / count;
  rows[at + 7] = percent(box.images, count);
  rows[at + 8] = percent(box.headings, count);
  rows[at + 9] = percent(box.prices, count);
  rows[at + 10] = Math.min(twins, 16);
  rows[at + 11] = percent(box.density, core.density);
  rows[at + 12] = titleLine && holds(box, titleLine) ? 1 : 0;
}

/** Coarse, so that the trees learn kinds of page and not single pages. */
function describeWhole({ root, core, titleLine, claims }: Location, { boxes }: Structure, { marked }: Totals): Rows {
  const { record } = boxes[core.index] as BoxShape;
  return Uint8ClampedArray.of(
    amount(root.prose) / 2,
    amount(core.prose) / 2,
    amount(root.prices) / 4,
    percent(core.prose, root.prose) / 4,
    percent(core.density, root.prose) / 4,
    percent(core.prose, core.words) / 4,
    percent(marked.main, root.prose) / 8,
    percent(marked.article, root.prose) / 8,
    percent(marked.record, root.prose) / 8,
    percent(marked.comments, root.prose) / 8,
    percent(marked.post, root.prose) / 8,
    titleLine ? offset(core.start - titleLine.index) / 2 : TOP,
    record ? 1 : 0,
    claims.article,
    claims.product,
    claims.discussion,
    claims.shop,
    claims.steps,
    amount(claims.slug) / 4,
  );
}
