import type { List, ListItem } from 'mdast';
import { plainText } from '../../document/text.ts';
import type { Block } from '../../document/tree.ts';
import { listLabel } from '../snapshot/counters.ts';
import { attribute, inlineStyle, styleOf } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import type { Context, Handler } from './context.ts';
import { addAtLevel, join, statedLevel } from './flat-list.ts';
import { Flow } from './flow.ts';
import { addLabel, isBullet, isTicked, markerOf, numberOf, removeSign } from './marker.ts';
import { holdsTasks, taskState } from './task.ts';

const isItem = (node: PageNode): boolean => isElement(node) && (node.tag === 'li' || node.role === 'listitem');

/** Quill writes every list as `ol`. */
const isQuillBullet = (item: PageElement): boolean => /bullet|checked/.test(attribute(item, 'data-list') ?? '');

const TYPES: Record<string, string> = { a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman' };

/** How the browser marks the items: a counter style, `none`, or '' where that is not known. */
function markerStyle(page: Page, element: PageElement, item: PageElement): string {
  if (page.hasLayout) return item.display === 'list-item' ? styleOf(page, item, 'list-style-type') : 'none';
  const stated = [item, element].map((each) => inlineStyle(each, 'list-style-type') || inlineStyle(each, 'list-style'));
  const type = attribute(element, 'type') ?? '';
  return stated.find(Boolean) ?? (Object.hasOwn(TYPES, type) ? (TYPES[type] as string) : '');
}

/** The item's own marker counts where the browser draws none, or says no more than the browser's. */
function signOf(item: PageElement, style: string, number: number, context: Context): string {
  const marker = markerOf(item, true, context);
  if (marker?.box?.size === 0) context.taken.add(marker.box);
  const own = marker?.sign ?? '';
  if (own && (style === 'none' || isBullet(own) || isTicked(own) !== undefined || numberOf(own) === number)) return own;
  return listLabel(context.page, number, style);
}

export const list: Handler = (element, flow, context) => {
  const { page } = context;
  const entries = entriesOf(element);
  const items = entries.filter(isElement).filter(isItem);
  const [first] = items;
  const isCounted = element.tag === 'ol' && !(first && isQuillBullet(first));
  const style = first ? markerStyle(page, element, first) : '';
  const hasOwnMarker = first !== undefined && style !== 'none' && context.generated(first, '::marker', /\w/) !== '';
  const isInTasks = holdsTasks(element, items);
  // Nested lists may state their levels too; only a difference within one list means anything.
  const topLevel = first ? statedLevel(first) : 0;
  const step = isCounted && attribute(element, 'reversed') !== null ? -1 : 1;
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
    if (isCounted) number = integer(entry, 'value') ?? number;
    const drawn = hasOwnMarker ? context.generated(entry, '::marker', /\w/).trim() : '';
    const sign = drawn || (context.included[entry.index] ? signOf(entry, style, number, context) : '');
    const children = contentOf(entry, flow, context);
    const checked = taskState(entry, sign, isInTasks);
    const isLabel = sign !== '' && checked === null && !isBullet(sign) && numberOf(sign) === undefined;
    const ordered = numberOf(sign) !== undefined || (isCounted && !isLabel);
    number = numberOf(sign) ?? number;
    if (children[0]?.type === 'footnoteDefinition') {
      blocks.push(...children);
      current = undefined;
    } else if (children.length > 0 || (current?.ordered && entry.size === 0 && !entry.hidden)) {
      if (!drawn) removeSign(children, sign);
      if (isLabel) addLabel(children, sign);
      const item: ListItem = { type: 'listItem', checked, children };
      if (current && statedLevel(entry) > topLevel) {
        addAtLevel(
          current,
          statedLevel(entry) - topLevel,
          element.tag === 'ol' && !isLabel && !isQuillBullet(entry),
          item,
        );
        continue;
      }
      // Markdown counts on by one, so any other number starts a new list.
      if (current?.ordered !== ordered || (ordered && number !== (current.start ?? 1) + current.children.length)) {
        current = { type: 'list', ordered, start: ordered ? Math.max(number, 0) : null, children: [] };
        blocks.push(current);
      }
      current.children.push(item);
    }
    if (!entry.hidden) number += step;
  }

  for (const block of blocks) {
    if (block.type === 'list' && isSections(block)) for (const part of sectionsOf(block)) flow.block(part);
    else if (block.type !== 'list' || !first || !join(page, flow.blocks.at(-1), block, first, false)) flow.block(block);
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
