// Makes blocks of passages, and nests them in lists by their indentation.
import type { Heading, List, ListItem } from 'mdast';
import { paragraph, text } from '../../../document/build.ts';
import { plainText } from '../../../document/text.ts';
import type { Block, Grid } from '../../../document/tree.ts';
import { listingOf } from './code.ts';
import type { Spelling } from './hyphens.ts';
import { inlinesOf } from './inlines.ts';
import { indentOf, type Line, least } from './lines.ts';
import type { Marker } from './markers.ts';
import type { Passage } from './passages.ts';
import { CAPTION } from './wording.ts';

interface OpenList {
  list: List;
  item: ListItem;
  marker: Marker;
  /** Of the marker, and of the text after it. */
  indent: number;
  textIndent: number;
}

const DEEPEST_LIST = 12;

function blockOf({ kind, lines, marker, depth, title }: Passage, spelling: Spelling): Block {
  if (depth) {
    const inlines = title ? [text(title)] : inlinesOf(lines, spelling);
    const children = inlines.flatMap((node) =>
      node.type === 'strong' || node.type === 'emphasis' ? node.children : node,
    );
    return { type: 'heading', depth: Math.min(6, depth) as Heading['depth'], children };
  }
  if (kind === 'code') return { type: 'code', value: listingOf(lines) };
  // Markdown numbers its own items, but has no letters.
  const isImplied = marker && (marker.isBullet || marker.number !== undefined);
  return lines[0].block ?? paragraph(inlinesOf(isImplied ? [marker.rest, ...lines.slice(1)] : lines, spelling));
}

/** Adds a table that goes on from the page before to its first part, without the header that it repeats. */
function extended(first: Grid, rest: Grid): boolean {
  if (first.columns !== rest.columns || first.data?.pages?.[1] === rest.data?.pages?.[0]) return false;
  const headerOf = ({ children }: Grid) => children.slice(0, first.headerRows).map(plainText).join('\n');
  const repeats = first.headerRows > 0 && headerOf(first) === headerOf(rest);
  const isBold = (row: Grid['children'][number]) =>
    row.children.every(
      ({ children: [block] }) => !block || (block.type === 'paragraph' && block.children[0]?.type === 'strong'),
    );
  if (!repeats && rest.children[0] && isBold(rest.children[0])) return false;
  for (const row of rest.children.slice(repeats ? first.headerRows : 0)) {
    for (const cell of row.children) cell.header = false;
    first.children.push(row);
  }
  return true;
}

function reach(node: Block | ListItem, [first, last]: [number, number]): void {
  node.data = { ...node.data, pages: [node.data?.pages?.[0] ?? first, Math.max(last, node.data?.pages?.[1] ?? 0)] };
}

export function blocksOf(passages: Passage[], spelling: Spelling): Block[] {
  const blocks: Block[] = [];
  const open: OpenList[] = [];
  for (const passage of passages) {
    const { lines, depth } = passage;
    const marker = depth ? undefined : passage.marker;
    const pages: [number, number] = [lines[0].column.page, (lines.at(-1) as Line).column.page];
    const [indent, tolerance] = [least(lines, indentOf), lines[0].size * 0.6];
    const block = blockOf(passage, spelling);
    reach(block, pages);

    let sibling: OpenList | undefined;
    const isInside = (outer: OpenList) => {
      if (depth || CAPTION.test(lines[0].text)) return false;
      if (marker)
        return (
          open.length < DEEPEST_LIST &&
          indentOf(lines[0]) > outer.indent + tolerance &&
          indentOf(marker.rest) > outer.textIndent + tolerance
        );
      const isCentred = passage.kind === 'text' && indent > outer.textIndent + 6 * lines[0].size;
      return indent > Math.max(outer.textIndent - tolerance, outer.indent + 1) && !isCentred;
    };
    while (open.length > 0 && !isInside(open.at(-1) as OpenList)) sibling = open.pop();
    const siblings = open.at(-1)?.item.children ?? blocks;
    const before = siblings.at(-1);
    if (marker) {
      const { number } = marker;
      const follows =
        number === undefined ? sibling?.marker.number === undefined : sibling?.marker.number === number - 1;
      const item: ListItem = { type: 'listItem', children: [block] };
      const list: List =
        sibling && follows
          ? sibling.list
          : { type: 'list', ordered: number !== undefined, start: number, children: [] };
      if (list.children.push(item) === 1) siblings.push(list);
      open.push({ list, item, marker, indent: indentOf(lines[0]), textIndent: indentOf(marker.rest) });
    } else if (block.type === 'grid' && before?.type === 'grid' && extended(before, block)) reach(before, pages);
    else siblings.push(block);
    for (const { list, item } of open) for (const node of [list, item]) reach(node, pages);
  }
  return blocks;
}
