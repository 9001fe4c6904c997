import type { Table } from 'mdast';
import { paragraph } from '../../build.ts';
import type { OutputSettings } from '../../options.ts';
import type { Block, Grid } from '../../tree.ts';
import { isProse } from './cells.ts';
import { writeHtmlTable } from './html.ts';
import { writePipeTable } from './pipe.ts';
import { isKeyValue, toRecords } from './records.ts';
import { MOST_SLOTS_PER_CELL, type Sheet, toSheet } from './sheet.ts';

type Form = OutputSettings['tables'];

const MOST_MERGED_ROWS_IN_A_LIST = 20;

function toGrid({ children: rows }: Table): Grid {
  return {
    type: 'grid',
    columns: rows.reduce((widest, row) => Math.max(widest, row.children.length), 0),
    headerRows: 1,
    children: rows.map((row, y) => ({
      type: 'gridRow',
      children: row.children.map(({ children }, column) => ({
        type: 'gridCell',
        column,
        rowSpan: 1,
        colSpan: 1,
        header: y === 0,
        children: [paragraph(children)],
      })),
    })),
  };
}

function readsBestAsList(sheet: Sheet, form: Form): boolean {
  const { rows, paths, merged } = sheet;
  if (rows.length === 0) return false;
  if (form === 'list' || isKeyValue(sheet) || (paths.length === 1 && !paths[0]?.length)) return true;
  if (form === 'auto' && merged && rows.length <= MOST_MERGED_ROWS_IN_A_LIST) return true;
  if (rows.some((row) => row.some((entry) => !entry.blocks.every(isProse)))) return true;
  const cells = rows.reduce((sum, row) => sum + row.length, paths.length);
  return rows.length * paths.length > MOST_SLOTS_PER_CELL * cells;
}

/** Rewrites a table as simpler blocks. An `html` node carries text that is already written. */
export function lowerTable(node: Grid | Table, form: Form): Block[] {
  const grid = node.type === 'grid' ? node : toGrid(node);
  if (form === 'html') return [{ type: 'html', value: writeHtmlTable(grid) }];
  const sheet = toSheet(grid);
  const captions = sheet.captions.map(paragraph);
  if (sheet.rows.length === 0 && sheet.paths.every((path) => path.length === 0)) return captions;
  if (readsBestAsList(sheet, form)) return [...captions, ...toRecords(sheet)];
  return [...captions, { type: 'html', value: writePipeTable(sheet) }];
}
