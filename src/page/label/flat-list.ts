// Editors write a nested list as a flat run of items that each state their level.
import type { List, ListItem } from 'mdast';
import type { Block } from '../../document/tree.ts';
import { attribute, styleOf } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import { find, previousSibling, rawText } from '../snapshot/query.ts';
import type { Handler } from './context.ts';

const DEEPEST = 8;

/** From 0; as Quill, Google Docs and Word state it. */
export function statedLevel(item: PageElement): number {
  if (!item.attributed) return 0;
  const indent = /ql-indent-(\d)/.exec(item.className)?.[1];
  const level = attribute(item, 'aria-level') ?? /mso-list:\s*\w+ level(\d)/.exec(attribute(item, 'style') ?? '')?.[1];
  return Math.min(Math.max(Number(indent ?? Number(level ?? 1) - 1) || 0, 0), DEEPEST);
}

/** Adds the item `level` lists below the last item of `top`, as far as there are items to hang it on. */
export function addAtLevel(top: List, level: number, ordered: boolean, item: ListItem): void {
  let list = top;
  for (let depth = 1; depth <= level; depth++) {
    const holder = list.children.at(-1)?.children;
    if (!holder) break;
    const last = holder.at(-1);
    list =
      last?.type === 'list' && (depth < level || last.ordered === ordered)
        ? last
        : { type: 'list', ordered, children: [] };
    if (list !== last) holder.push(list);
  }
  list.children.push(item);
}

/** A paragraph that is a list item by its style: Word's, or any with `display: list-item`. */
export function isLooseItem(element: PageElement): boolean {
  if (element.tag === 'li' || element.tag === 'summary') return false;
  return (
    element.display === 'list-item' ||
    (element.tag === 'p' && element.attributed && /mso-list:\s*l\d/.test(attribute(element, 'style') ?? ''))
  );
}

export const looseItem: Handler = (element, flow, context) => {
  const { page } = context;
  const marker = find(page, element, (part) => /mso-list:\s*ignore/i.test(attribute(part, 'style') ?? ''));
  if (marker) context.taken.add(marker);
  const children = context.blocksIn(element, flow.marks);
  if (children.length === 0) return;

  const sign = marker ? rawText(page, marker).trim() : '';
  const ordered = marker
    ? /[.)、]$|\d/.test(sign)
    : /decimal|alpha|roman/.test(styleOf(page, element, 'list-style-type'));
  const level = statedLevel(element);
  let list = continuedList(page, element, flow.blocks.at(-1));
  if (!list || (level === 0 && list.ordered !== ordered)) {
    list = { type: 'list', ordered, start: ordered ? Number.parseInt(sign, 10) || 1 : null, children: [] };
    flow.block(list);
  }
  addAtLevel(list, level, ordered, { type: 'listItem', children });
};

function continuedList(page: Page, item: PageElement, last: Block | undefined): List | undefined {
  const before = previousSibling(page, item);
  return last?.type === 'list' && before && isElement(before) && isLooseItem(before) ? last : undefined;
}
