import type { Nodes, Parents } from 'mdast';
import type { Grid, GridCell } from '../../document/tree.ts';
import { cutInlines, joinRuns } from './inlines.ts';

/** A node seen as a row of parts. Any stretch of them makes a well-formed node of the same type. */
export interface Division {
  length: number;
  slice(from: number, to: number): Nodes;
}

/** Nothing for what is never split, such as code and formulas. */
export function divide(node: Nodes): Division | undefined {
  switch (node.type) {
    case 'paragraph':
    case 'strong':
    case 'emphasis':
    case 'delete':
    case 'link': {
      const runs = cutInlines(node.children);
      return { length: runs.length, slice: (from, to) => ({ ...node, children: joinRuns(runs.slice(from, to)) }) };
    }
    case 'root':
    case 'blockquote':
    case 'listItem':
    case 'footnoteDefinition':
      return divideChildren(node);
    case 'list':
      return {
        length: node.children.length,
        slice: (from, to) => ({
          ...node,
          ...(node.ordered && { start: (node.start ?? 1) + from }),
          children: node.children.slice(from, to),
        }),
      };
    case 'table':
      return {
        length: node.children.length - 1,
        slice: (from, to) => ({
          ...node,
          children: [...node.children.slice(0, 1), ...node.children.slice(from + 1, to + 1)],
        }),
      };
    case 'grid':
      return divideGrid(node);
    default:
      return undefined;
  }
}

export function divideChildren(node: Parents): Division {
  return {
    length: node.children.length,
    slice: (from, to) => ({ ...node, children: node.children.slice(from, to) }) as Nodes,
  };
}

/** Every slice repeats the header rows, and the cells that span into it from above. */
function divideGrid(grid: Grid): Division {
  const { headerRows, children: rows } = grid;
  const spanningInto: GridCell[][] = [[]];
  for (const [index, row] of rows.entries()) {
    const open = [...(spanningInto[index] ?? []), ...row.children];
    spanningInto.push(open.filter((cell) => cell.rowSpan > 1).map((cell) => ({ ...cell, rowSpan: cell.rowSpan - 1 })));
  }
  const band = (from: number, to: number) =>
    rows.slice(from, to).map((row, index) => ({
      ...row,
      children: [...(index === 0 ? (spanningInto[from] ?? []) : []), ...row.children]
        .map((cell) => ({ ...cell, rowSpan: Math.min(cell.rowSpan, to - from - index) }))
        .sort((a, b) => a.column - b.column),
    }));
  const header = band(0, headerRows);
  return {
    length: rows.length - headerRows,
    slice: (from, to) => ({ ...grid, children: [...header, ...band(headerRows + from, headerRows + to)] }),
  };
}
