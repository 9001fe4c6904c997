import { joinInlines, text } from '../../build.ts';
import type { Block, Inline } from '../../tree.ts';
import { writeInlines } from '../inline/index.ts';
import { echoOf, inlinesOf, shortened } from './cells.ts';
import { type Entry, type Sheet, spansAll } from './sheet.ts';

const BREAK: Inline = { type: 'break' };

/** Some parsers take any backslash before a pipe as its escape, even an escaped one. */
const writeRow = (cells: string[]) => `|${cells.map((cell) => (cell.endsWith('\\') ? `${cell} ` : cell)).join('|')}|`;
const writeCell = (blocks: Block[]) => writeInlines(inlinesOf(blocks, BREAK), 'cell');

function writeBodyRow(row: Entry[], columns: number): string {
  const cells = new Array<string>(columns).fill('');
  const isGroupLabel = spansAll(row, columns);
  for (const { start, end, blocks, header } of row) {
    const bold = isGroupLabel && header;
    cells[start] = bold
      ? writeInlines([{ type: 'strong', children: inlinesOf(blocks, BREAK) }], 'cell')
      : writeCell(blocks);
    if (end - start > 1 && !isGroupLabel)
      cells.fill(writeCell(echoOf(blocks, end - start - 1, 'left')), start + 1, end);
  }
  return writeRow(cells);
}

/** A table without a header gets an empty one: GFM needs the row, and data must not pass for labels. */
export function writePipeTable({ paths, rows }: Sheet): string {
  const header = paths.map((path, column) => {
    const parts = path.map((label) => (paths[column - 1]?.includes(label) ? shortened(label.inlines) : label.inlines));
    return writeInlines(joinInlines(parts, text(' / ')), 'cell') || ' ';
  });
  const body = rows.map((row) => writeBodyRow(row, paths.length));
  return [writeRow(header), writeRow(paths.map(() => '-')), ...body].join('\n');
}
