// Finds running heads and page numbers, by what stands in the same place at the edge of many pages.
import { type PageRemoval, pageRemoval } from '../../report.ts';
import type { Page, Run } from '../page.ts';
import { gistOf, piecesOf, type Row, rowsOf } from './lines.ts';

type Side = 'top' | 'bottom';

interface Edge {
  page: Page;
  row: Row;
  side: Side;
  distance: number;
  /** The same for rows at one distance from one edge. */
  place: string;
  /** The row between it and the edge, which must go first. */
  outer: Edge | undefined;
  /** What may be its page's number, as a difference from the page's place in the file. */
  offsets: number[];
  isTitle: boolean;
}

const MARGIN = 0.2;
const MOST_ROWS = 3;
const ROMAN = /^(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})$/i;
const ONLY_NUMBER =
  /^[-–—[(\s]*(?:page|第)?\s*(\d{1,4}|[ivxl]{1,7})\s*页?(?:\s*(?:of|\/|[,，]?\s*共)\s*\d+\s*页?)?[-–—\])\s]*$/i;
const CONTINUED = /^\(?(?:continue[sd] (?:on|from) (?:the )?(?:next|previous) page|续[上下]页|接上页)\)?$/i;

function romanValue(numeral: string): number {
  const values = [...numeral.toLowerCase()].map((letter) => ({ i: 1, v: 5, x: 10 })[letter] ?? 50);
  return values.reduce((total, value, index) => total + (value < (values[index + 1] ?? 0) ? -value : value), 0);
}

function offsetsOf({ text }: Row, page: Page): number[] {
  const words = text.split(/[^\p{L}\d.]+|[第页]/u).filter(Boolean);
  const ends = words.length > 6 ? [...words.slice(0, 2), ...words.slice(-4)] : words;
  const isNumber = (word: string) => /^\d{1,4}$/.test(word) || ROMAN.test(word);
  return [...new Set(ends.filter(isNumber).map((word) => (Number(word) || romanValue(word)) - page.number))];
}

const distanceOf = ({ baseline }: Row, page: Page, side: Side) => (side === 'top' ? baseline : page.height - baseline);

/** The rows at one edge that a gap parts from the text. `rows` starts at that edge. */
function edgesOf(page: Page, rows: Row[], side: Side, bodySize: number): Edge[] {
  const outermost = rows
    .slice(0, MOST_ROWS)
    .filter(
      (row, index) =>
        distanceOf(row, page, side) < page.height * MARGIN || (index === 0 && row.text === String(page.number)),
    );
  const last = outermost.findLastIndex((row, index) => {
    const inner = rows[index + 1];
    if (!inner) return true;
    const cells = piecesOf(row, 1).length;
    const isTableRow = cells > 2 && piecesOf(inner, 1).length === cells;
    return !isTableRow && Math.abs(inner.baseline - row.baseline) > Math.min(bodySize, row.size) * 1.6;
  });
  let outer: Edge | undefined;
  return outermost.slice(0, last + 1).map((row) => {
    const distance = distanceOf(row, page, side);
    const place = `${side} ${Math.round(distance / 2)}`;
    outer = {
      page,
      row,
      side,
      distance,
      place,
      outer,
      offsets: offsetsOf(row, page),
      isTitle: row.size > bodySize * 1.25 || /^(?:chapter|appendix|part)$/i.test(row.text),
    };
    return outer;
  });
}

function tally<Item>(items: Item[], keysOf: (item: Item) => string[]): (key: string) => number {
  const counts = new Map<string, number>();
  for (const key of items.flatMap(keysOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}

/** Takes them out of the pages, and lists each wording once. */
export function removeMargins(pages: Page[], bodySize: number): PageRemoval[] {
  const found: { page: Page; row: Row }[] = [];
  const sides = pages.flatMap((page) => {
    const rows = rowsOf(page.runs).filter((row) => !(CONTINUED.test(row.text) && found.push({ page, row })));
    return (['top', 'bottom'] as const).map((side) => {
      const inward = side === 'top' ? rows : rows.toReversed();
      const distances = inward.slice(0, MOST_ROWS + 1).map((row) => distanceOf(row, page, side));
      return { side, distances, edges: edgesOf(page, inward, side, bodySize) };
    });
  });
  const edges = sides.flatMap((side) => side.edges);
  const wordingOf = ({ place, row }: Edge) => `${place} ${gistOf(row.text)}`;
  const numberings = ({ place, offsets }: Edge) => offsets.map((offset) => `${place} ${offset}`);
  const [timesWorded, timesNumbered] = [tally(edges, (edge) => [wordingOf(edge)]), tally(edges, numberings)];
  const isNumber = ({ row, page, offsets, outer }: Edge) =>
    !outer && ONLY_NUMBER.test(row.text) && (offsets.includes(0) || row.text === page.label || pages.length < 3);
  const recurs = (edge: Edge) =>
    !edge.isTitle && (timesWorded(wordingOf(edge)) > 1 || numberings(edge).some((key) => timesNumbered(key) > 1));
  const timesRecurring = tally(edges.filter(recurs), ({ place }) => [place]);
  const textStarts = sides.map(({ side, distances, edges: own }) => {
    const last = own.findIndex((edge) => !recurs(edge));
    return { side, distance: distances[last < 0 ? own.length : last] ?? Infinity };
  });
  const margins = new Set<string>();
  for (const { place, side, distance } of new Map(edges.filter(recurs).map((edge) => [edge.place, edge])).values()) {
    // Where the text of other pages reaches too, a repeat is chance.
    const reached = textStarts.filter((start) => start.side === side && start.distance < distance + 2).length;
    if (timesRecurring(place) >= Math.max(2, reached * 1.5, Math.min(pages.length / 4, 10))) margins.add(place);
  }
  const isMargin = ({ place }: Edge) => margins.has(place);
  const offsets = new Set(
    edges
      .filter(isMargin)
      .flatMap((edge) => edge.offsets.filter((offset) => timesNumbered(`${edge.place} ${offset}`) > 1)),
  );
  const gone = new Set<Edge | undefined>([undefined]);
  for (const edge of edges) {
    const isKnownNumber = ONLY_NUMBER.test(edge.row.text) && edge.offsets.some((offset) => offsets.has(offset));
    const isHead =
      isMargin(edge) && (recurs(edge) || (!edge.isTitle && !edge.outer && timesRecurring(edge.place) >= 4));
    if (!gone.has(edge.outer) || !(isHead || isNumber(edge) || (isKnownNumber && !edge.isTitle))) continue;
    gone.add(edge);
    found.push(edge);
  }

  const removedRuns = new Set<Run>(found.flatMap(({ row }) => row.runs));
  const timesTurned = tally(pages, ({ turned }) => [...new Set(turned)]);
  const isWatermark = (text: string) => timesTurned(text) >= Math.max(2, pages.length / 2);
  const removals = found.map(({ page, row: { text } }) =>
    pageRemoval(ONLY_NUMBER.test(text) ? 'page-number' : 'header', page.number, text),
  );
  for (const page of pages) {
    page.runs = page.runs.filter((run) => !removedRuns.has(run));
    for (const text of page.turned.filter(isWatermark)) removals.push(pageRemoval('header', page.number, text));
    page.turned = page.turned.filter((text) => !isWatermark(text));
  }
  const kinds = new Map<string, PageRemoval>();
  for (const removal of removals) {
    const key = removal.reason === 'header' ? gistOf(removal.text).replace(/\d/g, '') : removal.reason;
    const first = kinds.get(key);
    if (!first) kinds.set(key, removal);
    else if (first.reason === 'page-number') first.text += `, ${removal.text}`;
  }
  return [...kinds.values()];
}
