// Data grids, in both directions: at each step down, every band of columns is read, so a stop leaves whole rows.
import { type Content, place } from '../page/captured.ts';
import { tableNotes } from '../page/gaps/declared.ts';
import type { ScrollGap } from '../page/gaps/gap.ts';
import { noted } from '../page/gaps/notes.ts';
import { warning } from '../page/warnings.ts';
import { addCells, assemble, type Cell } from './cells.ts';
import { columnsOf } from './columns.ts';
import { settler } from './drawn.ts';
import { type DrawnRow, type GridWindow, headerAbove, readWindow } from './grid-window.ts';
import { type Span, sideScrollerOf } from './scroller.ts';
import { type Sighting, sweep } from './sweep.ts';
import type { Task } from './task.ts';
import { saveScroll } from './view.ts';
import { endNotes, type Live, withWidget } from './widget.ts';

type Row = Sighting & { index: number | undefined; cells: Cell[]; bands: number };

/** Footers without an index sort after every row that has one. */
const FOOTER_INDEX = 1e9;
const HOLE_PX = 120;

export function collectGrid(gap: ScrollGap, task: Task): Promise<void> {
  return withWidget(gap, task.run, (live) => {
    const side = sideScrollerOf(live.track(), live.root());
    const restore = saveScroll(side ? [side] : [], 'left');
    return collectRows(live, side, task).finally(restore);
  });
}

async function collectRows(live: Live, side: Element | undefined, task: Task): Promise<void> {
  const { run, captured } = task;
  const { root, track, scroller, changes } = live;
  const settle = settler(track, scroller, changes, run);
  const removed = new Map<string, Content['removed'][number]>();
  function read(): GridWindow {
    const window = readWindow(root(), track(), task);
    for (const part of window.content.removed) removed.set(part.text, part);
    return window;
  }
  const first = read();
  const columns = await columnsOf(live, side, read, run);
  const hasHead = first.rows.some(({ isHead }) => isHead);
  const header = hasHead || columns.isWindowed ? undefined : headerAbove(scroller.frame, first.rows[0], task);
  const head = new Map<number, Cell[]>(header ? [[0, header.cells.flatMap(columns.cellOf)]] : []);
  /** Totals, and other rows that stay in view. */
  const standing = new Map<number, Cell[]>();
  const cellsAt = (rows: Map<number, Cell[]>, key: number) => rows.get(key) ?? (rows.set(key, []).get(key) as Cell[]);

  async function look(hasMoved: boolean, isBrief = false): Promise<Row[]> {
    await settle(hasMoved);
    const rows = new Map<number, Row>();
    let bands = 0;
    for await (const window of columns.bands()) {
      const scrolled = new Set(scrolledRows(window.rows, scroller.view()));
      for (const [y, drawn] of window.rows.entries()) {
        const { top, bottom, index } = drawn;
        const key = index ?? Math.round(top - scroller.origin());
        if (bands === 0 && scrolled.has(drawn)) {
          const signature = String(index ?? drawn.cells.map(({ text }) => text).join('\t'));
          rows.set(key, { top, bottom, index, signature, weight: 0, cells: [], bands: 0 });
        }
        const row = scrolled.has(drawn) ? rows.get(key) : undefined;
        if (row) row.bands++;
        const standingAt = drawn.isFoot
          ? FOOTER_INDEX + y - window.rows.length
          : scrolled.has(drawn)
            ? undefined
            : index;
        const cells = drawn.isHead ? cellsAt(head, y) : standingAt ? cellsAt(standing, standingAt) : row?.cells;
        if (cells) addCells(cells, drawn.cells.flatMap(columns.cellOf), columns.slack);
      }
      bands++;
      if (isBrief) break;
    }
    // While it moves sideways, a grid may draw fewer rows outside the view.
    const whole = [...rows.values()].filter((row) => row.bands === bands);
    return whole.map((row) => ({ ...row, weight: row.cells.reduce((sum, { size }) => sum + size + 1, 0) }));
  }

  const { declared } = first;
  const headerRows = first.rows.filter(({ isHead }) => isHead).length;
  const total = declared.rows > 0 ? declared.rows - headerRows : undefined;
  const swept = await sweep<Row, Row>(
    { ...live, unit: 'rows', total, mayGrow: !total, look, read: (rows) => rows },
    run,
  );
  if (swept.entries.length === 0) return;

  const rows = withStanding(
    swept.entries.map(({ value }) => value as Row),
    standing,
  );
  const grid = { ...first.grid, ...assemble([...head.values()], rows, columns.slack) };
  const hasHoles = columns.hasHoles || swept.entries.some(({ followsHole }) => followsHole);
  const isWhole = swept.start === 'whole' && swept.end === 'whole';
  const stated = { ...declared, rows: isWhole && declared.rows < 0 ? 0 : declared.rows };
  const counts = tableNotes({ rows: rows.length, columns: grid.columns }, headerRows, stated);
  const ends = counts.some(({ code }) => code !== 'partial-columns') ? { before: [], after: [] } : endNotes(swept);
  const blocks = first.grid ? first.content.blocks.map((block) => (block === first.grid ? grid : block)) : [grid];
  captured.closed.add(root());
  if (header) place(captured, header.element, 'instead');
  place(captured, root(), 'before', noted(ends.before, task.isChinese));
  place(captured, root(), 'instead', { blocks, warnings: [], removed: [...removed.values()] });
  place(
    captured,
    root(),
    'after',
    noted([...counts, ...ends.after, ...(hasHoles ? [warning('missing-content')] : [])], task.isChinese),
  );
}

function withStanding(body: Row[], standing: Map<number, Cell[]>): Cell[][] {
  const indexes = new Set(body.map(({ index }) => index));
  const others = [...standing]
    .filter(([index, cells]) => !indexes.has(index) && cells.some(({ size }) => size > 0))
    .sort(([a], [b]) => a - b);
  const start = body[0]?.index ?? 0;
  const side = (isAbove: boolean) => others.flatMap(([index, cells]) => (index < start === isAbove ? [cells] : []));
  return [...side(true), ...body.map(({ cells }) => cells), ...side(false)];
}

/** The unbroken run of rows in view. A focused or pinned row is drawn too, far from its neighbours. */
function scrolledRows(rows: DrawnRow[], view: Span): DrawnRow[] {
  const isInView = ({ top, bottom }: Span) => bottom > view.top && top < view.bottom;
  const isFilled = ({ cells }: DrawnRow) => cells.some(({ text, blocks }) => text || blocks.length > 0);
  const sorted = rows
    .filter((row) => !row.isHead && !row.isFoot && (isFilled(row) || isInView(row)))
    .sort((a, b) => (a.index && b.index ? a.index - b.index : a.top - b.top));
  const runs: DrawnRow[][] = [];
  sorted.forEach((row, at) => {
    const above = sorted[at - 1];
    const follows =
      above && (row.index && above.index ? row.index === above.index + 1 : row.top - above.bottom < HOLE_PX);
    if (follows) runs.at(-1)?.push(row);
    else runs.push([row]);
  });
  return runs.sort((a, b) => b.filter(isInView).length - a.filter(isInView).length)[0] ?? [];
}
