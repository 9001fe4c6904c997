// Editors, terminals and logs: each drawn row is an item, and the rows of a wrapped line are joined at the end.

import type { Code } from 'mdast';
import { place } from '../page/captured.ts';
import { findGutter } from '../page/code/gutter.ts';
import { layOut, type TextOf } from '../page/code/lines.ts';
import { namedSign, type Sign } from '../page/code/signs.ts';
import type { ScrollGap } from '../page/gaps/gap.ts';
import { noted } from '../page/gaps/notes.ts';
import { groupBy } from '../page/group-by.ts';
import type { PageElement } from '../page/snapshot/nodes.ts';
import { childElements } from '../page/snapshot/query.ts';
import { type Warning, warning } from '../page/warnings.ts';
import { type DrawnItem, settler } from './drawn.ts';
import { closing, readPart } from './read.ts';
import { joinRows, type Row } from './rows.ts';
import { type Sighting, sweep } from './sweep.ts';
import type { Task } from './task.ts';
import { endNotes, withWidget } from './widget.ts';

type Seen = DrawnItem & Sighting & { number: number | undefined };

export function collectCode(gap: ScrollGap, task: Task): Promise<void> {
  const { run, captured } = task;
  return withWidget(gap, run, async (live) => {
    const { root, track, scroller, changes } = live;
    const settle = settler(track, scroller, changes, run, true);

    async function look(hasMoved: boolean): Promise<Seen[]> {
      const rows = await settle(hasMoved);
      const numbers = gutterNumbers(root(), track());
      return rows.map((row) => {
        const number = numbers.find(({ middle }) => middle > row.top && middle < row.bottom)?.number;
        return { ...row, number, signature: `${number} ${row.text}`, weight: row.text.length };
      });
    }

    function read(rows: Seen[]): Row[] {
      if (rows.length === 0) return [];
      const { page, elementOf } = readPart(root(), task, closing(root()));
      const shown: TextOf = (node) => (node.hidden ? undefined : (node.text ?? ''));
      const body = elementOf(track());
      const gutter =
        body && rows.every(({ number }) => number === undefined)
          ? findGutter(page, body, layOut(page, body, shown), shown)
          : undefined;
      return rows.map(({ element, number }) => {
        const row = elementOf(element);
        const lines = row ? layOut(page, row, (node) => (gutter?.nodes.has(node) ? undefined : shown(node))) : [];
        const parts = lines.map(({ text }) => text.replaceAll('\u00a0', ' ').replace(/^\u200b$/, ''));
        return { parts, number, isFull: scroller.isScripted && reachesEdge(element), sign: row ? signOf(row) : '' };
      });
    }

    const swept = await sweep<Seen, Row>({ ...live, unit: 'lines', mayGrow: false, look, read }, run);
    const rows = swept.entries.map(({ value }) => value as Row);
    const { lines, folds, first, last } = joinRows(rows);
    if (lines.length === 0) return;
    const isCut = swept.start !== 'whole' || swept.end !== 'whole';
    const notes =
      isCut && first && last ? { before: [], after: [warning('partial-code', first, last)] } : endNotes(swept);
    const holes: Warning[] = swept.entries.some(({ followsHole }) => followsHole) ? [warning('missing-content')] : [];

    // The listing's own reading gives its language and its file name.
    const { blocks, removed } = readPart(root(), task, closing(root())).write(root());
    const listings = blocks.filter((block): block is Code => block.type === 'code');
    const lang = rows.some(({ sign }) => sign) ? 'diff' : listings[0]?.lang;
    const code: Code = { type: 'code', lang: lang ?? null, value: lines.join('\n') };
    const around = listings.length === 1 ? blocks : [code];
    captured.closed.add(root());
    place(captured, root(), 'before', noted(notes.before, task.isChinese));
    place(captured, root(), 'instead', {
      blocks: around.map((block) => (block.type === 'code' ? code : block)),
      warnings: [],
      removed,
    });
    place(
      captured,
      root(),
      'after',
      noted([...notes.after, ...holes, ...folds.map((range) => warning('folded-lines', ...range))], task.isChinese),
    );
  });
}

/** The sign of the row, or of an element that fills it. */
function signOf(row: PageElement): Sign {
  const inner = childElements(row).find(({ size }) => size > 0 && size === row.size);
  return namedSign(row) || (inner ? signOf(inner) : '');
}

/** The numbers in the column beside the rows. An editor may draw a few more, for the lines that it keeps in view. */
function gutterNumbers(root: Element, track: Element): { number: number; middle: number }[] {
  const found: { number: number; middle: number; column: Element | null }[] = [];
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_ALL, (node) =>
    node === track ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.nodeValue?.trim() ?? '';
    let cell = node.parentElement;
    if (!cell || !/^\d{1,7}$/.test(text)) continue;
    const { top, height } = cell.getBoundingClientRect();
    while (cell.parentElement?.textContent?.trim() === text) cell = cell.parentElement;
    // A wrapped line's cell is as tall as all its rows.
    if (height > 0)
      found.push({ number: Number(text), middle: top + Math.min(height, 12) / 2, column: cell.parentElement });
  }
  return [...groupBy(found, ({ column }) => column).values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

function reachesEdge(row: Element): boolean {
  const range = row.ownerDocument.createRange();
  range.selectNodeContents(row);
  const [text, own] = [range.getBoundingClientRect(), row.getBoundingClientRect()];
  const letter = text.width / (row.textContent?.length || 1);
  return text.width > 0 && Math.abs(own.right - text.right) < 0.9 * letter;
}
