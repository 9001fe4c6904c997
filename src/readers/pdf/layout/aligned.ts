// Tables whose columns show only in how their text lines up.
import type { Box } from '../page.ts';
import { type Cell, firstWordOf, isNumeric, type Table } from './cells.ts';
import { least, most, piecesOf, type Row, rowOf, split } from './lines.ts';

export interface Span {
  left: number;
  right: number;
}

/** In ems. */
export const CELL_GAP = 0.8;

const overlap = (a: Span, b: Span) => a.left < b.right && b.left < a.right;

export const spanOf = (piece: Span, columns: Span[]): number =>
  columns.filter((column) => overlap(column, piece)).length;

export function placeIn(columns: Span[], piece: Span): Pick<Cell, 'column' | 'colSpan'> {
  return { column: columns.findIndex((each) => overlap(each, piece)), colSpan: spanOf(piece, columns) };
}

/** The rows with most pieces set the columns. A piece that lies over several of them spans them. */
export function columnsOf(rows: Span[][]): Span[] {
  const columns: Span[] = [];
  for (const piece of rows.toSorted((a, b) => b.length - a.length).flat()) {
    const [first, second] = columns.filter((column) => overlap(column, piece));
    if (!first) columns.push({ left: piece.left, right: piece.right });
    else if (!second)
      Object.assign(first, { left: Math.min(first.left, piece.left), right: Math.max(first.right, piece.right) });
  }
  // A wide space in justified text makes a gap that most other rows cross.
  const pieces = rows.flat();
  const isParted = (before: Span, column: Span) => {
    const inside = pieces.filter((piece) => overlap(piece, column));
    return inside.filter((piece) => overlap(piece, before)).length < inside.length / 2;
  };
  return split(
    columns.sort((a, b) => a.left - b.left),
    isParted,
  ).map((group) => {
    const whole = { left: least(group, ({ left }) => left), right: most(group, ({ right }) => right) };
    const own = pieces.filter((piece) => overlap(piece, whole) && spanOf(piece, columns) <= group.length);
    return group.length > 1 ? { ...whole, right: most([whole, ...own], ({ right }) => right) } : whole;
  });
}

/** Whether a line only goes on with cells that the lines above it began. */
export function isWrapped(line: Row[], above: Row[][], columns: Span[]): boolean {
  const [first, before] = [line[0] as Row, above.at(-1)?.[0] as Row];

  // Cells that are centred on their height interleave.
  if (first.baseline - before.baseline < first.size * 0.85) return true;
  const goesOn = (piece: Row) => {
    const column = columns.find((each) => overlap(each, piece));
    const last = column && above.flat().findLast((each) => overlap(each, column));
    if (!last || (isNumeric(piece.text) && isNumeric(last.text)) || piece.baseline - last.baseline > piece.size * 1.7)
      return false;
    const room = column.right - column.left - (last.right - last.left);
    return room < firstWordOf(piece) + piece.size;
  };
  if (!line.every(goesOn)) return false;
  if (!overlap(first, columns[0] as Span)) return true;
  const isPhrase = (above.flat().findLast((each) => overlap(each, first))?.text ?? '').includes(' ');
  return isPhrase && line.length < columns.length && line.every(({ text }) => /^[\p{Ll}(]/u.test(text));
}

/** A heading over a short rule names all the columns that the rule covers. */
function widened(pieces: Row[], rules: Box[], next: Row | undefined): Row[] {
  return pieces.map((piece) => {
    const rule = rules.find(
      (each) => each.top > piece.baseline && each.top < (next?.baseline ?? 0) && overlap(each, piece),
    );
    const isAlone = rule && pieces.filter((each) => overlap(each, rule)).length === 1;
    return isAlone
      ? { ...piece, left: Math.min(piece.left, rule.left), right: Math.max(piece.right, rule.right) }
      : piece;
  });
}

/** A header that is centred over figures at the right may overlap none of them. */
function withHeadersJoined(columns: Span[], [header = [], ...body]: Span[][]): Span[] {
  const kinds = new Map(
    columns.map((column) => [
      column,
      Number(spanOf(column, header) > 0) - Number(body.some((line) => spanOf(column, line) > 0)),
    ]),
  );
  const pairs = split(
    columns,
    (before, column, pair) => pair.length > 1 || (kinds.get(before) ?? 0) * (kinds.get(column) ?? 0) >= 0,
  );
  return pairs.map((pair) => ({ left: least(pair, ({ left }) => left), right: most(pair, ({ right }) => right) }));
}

/** `rules` are the level ones among these lines. */
export function alignedTable(lines: Row[], rules: Box[]): Table | undefined {
  const width = most(lines, ({ right }) => right) - least(lines, ({ left }) => left);
  const short = rules.filter(({ left, right }) => right - left < width * 0.95);
  const pieces = lines.map((line, index) =>
    widened(piecesOf(line, CELL_GAP).map(rowOf), index < 3 ? short : [], lines[index + 1]),
  );
  const columns = withHeadersJoined(columnsOf(pieces), pieces);
  if (columns.length < 2) return undefined;
  const isRuled = (above: Row[], line: Row[], among = rules) =>
    among.some(({ top }) => top > (above[0] as Row).baseline && top < (line[0] as Row).baseline);
  const strips = split(pieces, (above, line) => isRuled(above, line));
  const isRuledByRow =
    strips.length > 3 &&
    strips.every(
      (strip) =>
        strip.filter((line) => line.filter(({ text }) => isNumeric(text)).length > 1).length < 2 &&
        strip.filter((line) => line.length === columns.length).length < 3,
    );
  const rows = isRuledByRow
    ? strips
    : strips.flatMap((strip) => split(strip, (_, line, above) => !isWrapped(line, above, columns)));
  if (rows.length < 2) return undefined;

  const cells = rows.flatMap((row, y) => {
    const filled: Cell[] = [];
    for (const piece of row.flat().sort((a, b) => a.left - b.left)) {
      const { column, colSpan } = placeIn(columns, piece);
      const last = filled.at(-1);
      if (last && column < last.column + last.colSpan) {
        last.runs.push(...piece.runs);
        last.colSpan = Math.max(last.colSpan, column + colSpan - last.column);
      } else if (column >= 0) filled.push({ row: y, column, rowSpan: 1, colSpan, runs: [...piece.runs] });
    }
    return filled;
  });
  const long = rules.filter((rule) => !short.includes(rule));
  const headerRows = rows.findIndex((row, y) => y > 0 && isRuled(rows[y - 1]?.at(-1) as Row[], row[0] as Row[], long));
  const isHeader = !isRuledByRow && headerRows > 0 && headerRows <= Math.min(3, rows.length - headerRows + 1);
  return { cells, headerRows: isHeader ? headerRows : undefined };
}
