// Writes any diff as a unified one.
import type { PageElement } from '../snapshot/nodes.ts';
import type { Diff, DiffLine, Side } from './diff.ts';

/** The text of each run of lines, and the rows that stand between the runs. `isWanted` narrows it to a selection. */
export function unifiedParts({ rows }: Diff, isWanted: (code: PageElement) => boolean): (string | PageElement)[] {
  const sides = rows.flatMap((row) => (typeof row !== 'string' && 'sides' in row ? row.sides : []));
  // Some pages have the sign, or a space for it, as the first character of the code.
  const hasOwnSigns =
    sides.some(({ sign }) => sign) && sides.every(({ sign, text }) => text.startsWith(sign || ' ') || (!sign && !text));
  const textOf = ({ text }: Side) => (hasOwnSigns ? text.slice(1) : text);
  const signed = (sign: string, side: Side) =>
    isWanted(side.code)
      ? textOf(side)
          .split('\n')
          .map((text) => (sign + text).replace(/^ +$/, ''))
      : [];

  const parts: (string | PageElement)[] = [];
  let lines: string[] = [];
  /** Side by side, these stand beside the lines that they replace, and are written after them all. */
  let added: string[] = [];
  function endChange(): void {
    for (const line of added) lines.push(line);
    added = [];
  }
  function endRun(): void {
    endChange();
    if (lines.some(Boolean)) parts.push(lines.join('\n').trimEnd());
    lines = [];
  }
  function add({ sides: [before, after] }: DiffLine): void {
    const exists = (side: Side | undefined): side is Side =>
      side !== undefined && (side.text.trim() !== '' || side.sign !== '' || side.numbers.includes(true));
    if (!after) {
      // A row with nothing in it at all is a spacer, unless no line has a number.
      if (before && (before.numbers.length < 2 || exists(before))) lines.push(...signed(before.sign || ' ', before));
    } else if (exists(before) && exists(after) && !before.sign && !after.sign && before.text === after.text) {
      endChange();
      lines.push(...signed(' ', isWanted(after.code) ? after : before));
    } else {
      if (exists(before)) lines.push(...signed('-', before));
      if (exists(after)) added.push(...signed('+', after));
    }
  }

  for (const row of rows) {
    if (typeof row === 'string') {
      endChange();
      lines.push(row);
    } else if ('sides' in row) add(row);
    else {
      endRun();
      parts.push(row);
    }
  }
  endRun();
  return parts;
}
