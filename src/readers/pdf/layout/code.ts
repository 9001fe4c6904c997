// Listings: lines in a fixed-width font, with their indentation measured back into spaces.
import type { Run } from '../page.ts';
import { commonest, indentOf, isSpaced, type Line, least, lengthOf, type Row, rowOf, sum } from './lines.ts';

const COMMENT = /^(?:#|\/\/|\/\*|;|%|--|\.\.\.|…)/;
/** No fixed-width font has these, so they say nothing of a line. */
const FOREIGN = /^[^ -~]+$/;
/** What typesetters put where they had to break a long line. */
const [BROKEN, RESUMED] = [/\s*(?:←-|←↩|←֓|↩|↵|⤦)$/, /^\s*(?:˓→|,→|↪|⤷)/];

/** A listing's line numbers are set in another font, or smaller. */
function withoutNumber(row: Row): Row {
  const [first, second] = row.runs;
  const isNumber =
    first && second?.font.monospace && /^\d{1,4}$/.test(first.text) && second.left - first.right > first.size / 2;
  return isNumber && first.size < second.size * 0.95 ? rowOf(row.runs.slice(1)) : row;
}

/** `maybe` is a line that belongs to a listing only if one surrounds it. */
export function codeness(line: Row): 'yes' | 'maybe' | 'no' {
  const { runs, text } = withoutNumber(line);
  const judged = runs.filter((run) => run.font.monospace || !FOREIGN.test(run.text));
  const prose = judged.findIndex(({ font }) => !font.monospace);
  if (judged.length === 0 || RESUMED.test(text)) return 'maybe';
  if (prose < 0) return runs[0]?.font.monospace ? 'yes' : 'maybe';
  if (COMMENT.test(text) || BROKEN.test(text)) return runs[0]?.font.monospace ? 'yes' : 'maybe';
  if (!runs[0]?.font.monospace) return 'no';
  // Some manuals set a listing's comments in the font of the text.
  const opensComment = judged.slice(0, prose).some((run) => /(?:^|\s)(?:#+|\/\/)(?:\s|$)/.test(run.text));
  if (opensComment || COMMENT.test((judged[prose] as Run).text)) return 'yes';
  return sum(
    judged.filter(({ font }) => font.monospace),
    lengthOf,
  ) >
    sum(judged, lengthOf) / 2
    ? 'maybe'
    : 'no';
}

const TYPED: Record<string, string> = { '’': "'", '‘': '`', '”': '"', '−': '-', '˜': '~', ˆ: '^', '∗': '*' };

/** Typesetters curl quotes and lengthen hyphens, even in code. A pair of curled quotes was typed that way. */
export const asTyped = (code: string): string =>
  code.replace(/‘[^‘’\n]*’|“[^“”\n]*”|[’‘”−˜ˆ∗]/g, (found) => TYPED[found] ?? found);

export function listingOf(numbered: Line[]): string {
  const lines = numbered.map((line) => ({ ...line, ...withoutNumber(line) }));
  const fixed = lines.flatMap(({ runs }) => runs).filter(({ font }) => font.monospace);
  const pitch =
    commonest(fixed, ({ left, right, text }) => Math.round(((right - left) / text.length) * 50) / 50, lengthOf) || 6;
  const margin = least(
    lines.filter(({ text }) => !RESUMED.test(text)),
    indentOf,
  );
  const gapAbove = (index: number) => {
    const [above, line] = [lines[index - 1], lines[index] as Line];
    return above?.column === line.column ? line.baseline - above.baseline : 0;
  };
  const leading = Math.min(
    least(
      lines.map((_, index) => gapAbove(index)).filter((gap) => gap > pitch * 1.5),
      (gap) => gap,
    ),
    pitch * 2.6,
  );
  const blanks = (count: number) => ' '.repeat(Math.max(0, Math.min(200, Math.round(count))));
  let listing = '';
  for (const [index, line] of lines.entries()) {
    const text = line.runs
      .map((run, at) => {
        const before = line.runs[at - 1];
        return (
          (before
            ? blanks((run.left - before.right) / pitch) ||
              (isSpaced(before, run) && !FOREIGN.test(run.text) && !FOREIGN.test(before.text) ? ' ' : '')
            : '') + run.text
        );
      })
      .join('');
    const tail = listing.slice(-8);
    if (RESUMED.test(text) || BROKEN.test(tail)) {
      listing = listing.slice(0, -8) + tail.replace(BROKEN, ' ').replace(/␣$/, ' ') + text.replace(RESUMED, '');
    } else {
      const breaks = index === 0 ? 0 : Math.max(1, Math.min(3, Math.round(gapAbove(index) / leading)));
      listing += '\n'.repeat(breaks) + blanks((indentOf(line) - margin) / pitch) + text;
    }
  }
  return asTyped(listing);
}
