// A table as a key-value list: one item for each row, with the other cells under it.
import type { List, ListItem } from 'mdast';
import { joinInlines, paragraph, text } from '../../build.ts';
import { plainText } from '../../text.ts';
import type { Block, Inline } from '../../tree.ts';
import { HAN, inlinesOf, isProse, shortened } from './cells.ts';
import { type Entry, type Label, type Sheet, spansAll } from './sheet.ts';

/** A value under more columns than this names only the first and the last. */
const MOST_NAMES = 12;

const list = (children: ListItem[]): List => ({ type: 'list', ordered: false, children });
const item = (children: Block[]): ListItem => ({ type: 'listItem', children });

/** Gives the item a sublist, and returns the array to fill. */
function sublistOf(parent: ListItem): ListItem[] {
  const items: ListItem[] = [];
  parent.children.push(list(items));
  return items;
}

function field(key: Inline[], value: Block[]): ListItem {
  // A heading in a cell is not a section of the document.
  const blocks = value.map((block) => (block.type === 'heading' ? paragraph(block.children) : block));
  if (key.length === 0) return item(blocks);
  const keyText = plainText(paragraph(key)).trimEnd();
  const colon = keyText.endsWith('：') ? '' : keyText.endsWith(':') ? ' ' : HAN.test(keyText) ? '：' : ': ';
  const [first] = blocks;
  const lead = [...key, text(colon)];
  // Beside the key, the words before a list would pass for the whole value.
  if (blocks.length > 1 && blocks.some((block) => block.type === 'list')) {
    return item([paragraph(lead), list([item(blocks)])]);
  }
  return item(
    first?.type === 'paragraph'
      ? [paragraph([...lead, ...first.children]), ...blocks.slice(1)]
      : [paragraph(lead), ...blocks],
  );
}

/** Whether the row reads key, value, key, value, as in a specification sheet. */
function isPairs(row: Entry[]): boolean {
  return row.every(
    (entry, index) => entry.header === (index % 2 === 0) && (!entry.header || entry.blocks.every(isProse)),
  );
}

/** Whether the table has no column headers, and names each value in the cell before it. */
export function isKeyValue({ paths, rows }: Sheet): boolean {
  if (paths.length < 2 || paths.some((path) => path.length > 0)) return false;
  const records = rows.filter((row) => row.length > 1);
  return records.length > 0 && records.every(isPairs);
}

function pairItems(row: Entry[]): ListItem[] {
  if (row[0] && !isPairs(row)) return [field([], row[0].blocks)];
  return row.flatMap((key, index) =>
    index % 2 === 0 ? field(inlinesOf(key.blocks, text(' ')), row[index + 1]?.blocks ?? []) : [],
  );
}

class Records {
  private readonly repeats = new Map<Label, Inline[]>();

  constructor(private readonly paths: Label[][]) {}

  /** Every header that no record has shown, as when its column is empty. */
  unused(): Inline[][] {
    return [...new Set(this.paths.flat())].filter((label) => !this.repeats.has(label)).map((label) => label.inlines);
  }

  private name(label: Label): Inline[] {
    const repeat = this.repeats.get(label);
    if (!repeat) this.repeats.set(label, shortened(label.inlines));
    return repeat ?? label.inlines;
  }

  /** The headers over all of the entry's columns, apart from the last; they become the items it nests under. */
  private groupsOf({ start, end }: Entry): Label[] {
    const covered = this.paths.slice(start, end);
    const [first = []] = covered;
    const differs = first.findIndex((label, depth) =>
      covered.some((path) => path[depth] !== label || !path[depth + 1]),
    );
    return first.slice(0, Math.max(0, differs));
  }

  /** A value that spans columns is written once, under all their names. */
  private fieldOf({ start, end, blocks }: Entry, depth: number): ListItem {
    const paths = this.paths.slice(start, end).map((path) => path.slice(depth));
    const distinct = paths.filter((path, index) => path.some((label, level) => label !== paths[index - 1]?.[level]));
    const isRange = distinct.length > MOST_NAMES;
    const names = (isRange ? distinct.toSpliced(1, distinct.length - 2) : distinct).map((path) =>
      joinInlines(
        path.map((label) => this.name(label)),
        text(' / '),
      ),
    );
    const comma = HAN.test(distinct[0]?.[0]?.text ?? '') ? '、' : ', ';
    return field(joinInlines(names, text(isRange ? ' … ' : comma)), blocks);
  }

  itemsOf([first, ...rest]: Entry[]): ListItem[] {
    if (!first) return [];
    const record = this.fieldOf(first, 0);
    const fields = sublistOf(record);
    const open: { label: Label; items: ListItem[] }[] = [];
    for (const entry of rest) {
      const groups = this.groupsOf(entry);
      groups.forEach((label, depth) => {
        if (open[depth]?.label === label) return;
        const group = item([paragraph(this.name(label))]);
        (open[depth - 1]?.items ?? fields).push(group);
        open.splice(depth, open.length, { label, items: sublistOf(group) });
      });
      open.length = groups.length;
      (open.at(-1)?.items ?? fields).push(this.fieldOf(entry, groups.length));
    }
    return [record];
  }
}

export function toRecords(sheet: Sheet): Block[] {
  const { paths, rows } = sheet;
  const records = new Records(paths);
  const keyValue = isKeyValue(sheet);
  // A row across the table heads the rows below if it is a header or the table opens with one; else it is a note.
  const opensWithGroup = spansAll(rows[0] ?? [], paths.length);
  const top: ListItem[] = [];
  let items = top;
  for (const row of rows) {
    const [first] = row;
    if (row === sheet.footer) items = top;
    if (first && spansAll(row, paths.length)) {
      const label = field([], first.blocks);
      const isGroup = first.header || opensWithGroup;
      (isGroup ? top : items).push(label);
      if (isGroup) items = sublistOf(label);
    } else {
      for (const record of keyValue ? pairItems(row) : records.itemsOf(row)) items.push(record);
    }
  }
  for (const label of records.unused()) top.push(field(label, []));
  return [list(top)];
}
