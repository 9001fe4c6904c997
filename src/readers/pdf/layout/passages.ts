// Groups lines into paragraphs and listings, across columns and pages.
import { firstWordOf } from './cells.ts';
import { codeness } from './code.ts';
import { commonest, indentOf, isBold, type Line, most } from './lines.ts';
import { type Marker, markerOf } from './markers.ts';
import { CAPTION, LEADER, SENTENCE_END } from './wording.ts';

export interface Passage {
  kind: 'text' | 'code' | 'block';
  lines: [Line, ...Line[]];
  marker?: Marker | undefined;
  /** Set on a heading. */
  depth?: number;
  /** A heading's words, where its lines do not show them as they are. */
  title?: string;
}

export interface Measures {
  bodySize: number;
  /** The usual distance between the lines of a paragraph in this size. */
  leading(size: number): number;
}

const SECTION_NUMBER = /^\d+(?:\.\d+)*\.? /;
/** Passages that may lie between the halves of a paragraph. */
const LONGEST_FLOAT = 40;

export function measure(lines: Line[], bodySize: number): Measures {
  const gaps = new Map<number, number[]>();
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    if (above?.column !== line.column || line.block || Math.abs(above.size - line.size) > 0.3) return;
    const isWrapped =
      above.column.right - above.right < (above.column.right - above.column.left) / 5 && !SENTENCE_END.test(above.text);
    const found = gaps.get(Math.round(line.size)) ?? [];
    if (isWrapped && line.baseline - above.baseline < line.size * 2.6) found.push(line.baseline - above.baseline);
    gaps.set(Math.round(line.size), found);
  });
  const usual = new Map([...gaps].map(([size, found]) => [size, commonest(found, (gap) => Math.round(gap * 2) / 2)]));
  const ratio = (usual.get(Math.round(bodySize)) ?? bodySize * 1.3) / bodySize;
  return { bodySize, leading: (size) => usual.get(Math.round(size)) ?? size * ratio };
}

const isUnfinished = (last: Line, next: Line) => !SENTENCE_END.test(last.text) && /^\p{Ll}/u.test(next.text);

/** Whether the next word had no room on the last line. A quotation or an abstract has a margin of its own. */
function isFull(lines: Line[], next: Line): boolean {
  const last = lines.at(-1) as Line;
  const { left, right } = last.column;
  const own = most([...lines.slice(-6), next], (line) => (line.column === last.column ? line.right : 0));
  const [width, isEnded] = [(own - last.left) / (right - left), SENTENCE_END.test(last.text)];
  const isInset =
    width > 0.55 &&
    (lines.length > 1 ||
      isUnfinished(last, next) ||
      (!isEnded && width > 0.75) ||
      Math.abs(next.right - last.right) < 1);
  const room = (isInset ? Math.min(own, right) : right) - last.right;
  const isJustified =
    lines.length > 2 && lines.slice(-3, -1).every((line) => Math.abs(line.column.right - line.right) < 0.5);
  if (isEnded && isJustified) return room < last.size;
  return room < firstWordOf(next) * 1.1 + last.size * (isEnded ? 0.6 : 2);
}

function continuesText(
  { lines, marker }: Passage,
  next: Line,
  after: Line | undefined,
  { bodySize, leading }: Measures,
): boolean {
  const last = lines.at(-1) as Line;
  const { size } = last;
  const isCode = codeness(next) !== 'no' || codeness(last) !== 'no';
  if (Math.max(size / next.size, next.size / size) > (isCode ? 1.3 : 1.08)) return false;
  const isBelow = last.column === next.column;
  const gap = isBelow ? (next.baseline - last.baseline) / leading(Math.max(size, next.size)) : 1;
  const [tag, nextTag] = last.column.page === next.column.page ? [last.runs.at(-1)?.tag, next.runs[0]?.tag] : [];
  if (tag && nextTag && [tag, nextTag].some(({ role }) => /^H|Title/.test(role))) return tag === nextTag;
  if (LEADER.test(last.text)) return false;
  if (size > bodySize * 1.15)
    return isBelow && next.baseline - last.baseline < size * 1.6 && !SECTION_NUMBER.test(next.text);

  const [full, unfinished] = [isFull(lines, next), isUnfinished(last, next)];
  const nextMarker = markerOf(next);
  const isAtMarker = marker && Math.abs(indentOf(next) - indentOf(lines[0])) < size * 0.7;
  if (nextMarker && (!nextMarker.isDoubtful || !full || isAtMarker || SENTENCE_END.test(last.text))) return false;
  if (tag && tag === nextTag && gap < 1.6) return full || unfinished;
  if (gap > (full && unfinished && !isCode ? 1.6 : 1.14)) return false;
  if (tag && nextTag && !(full && unfinished)) return false;
  if (isBold(last.runs) !== isBold(next.runs) && !unfinished && (!isBelow || (lines.length === 1 && gap > 1.05)))
    return false;
  if (!isBelow && CAPTION.test(next.text) && !unfinished) return false;

  const shift = (indentOf(next) - indentOf(last)) / size;
  const isCentred = isBelow && Math.abs(next.left + next.right - last.left - last.right) < size / 2;
  if (Math.abs(shift) < 0.7)
    return full || (unfinished && !isCode && last.right - last.left > (last.column.right - last.column.left) * 0.6);
  if (!full) return false;
  if (unfinished && !isCode) return true;
  if (lines.length > 1) return isCentred && !SENTENCE_END.test(last.text);
  if (shift < 0) return shift > -5 && !(SENTENCE_END.test(last.text) && next.runs[0]?.font.bold);
  // A hanging indent, or else the first line of a new paragraph.
  const hangs = marker
    ? Math.abs(indentOf(next) - indentOf(marker.rest)) < size * 1.2
    : last.runs.some(({ left }) => Math.abs(left - next.left) < 1);
  return (
    hangs ||
    (!isCode &&
      (!SENTENCE_END.test(last.text) || (after?.column === next.column && Math.abs(after.left - next.left) < 1)))
  );
}

function continuesCode({ lines }: Passage, next: Line, after: Line | undefined): boolean {
  const last = lines.at(-1) as Line;
  const kind = codeness(next);
  if (kind === 'no' && !(after && isAmidCode(last, next, after))) return false;
  if (last.column !== next.column) return kind === 'yes' && !opensProse(next, after);
  const gap = (next.baseline - last.baseline) / last.size;
  if (gap < 1.45 && kind === 'yes') return true;
  if (opensProse(next, after) || gap > 4.2) return false;
  return (
    kind === 'yes' ||
    (indentOf(next) > indentOf(lines[0]) - 1 &&
      (gap < 1.45 ||
        (after !== undefined && codeness(after) === 'yes' && after.baseline - next.baseline < last.size * 1.45)))
  );
}

const isAmidCode = (last: Line, line: Line, after: Line): boolean =>
  after.column === last.column &&
  after.baseline - last.baseline < last.size * 2.8 &&
  line.left >= last.left - 1 &&
  codeness(after) === 'yes';

/** A sentence may begin with a line's worth of code. */
function opensProse(line: Line, after: Line | undefined): boolean {
  if (after?.column !== line.column || codeness(after) !== 'no') return false;
  return (
    after.baseline - line.baseline < after.size * 1.3 &&
    after.left < line.left + 1 &&
    line.column.right - line.right < firstWordOf(after) + line.size
  );
}

/** The paragraph that a table or a figure cut off at the foot of a column, if this line goes on with it. */
function interrupted(passages: Passage[], line: Line, bodySize: number): Passage | undefined {
  if (!/^\p{Ll}/u.test(line.text) || Math.abs(line.size - bodySize) > 0.3) return undefined;
  let hasFloat = false;
  for (const passage of passages.slice(-LONGEST_FLOAT).reverse()) {
    const [first, last] = [passage.lines[0], passage.lines.at(-1) as Line];
    if (passage.kind === 'block' || CAPTION.test(first.text)) hasFloat = true;
    else if (
      Math.abs(last.size - bodySize) < 0.3 &&
      passage.kind === 'text' &&
      (last.column !== line.column || passage.lines.length > 1)
    ) {
      return hasFloat && isUnfinished(last, line) && (passage.lines.length > 1 || isFull(passage.lines, line))
        ? passage
        : undefined;
    }
  }
  return undefined;
}

export function passagesOf(lines: Line[], measures: Measures): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (const [index, line] of lines.entries()) {
    const after = lines[index + 1]?.block ? undefined : lines[index + 1];
    const follows = line.column.page - (lines[index - 1]?.column.page ?? 0) <= 1;
    const continues =
      follows &&
      !line.block &&
      open &&
      open.kind !== 'block' &&
      (open.kind === 'code' ? continuesCode(open, line, after) : continuesText(open, line, after, measures));
    if (!continues) open = line.block ? undefined : interrupted(passages, line, measures.bodySize);
    if (open) open.lines.push(line);
    else {
      const kind = codeness(line);
      const leadsCode =
        kind === 'maybe' &&
        after?.column === line.column &&
        codeness(after) === 'yes' &&
        after.baseline - line.baseline < after.size * 1.45 &&
        /^[ -~]/.test(line.text);
      const isCode = (kind === 'yes' || leadsCode) && line.size < measures.bodySize * 1.15 && !opensProse(line, after);
      open = {
        kind: line.block ? 'block' : isCode ? 'code' : 'text',
        lines: [line],
        marker: line.block || isCode ? undefined : markerOf(line),
      };
      passages.push(open);
    }
  }
  return passages;
}
