import type { List } from 'mdast';
import { plainText } from '../../document/text.ts';
import type { Block } from '../../document/tree.ts';
import { attribute, isChecked } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import type { Context, Handler } from './context.ts';
import { addAtLevel, statedLevel } from './flat-list.ts';
import { Flow } from './flow.ts';

const isItem = (node: PageNode): boolean => isElement(node) && (node.tag === 'li' || node.role === 'listitem');

/** Quill writes every list as `ol`. */
const isBullet = (item: PageElement): boolean => /bullet|checked/.test(attribute(item, 'data-list') ?? '');

export const list: Handler = (element, flow, context) => {
  const entries = entriesOf(element);
  const items = entries.filter(isElement).filter(isItem);
  const ordered = element.tag === 'ol' && !(items[0] && isBullet(items[0]));
  // Nested lists may state their levels too; only a difference within one list means anything.
  const topLevel = items[0] ? statedLevel(items[0]) : 0;
  const step = ordered && attribute(element, 'reversed') !== null ? -1 : 1;
  let number = integer(element, 'start') ?? (step < 0 ? items.length : 1);
  let current: List | undefined;
  const blocks: Block[] = [];

  for (const entry of entries) {
    if (!isElement(entry) || !isItem(entry)) {
      // A sublist written beside its item belongs to that item.
      const loose = contentOf(entry, flow, context);
      for (const block of loose) (current?.children.at(-1)?.children ?? blocks).push(block);
      continue;
    }
    if (ordered) number = integer(entry, 'value') ?? number;
    const children = contentOf(entry, flow, context);
    if (children[0]?.type === 'footnoteDefinition') {
      blocks.push(...children);
      current = undefined;
    } else if (current && statedLevel(entry) > topLevel) {
      const item = { type: 'listItem' as const, checked: taskState(context.page, entry), children };
      addAtLevel(current, statedLevel(entry) - topLevel, element.tag === 'ol' && !isBullet(entry), item);
      continue;
    } else if (children.length > 0 || (current && ordered && entry.size === 0 && !entry.hidden)) {
      // Markdown counts on by one, so any other number starts a new list.
      if (!current || (ordered && number !== (current.start ?? 1) + current.children.length)) {
        current = { type: 'list', ordered, start: ordered ? Math.max(number, 0) : null, children: [] };
        blocks.push(current);
      }
      current.children.push({ type: 'listItem', checked: taskState(context.page, entry), children });
    }
    if (!entry.hidden) number += step;
  }

  for (const block of blocks) {
    for (const part of block.type === 'list' && isSections(block) ? sectionsOf(block) : [block]) flow.block(part);
  }
};

/** Cards, posts and steps are often list items; their headings belong to the document. */
function isSections({ ordered, children }: List): boolean {
  const isHeading = (block: Block | undefined) => block?.type === 'heading';
  return ordered
    ? children.every((item) => isHeading(item.children[0]))
    : children.some((item) => item.children.some(isHeading));
}

function sectionsOf({ ordered, start, children }: List): Block[] {
  return children.flatMap((item, at) => {
    const [first] = item.children;
    if (ordered && first?.type === 'heading' && !/^\d/.test(plainText(first))) {
      first.children.unshift({ type: 'text', value: `${(start ?? 1) + at}. ` });
    }
    return item.children;
  });
}

/** The list's children, looking through wrappers around its items. */
function entriesOf(element: PageElement): PageNode[] {
  const entries: PageNode[] = [];
  for (const child of element.children) {
    const wrapsItems =
      isElement(child) &&
      !isItem(child) &&
      !/^(?:ul|ol|menu)$/.test(child.tag) &&
      child.role !== 'list' &&
      !child.construct &&
      child.children.some(isItem);
    if (wrapsItems) for (const entry of entriesOf(child)) entries.push(entry);
    else if (isElement(child) || child.size > 0) entries.push(child);
  }
  return entries;
}

function contentOf(node: PageNode, outer: Flow, context: Context): Block[] {
  const flow = new Flow(outer.marks);
  context.visit(node, flow);
  return flow.blocks;
}

function integer(element: PageElement, name: string): number | undefined {
  const value = Number.parseInt(attribute(element, name) ?? '', 10);
  return Math.abs(value) < 1e8 ? value : undefined;
}

/** A checkbox before the item's first word makes it a task. */
function taskState(page: Page, item: PageElement): boolean | null {
  const stated = attribute(item, 'data-checked') ?? attribute(item, 'data-list');
  if (stated && /^(?:true|false|(?:un)?checked)$/.test(stated)) return stated === 'true' || stated === 'checked';
  for (let index = item.index + 1; index < item.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (!isElement(node)) {
      if (node.size > 0) break;
    } else if (node.tag === 'input' && attribute(node, 'type')?.toLowerCase() === 'checkbox') return isChecked(node);
    else if (node.role === 'checkbox') return attribute(node, 'aria-checked') === 'true';
    else if (isItem(node)) break;
  }
  return null;
}
