// Places `**`, `*` and `~~` only where every CommonMark parser reads them as markers.
import { isSpaceOrPunctuation, mayBePunctuation } from './characters.ts';
import { LINK_END, LINK_START, STAR, TILDE } from './slots.ts';

export interface Span {
  start: number;
  end: number;
}

/** In order of precedence: where two cannot both be written, the later one gives way. */
const MARKS = ['delete', 'strong', 'emphasis'] as const;
export type Mark = (typeof MARKS)[number];
/** For each mark, its spans in order, apart from each other. */
export type Marked = Record<Mark, Span[]>;

const MARKERS: Record<Mark, string> = { delete: TILDE + TILDE, strong: STAR + STAR, emphasis: STAR };

const SPACE = /\s/;
const LINK_EDGES = LINK_START + LINK_END;

const isApart = (character: string | undefined) => character === undefined || isSpaceOrPunctuation(character);
const canFlank = (inner: string, outer: string | undefined) =>
  !SPACE.test(inner) && (isApart(outer) || !mayBePunctuation(inner));

/** Moves spaces, and punctuation that would stop a marker from parsing, out of the span. */
function shrink(line: string, { start, end }: Span): Span {
  while (start < end && !canFlank(line.charAt(start), line[start - 1])) start++;
  while (start < end && !canFlank(line.charAt(end - 1), line[end])) end--;
  return { start, end };
}

const isBold = ({ marker }: { marker: string }) => marker === MARKERS.strong;
const isStrike = ({ marker }: { marker: string }) => marker === MARKERS.delete;

/** The markers placed so far, by their position in the line. */
class Layout {
  readonly opening = new Map<number, { marker: string; end: number }[]>();
  readonly closing = new Map<number, { marker: string; start: number }[]>();

  constructor(readonly line: string) {}

  /** The edges of the links and placed spans that are only partly inside this one. */
  crossings({ start, end }: Span): number[] {
    const cuts: number[] = [];
    let openLink = -1;
    for (let at = start; at < end; at++) {
      const entersFromBefore = this.closing.get(at)?.some((other) => other.start < start);
      if (at > start && (entersFromBefore || this.opening.get(at)?.some((other) => other.end > end))) cuts.push(at);
      if (this.line[at] === LINK_START) openLink = at;
      else if (this.line[at] === LINK_END) {
        if (openLink < 0) cuts.push(at, at + 1);
        openLink = -1;
      }
    }
    if (openLink >= 0) cuts.push(openLink, openLink + 1);
    return cuts.sort((a, b) => a - b);
  }

  /** Tildes take the stars just inside them for punctuation, and then do not parse beside a letter. */
  spoilsTildes({ start, end }: Span): boolean {
    const opens = this.opening.get(start)?.some(isStrike) && !isApart(this.line[start - 1]);
    return Boolean(opens || (this.closing.get(end)?.some(isStrike) && !isApart(this.line[end])));
  }

  /** Italics that touch bold merge with its stars, and parsers differ on such runs unless a space settles them. */
  isAmbiguous({ start, end }: Span): boolean {
    if (this.closing.get(start)?.some(isBold) || this.opening.get(end)?.some(isBold)) return true;
    const sharesStart = this.opening.get(start)?.find(isBold);
    const sharesEnd = this.closing.get(end)?.find(isBold);
    if (sharesStart?.end === end) return false;
    return Boolean(
      (sharesStart && !this.onlyCloses(Math.min(end, sharesStart.end))) ||
        (sharesEnd && !this.onlyOpens(Math.max(start, sharesEnd.start))),
    );
  }

  onlyOpens(at: number): boolean {
    const before = this.line[at - 1] ?? ' ';
    return SPACE.test(before) || (isApart(before) && !mayBePunctuation(this.line.charAt(at)));
  }

  onlyCloses(at: number): boolean {
    const after = this.line[at] ?? ' ';
    return SPACE.test(after) || (isApart(after) && !mayBePunctuation(this.line.charAt(at - 1)));
  }

  place(mark: Mark, wanted: Span): void {
    const span = shrink(this.line, wanted);
    let { start, end } = span;
    if (start >= end || (end - start === 1 && LINK_EDGES.includes(this.line.charAt(start)))) return;
    const cuts = this.crossings(span);
    if (cuts.length > 0) {
      for (const cut of [...cuts, end]) {
        this.place(mark, { start, end: cut });
        start = cut;
      }
    } else if (!this.spoilsTildes(span) && !(mark === 'emphasis' && this.isAmbiguous(span))) {
      const marker = MARKERS[mark];
      // Outer markers open first and close last; of two equal spans, the later one is the inner.
      this.opening.set(
        start,
        [...(this.opening.get(start) ?? []), { marker, end }].sort((a, b) => b.end - a.end),
      );
      this.closing.set(
        end,
        [{ marker, start }, ...(this.closing.get(end) ?? [])].sort((a, b) => b.start - a.start),
      );
    }
  }
}

export function insertMarkers(line: string, marked: Marked): string {
  const layout = new Layout(line);
  for (const mark of MARKS) for (const span of marked[mark]) layout.place(mark, span);
  const edges = [...new Set([...layout.opening.keys(), ...layout.closing.keys()])].sort((a, b) => a - b);
  let written = '';
  let from = 0;
  for (const at of edges) {
    written += line.slice(from, at);
    for (const { marker } of layout.closing.get(at) ?? []) written += marker;
    for (const { marker } of layout.opening.get(at) ?? []) written += marker;
    from = at;
  }
  return written + line.slice(from);
}
