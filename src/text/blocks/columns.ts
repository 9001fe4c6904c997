import { type Line, widthOf } from '../lines.ts';

const WIDEST_ROW = 400;
const CELL = /\S+(?: \S+)*/g;

/** The cells of each line, if tabs, bars or aligned gaps divide all of them. */
export function splitColumns(lines: Line[]): string[][] | undefined {
  if (lines.every(({ content }) => /[|│┃║]/.test(content))) return byBars(lines) ?? byBarPlaces(lines);
  if (lines.every(({ text }) => text.includes('\t')) && lines[0]?.content.includes('\t')) {
    return byTabs(lines);
  }
  return byAlignment(lines, widthOf) ?? byAlignment(lines, (text) => text.length) ?? byGaps(lines);
}

function byBars(lines: Line[]): string[][] | undefined {
  return even(lines.map(({ content }) => content.replace(/^[|│┃║]|[|│┃║]$/g, '').split(/[|│┃║]/)));
}

/** In a drawn box, a bar divides cells only where most lines have one. So a cell may hold a bar, or span columns. */
function byBarPlaces(lines: Line[]): string[][] | undefined {
  if (lines.some(({ text, content }) => text.length > WIDEST_ROW || !/^[|│┃║].*[|│┃║]$/.test(content)))
    return undefined;
  const bars = lines.map(({ content }) =>
    Array.from(content.matchAll(/[|│┃║]|(?<=--)\+/g), ({ index }) => ({
      index,
      place: widthOf(content.slice(0, index)),
    })),
  );
  const uses = new Map<number, number>();
  for (const { place } of bars.flat()) uses.set(place, (uses.get(place) ?? 0) + 1);
  const places = [...uses]
    .flatMap(([place, count]) => (count * 2 > lines.length && uses.get(place - 1) !== lines.length ? [place] : []))
    .sort((a, b) => a - b);
  if (places.length < 3 || bars.some((own) => own.at(-1)?.place !== places.at(-1))) return undefined;
  return lines.map(({ content }, row) => {
    const own = bars[row]?.filter(({ place }) => places.includes(place)) ?? [];
    return places.slice(0, -1).map((place) => {
      const at = own.findIndex((bar) => bar.place === place);
      return at < 0 ? '' : content.slice((own[at]?.index ?? 0) + 1, own[at + 1]?.index);
    });
  });
}

/** Tabs either end each cell, as a spreadsheet writes them, or pad it to a tab stop. */
function byTabs(lines: Line[]): string[][] | undefined {
  const indented = lines.every(({ text }) => text.startsWith('\t'));
  const rows = lines.map(({ text, content }) => (indented ? content : text).split('\t'));
  const padded = even(lines.map(({ content }) => content.split(/\t+/)));
  if (padded && !even(rows)) return padded;
  // Trimming took the empty cells off the ends of lines.
  return rows.every((row) => row.length <= (rows[0]?.length ?? 0)) ? rows : padded;
}

/** Cells belong to one column where they overlap, so they may be empty, or aligned on either side. */
function byAlignment(lines: Line[], measure: (text: string) => number): string[][] | undefined {
  if (lines.some(({ text }) => text.length > WIDEST_ROW)) return undefined;
  const rows = lines.map(({ text }) =>
    Array.from(text.matchAll(CELL), ({ 0: value, index }) => {
      const start = measure(text.slice(0, index));
      return { value, start, end: start + measure(value) };
    }),
  );
  const columns: { end: number }[] = [];
  for (const { start, end } of rows.flat().sort((a, b) => a.start - b.start)) {
    const last = columns.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else columns.push({ end });
  }
  if (columns.length < 2 || rows.flat().length < rows.length * columns.length * 0.6) return undefined;
  const table = rows.map((row) => {
    const cells = columns.map((): string[] => []);
    for (const { value, end } of row) cells[columns.findIndex((column) => end <= column.end)]?.push(value);
    return cells;
  });
  return table.flat().some((cell) => cell.length > 1)
    ? undefined
    : table.map((row) => row.map(([value = '']) => value));
}

/** Columns typed in a proportional font do not line up, but every row has as many short cells. */
function byGaps(lines: Line[]): string[][] | undefined {
  const rows = even(lines.map(({ content }) => content.match(CELL) ?? []));
  return rows?.flat().every((cell) => widthOf(cell) <= 30 && !/[.。]$/.test(cell)) ? rows : undefined;
}

function even(rows: string[][]): string[][] | undefined {
  const columns = rows[0]?.length ?? 0;
  return columns > 1 && rows.every((row) => row.length === columns) ? rows : undefined;
}
