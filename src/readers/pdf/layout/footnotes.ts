// Small lines at the foot of a column, which begin with a mark that is raised somewhere in the page's text.
import type { Box, Run } from '../page.ts';
import { type Line, split } from './lines.ts';
import { without } from './markers.ts';
import { levelOf } from './scripts.ts';

export interface Footnote {
  identifier: string;
  lines: Line[];
}

const MARK = /^(?:\d{1,3}|[*∗†‡§¶]{1,3}|[a-z])$/;
const OPENING = /^(?:\d{1,3}(?=[.)]? ?[^\d.\s])|[*∗†‡§¶]{1,3})/;

function raisedMark(run: Run, line: Line): string | undefined {
  const mark = run.text.normalize('NFKC');
  return (run.isSuperior || levelOf(run, line) > 0) && MARK.test(mark) ? mark : undefined;
}

export class Footnotes {
  readonly all: Footnote[] = [];
  private readonly identifiers = new Set<string>();

  constructor(private readonly bodySize: number) {}

  /** The lines of one page, without its notes. `inTables` are the lines of cells, which may hold marks too. */
  take(lines: Line[], inTables: Line[], rules: Box[]): Line[] {
    const marks = new Map<string, Run[]>();
    for (const line of [...lines, ...inTables]) {
      for (const run of line.runs.slice(1)) {
        const mark = raisedMark(run, line);
        if (mark) marks.set(mark, [...(marks.get(mark) ?? []), run]);
      }
    }
    const openingOf = (line: Line) => {
      const mark = line.runs[0] && (raisedMark(line.runs[0], line) ?? OPENING.exec(line.text)?.[0]);
      return mark && marks.has(mark) && line.text.length > mark.length ? mark : undefined;
    };
    return split(lines, (before, line) => before.column !== line.column).flatMap((column) => {
      const small = column.findLastIndex((line) => line.block || line.size > this.bodySize * 0.95) + 1;
      const isUnderRule = (line: Line, index: number) => {
        const above = column[index - 1]?.baseline ?? Infinity;
        const isShort = ({ left, right }: Box) =>
          Math.abs(left - line.column.left) < line.size &&
          right - left > 3 * line.size &&
          right - left < (line.column.right - left) * 0.6;
        return (
          index >= small &&
          rules.some(
            (rule) => rule.top > above + line.size / 3 && rule.top < line.baseline - line.size / 2 && isShort(rule),
          )
        );
      };
      const opens = column.findIndex((line, index) => index >= small && openingOf(line));
      const ruled =
        this.all.length > 0 && (this.all.at(-1)?.lines.at(-1)?.column.page ?? 0) >= (column[0] as Line).column.page - 1
          ? column.findIndex(isUnderRule)
          : -1;
      const goesOn =
        ruled >= 0 &&
        (opens < 0
          ? /^\p{Ll}/u.test(column[ruled]?.text ?? '')
          : ruled < opens && !MARK.test(column[ruled]?.runs[0]?.text ?? ''));
      const start = goesOn ? ruled : opens;
      if (start < 0) return column;
      for (const line of column.slice(start)) {
        const mark = openingOf(line);
        if (!mark) {
          this.all.at(-1)?.lines.push(line);
          continue;
        }
        const identifier = this.identifierFor(mark, line.column.page);
        for (const run of referencesAmong(marks.get(mark) ?? [], lines)) run.note = identifier;
        marks.delete(mark);
        this.all.push({
          identifier,
          lines: [{ ...line, ...without(line, mark.length + (/^[.)]/.test(line.text.slice(mark.length)) ? 1 : 0)) }],
        });
      }
      return column.slice(0, start);
    });
  }

  private identifierFor(mark: string, page: number): string {
    const own = /^\w+$/.test(mark) ? mark : `n${this.all.length + 1}`;
    const identifier = this.identifiers.has(own) ? `${own}-p${page}` : own;
    this.identifiers.add(identifier);
    return identifier;
  }
}

/** An exponent looks like a mark, but follows a digit, a single letter or a bracket rather than a word. */
function referencesAmong(marks: Run[], lines: Line[]): Run[] {
  const afterWords = marks.filter((mark) => {
    const runs = lines.find((line) => line.runs.includes(mark))?.runs ?? [];
    return /(?:\p{L}{3}|\p{sc=Han}|[.,;:”’。，])\)?$/u.test(runs[runs.indexOf(mark) - 1]?.text ?? '');
  });
  return afterWords.length > 0 ? afterWords : marks.slice(0, 1);
}
