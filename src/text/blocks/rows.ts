// Which lines of a table make one row. Each line is given as its cells.
import { spaceBetween } from '../words.ts';

export const FIGURE = /^[-+$€¥£]?\d[\d.,]*%?$/;
const TALLEST_HEADER = 3;

/** `bands` are the runs of lines between a table's rules. */
export function rowsOfBands(bands: string[][][]): string[][] {
  const [header = [], ...body] = bands;
  if (body.length === 0 || header.length > TALLEST_HEADER) return bands.flatMap((band) => rowsOfLines(band, true));
  // Rules may also set off only a total, or groups of rows, and then each line names its row.
  const stacked = body.filter((band) => band.length > 1 && band.every(([first]) => first)).length;
  const rulesEachRow = body.length > 1 && stacked * 2 < body.length;
  const isOneRow = (band: string[][]) => rulesEachRow && !band[0]?.some((_, column) => holdsFigures(band, column));
  return [joined(header), ...body.flatMap((band) => (isOneRow(band) ? [joined(band)] : rowsOfLines(band, true)))];
}

/** A cell may wrap, but one figure does not go on in another. */
function holdsFigures(band: string[][], column: number): boolean {
  return band.length > 1 && band.every((cells) => FIGURE.test(cells[column] ?? ''));
}

/** A line goes on from the one above if it has only words, and those in the last column or in mid-sentence. */
export function rowsOfLines(lines: string[][], isRuled: boolean): string[][] {
  const rows: string[][][] = [];
  for (const cells of lines) {
    const first = cells.findIndex(Boolean);
    const filled = cells.filter(Boolean);
    const isWords = filled.every((cell) => /\p{L}/u.test(cell));
    const inMidSentence = isRuled && filled.every((cell) => /^\p{Ll}/u.test(cell)) && filled.length < cells.length - 1;
    const above = rows.at(-1);
    if (above && first > 0 && isWords && (first === cells.length - 1 || inMidSentence)) above.push(cells);
    else rows.push([cells]);
  }
  return rows.map(joined);
}

function joined(lines: string[][]): string[] {
  const columns = lines.reduce((most, { length }) => Math.max(most, length), 0);
  return Array.from({ length: columns }, (_, column) =>
    lines
      .map((cells) => cells[column] ?? '')
      .filter(Boolean)
      .map((part, at, parts) =>
        at === 0 || /\w[-/]$/.test(parts[at - 1] ?? '') ? part : spaceBetween(parts[at - 1] ?? '', part) + part,
      )
      .join(''),
  );
}
