// The numbered lines that a model sees. A wall of text has one line, so a long line is cut into pieces.
import { isBlank, type Line, line, widthOf } from '../lines.ts';

export interface Unit {
  /** The line that it is, or is a piece of. */
  line: Line;
  /** The pieces of a line add up to its text. */
  text: string;
  /** The blank lines before it. */
  blanks: Line[];
}

const LONGEST_LINE = 160;
/** A sentence; failing that, what fits up to a space; failing that, a run of characters. */
const PIECE = /.{1,300}?(?:[.!?]["'”’)]?\s+|[。！？]+[”’」）]?|$)|.{1,120}\s+|.{1,60}/gsu;
/** With the instructions and the reply, this leaves room in a context of 4,096 tokens. */
const WINDOW = { units: 60, columns: 3000 };

export function unitsOf(lines: Line[]): Unit[] {
  let blanks: Line[] = [];
  return lines.flatMap((whole) => {
    if (isBlank(whole)) {
      blanks.push(whole);
      return [];
    }
    const pieces = widthOf(whole.text) > LONGEST_LINE ? (whole.text.match(PIECE) ?? []) : [whole.text];
    const units = pieces.map((text, at) => ({ line: whole, text, blanks: at === 0 ? blanks : [] }));
    blanks = [];
    return units;
  });
}

/** Puts the pieces together again. A line that is whole is the same object as before. */
export function linesOf(units: Unit[]): Line[] {
  const lines: Line[] = [];
  let text = '';
  for (const [at, unit] of units.entries()) {
    if (at > 0) for (const blank of unit.blanks) lines.push(blank);
    text += unit.text;
    if (units[at + 1]?.line === unit.line) continue;
    lines.push(text === unit.line.text ? unit.line : line(unit.line.number, text));
    text = '';
  }
  return lines;
}

/** As many units from `start` as one question may hold. It ends at a blank line, if its second half has one. */
export function windowAt(units: Unit[], start: number): Unit[] {
  let columns = 0;
  const window = units.slice(start, start + WINDOW.units).filter(({ text }, at) => {
    columns += widthOf(text);
    return at === 0 || columns <= WINDOW.columns;
  });
  const gap = window.findLastIndex(({ blanks }) => blanks.length > 0);
  return start + window.length < units.length && gap > window.length / 2 ? window.slice(0, gap) : window;
}
