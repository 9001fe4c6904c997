// Turns the rows that an editor or a terminal drew back into the lines of its text. Pure.
import type { Sign } from '../page/code/signs.ts';
import { groupBy } from '../page/group-by.ts';

export interface Row {
  /** More than one where the widget wraps a line inside the row's element. */
  parts: string[];
  /** From the gutter. A row without one, among rows that have them, goes on from the row above. */
  number: number | undefined;
  /** The text reaches the last column. */
  isFull: boolean;
  /** Where the editor shows a change. A removed row has no number, and each of its parts is a line. */
  sign?: Sign;
}

export interface Joined {
  /** With their signs, if any row has one. */
  lines: string[];
  /** The ranges of numbers that the gutter skips. */
  folds: [number, number][];
  first: number | undefined;
  last: number | undefined;
}

const RULE_END = /(\S)\1{3}$|[│┃║|╮╯┐┘]$/;

export function joinRows(rows: Row[]): Joined {
  const numbered = rows.filter(({ number }) => number !== undefined);
  const hasGutter = numbered.length > rows.length / 20;
  const opensLine = commonOpenings(rows);
  const lines: string[] = [];
  const folds: [number, number][] = [];
  let last: number | undefined;
  const margin = rows.some(({ sign }) => sign) ? ' ' : '';

  rows.forEach(({ parts, number, sign }, at) => {
    if (sign === '-' && number === undefined) {
      for (const part of parts) lines.push(sign + part);
      return;
    }
    const [head = '', ...rest] = parts;
    // A wrap keeps its space at the end of the row, and indents the next.
    const text = head + rest.map((part) => part.trimStart()).join('');
    const above = lines.at(-1);
    // A terminal does not mark its wraps, so a line that fits exactly is told by how the next begins.
    const isWrapped = hasGutter
      ? number === undefined
      : rows[at - 1]?.isFull && text !== '' && !RULE_END.test(above ?? '') && !opensLine(text);
    if (!isWrapped) lines.push((sign || (text && margin)) + text);
    else if (above !== undefined) lines[lines.length - 1] = above + (hasGutter ? text.trimStart() : text);
    if (number === undefined || !hasGutter) return;
    if (last !== undefined && number > last + 1) folds.push([last + 1, number - 1]);
    last = number;
  });

  const isWritten = (line: string) => line.trim() !== '';
  const written = lines.slice(Math.max(lines.findIndex(isWritten), 0), lines.findLastIndex(isWritten) + 1);
  return {
    lines: hasGutter ? written : written.map((line) => line.trimEnd()),
    folds,
    first: hasGutter ? numbered[0]?.number : undefined,
    last,
  };
}

/** Whether text starts as many lines do, with a time or a level. */
function commonOpenings(rows: Row[]): (text: string) => boolean {
  const shapeOf = (text: string) => text.slice(0, 4).replace(/\d/g, '0');
  const shapes = groupBy(
    rows.filter((_, at) => !rows[at - 1]?.isFull),
    ({ parts }) => shapeOf(parts[0] ?? ''),
  );
  return (text) => text.trim().length > 4 && (shapes.get(shapeOf(text))?.length ?? 0) > Math.max(rows.length / 20, 2);
}
