// The layout analysis: a pure function from positioned text and rules to blocks.
import { paragraph, text } from '../../../document/build.ts';
import type { Block } from '../../../document/tree.ts';
import { type PageRemoval, pageRemoval } from '../../report.ts';
import type { Bookmark, Page, Run } from '../page.ts';
import { rangeOf } from '../range.ts';
import { blocksOf } from './blocks.ts';
import { gridOf, type Table } from './cells.ts';
import { regionsOf } from './columns.ts';
import { withoutContents } from './contents.ts';
import { Footnotes } from './footnotes.ts';
import { findTitle, withHeadings } from './headings.ts';
import { Spelling } from './hyphens.ts';
import { inlinesOf, plainTextOf } from './inlines.ts';
import { type Column, type Line, least, lengthOf, most, type Row, rowOf, rowsOf, sizeOf, split, sum } from './lines.ts';
import { removeMargins } from './margins.ts';
import { withDrawnMarks } from './marks.ts';
import { measure, passagesOf } from './passages.ts';
import { type PlacedTable, takeRuledTables } from './ruled.ts';
import { withAlignedTables } from './tables.ts';

export interface Layout {
  blocks: Block[];
  title: string;
  removed: PageRemoval[];
}

const GAPS = { picture: 'only a picture, with no text to read', unreadable: 'the text could not be read' };

/** A typescript is all in a fixed-width font, and yet no listing. */
function withProseFonts(pages: Page[]): Page[] {
  const runs = pages.flatMap((page) => page.runs);
  const fixed = runs.filter(({ font }) => font.monospace);
  const size = sum(fixed, lengthOf);
  if (
    size < sum(runs, lengthOf) * 0.9 ||
    sum(fixed, (run) => run.text.match(/[{}=_<>;$\\]/g)?.length ?? 0) > size / 100
  )
    return pages;
  return pages.map((page) => ({
    ...page,
    runs: page.runs.map((run) => ({ ...run, font: { ...run.font, monospace: false } })),
  }));
}

/** The outermost place where more than a stray line starts or ends. `values` begin at the outside. */
function edgeOf(values: number[]): number {
  const groups = split(values, (before, value, [first = before]) => Math.abs(value - first) > 1);
  const common = groups.find(({ length }) => length >= Math.max(2, values.length / 25));
  const outlying = values[Math.floor(values.length / 12)] as number;
  return common && values.indexOf(common[0] as number) < values.length / 8 ? (common[0] as number) : outlying;
}

const edgesOf = (rows: Row[]) => ({
  left: edgeOf(rows.map(({ left }) => left).sort((a, b) => a - b)),
  right: edgeOf(rows.map(({ right }) => right).sort((a, b) => b - a)),
});

/** Each page's lines in reading order. A table stands in them as one run, which `tables` knows. */
function linesByPage(pages: Page[], em: number): Line[][] {
  const regions = pages.map((page) =>
    regionsOf(page.runs, em).map(({ runs, isColumn }) => ({ rows: rowsOf(runs), isColumn })),
  );
  // A page may hold nothing but an indented list, so its margins are those of all pages like it.
  const sideOf = ({ number, width }: Page) => `${number % 2} ${Math.round(width)}`;
  const margins = new Map(
    [...new Set(pages.map(sideOf))].map((side) => {
      const alike = regions.filter((_, index) => sideOf(pages[index] as Page) === side);
      return [side, edgesOf(alike.flat().flatMap(({ rows }) => rows))];
    }),
  );
  return pages.map((page, index) =>
    (regions[index] ?? []).flatMap(({ rows, isColumn }) => {
      const column: Column = { page: page.number, ...((!isColumn && margins.get(sideOf(page))) || edgesOf(rows)) };
      // A few short lines show no right margin.
      if (!isColumn) column.right = Math.max(column.right, column.left + page.width * 0.3);
      return rows.map((row) => ({ ...row, column }));
    }),
  );
}

/** A run that keeps a table's place while the page is cut into columns. */
function standIn({ box, cells }: PlacedTable, em: number): Run {
  const runs = cells.flatMap((cell) => cell.runs);
  const [left, right] = [least(runs, (run) => run.left), most(runs, (run) => run.right)];
  return {
    ...(runs[0] as Run),
    text: '',
    left,
    right,
    baseline: (box.top + box.bottom) / 2,
    size: em,
    order: least(runs, ({ order }) => order),
  };
}

export function layOut(source: Page[], bookmarks: Bookmark[] = [], declaredTitle = ''): Layout {
  const pages = withProseFonts(source).map(withDrawnMarks);
  const allRuns = pages.flatMap(({ runs }) => runs);
  const prose = allRuns.filter(({ font }) => !font.monospace);
  const bodySize = sizeOf(sum(prose, lengthOf) > 100 ? prose : allRuns) || 10;
  const spelling = new Spelling(allRuns);

  const tables = new Map<Run, PlacedTable>();
  for (const page of pages) {
    const standIns = takeRuledTables(page, bodySize).map((table) => [standIn(table, bodySize), table] as const);
    for (const [run, table] of standIns) tables.set(run, table);
    page.runs.push(...standIns.map(([run]) => run));
  }
  const removed = removeMargins(pages, bodySize);
  for (const { number, hidden } of pages)
    if (hidden.length > 0) removed.push(pageRemoval('hidden', number, hidden.join('\n')));

  const footnotes = new Footnotes(bodySize);
  const contentOf = (runs: Run[]): Block[] => (runs.length > 0 ? [paragraph(inlinesOf(rowsOf(runs), spelling))] : []);
  const tableLine = (table: Table, line: Line): Line => ({
    ...line,
    text: '',
    block: gridOf(table, line.column.page, contentOf),
  });
  const paged = linesByPage(pages, bodySize).map((lines, index) => {
    const { rules } = pages[index] as Page;
    const placed = lines.flatMap((line) => {
      if (!line.runs.some((run) => tables.has(run))) return line;
      return split(line.runs, (before, run) => tables.has(before) || tables.has(run)).map((runs) => ({
        ...line,
        ...rowOf(runs),
      }));
    });
    const tableAt = (line: Line) => tables.get(line.runs[0] as Run);
    const inTables = placed.flatMap(
      (line) => tableAt(line)?.cells.flatMap(({ runs }) => rowsOf(runs).map((row) => ({ ...line, ...row }))) ?? [],
    );
    return footnotes.take(placed, inTables, rules).map((line) => {
      const table = tableAt(line);
      return table ? tableLine(table, line) : line;
    });
  });
  const kept = new Set(
    withoutContents(
      paged.flat(),
      bookmarks.map(({ title }) => title),
      removed,
    ),
  );
  const lines = paged.flatMap((all, index) => {
    const columns = split(
      all.filter((line) => kept.has(line)),
      (before, line) => before.column !== line.column,
    );
    return columns.flatMap((column) => withAlignedTables(column, pages[index]?.rules ?? [], tableLine));
  });

  const measures = measure([...lines, ...footnotes.all.flatMap((note) => note.lines)], bodySize);
  const passages = passagesOf(lines, measures);
  const title = findTitle(passages, declaredTitle, bodySize);
  const body = blocksOf(
    withHeadings(
      passages.filter((passage) => passage !== title),
      bookmarks,
      bodySize,
    ),
    spelling,
  );
  const notes = footnotes.all.map(({ identifier, lines: own }): Block => {
    const children = blocksOf(passagesOf(own, measures), spelling);
    return {
      type: 'footnoteDefinition',
      identifier,
      children,
      data: { pages: [own[0]?.column.page ?? 0, own.at(-1)?.column.page ?? 0] },
    };
  });
  return {
    blocks: [...withAsides(body, pages), ...notes],
    title: title ? plainTextOf(title.lines, spelling) : declaredTitle,
    removed: removed.sort((a, b) => a.page - b.page),
  };
}

/** Puts each page's turned text, and the note of a gap, after the last block that begins on it. */
function withAsides(blocks: Block[], pages: Page[]): Block[] {
  const aside = (words: string, first: number, last = first): Block => ({
    ...paragraph([text(words)]),
    data: { pages: [first, last] },
  });
  const gaps = split(
    pages.filter(({ gap }) => gap),
    (before, page) => before.gap !== page.gap || before.number !== page.number - 1,
  ).map((group) => {
    const numbers = group.map(({ number }) => number);
    const note = `(${group.length > 1 ? 'Pages' : 'Page'} ${rangeOf(numbers)}: ${GAPS[group[0]?.gap ?? 'picture']})`;
    return aside(note, numbers[0] as number, numbers.at(-1));
  });
  const turned = pages.flatMap(({ number, turned: texts }) => (texts.length > 0 ? aside(texts.join(' '), number) : []));
  return [...blocks, ...turned, ...gaps].sort((a, b) => (a.data?.pages?.[0] ?? 0) - (b.data?.pages?.[0] ?? 0));
}
