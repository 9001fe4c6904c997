// Editors write a nested list as a flat run of items or lists, which state their level or are indented to it.
import type { List, ListItem } from 'mdast';
import type { Block } from '../../document/tree.ts';
import { attribute, boxOf, inlineStyle, styleOf } from '../snapshot/dom.ts';
import { headingLevel, isElement, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { find, nextSibling, previousSibling, rawText } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';
import type { Flow } from './flow.ts';
import { addLabel, isAmbiguous, isBullet, isTicked, type Marker, markerOf, numberOf, removeSign } from './marker.ts';

const DEEPEST = 8;
const SMALLEST_INDENT_PX = 12;
const LONGEST_ITEM = 3000;

/** From 0; as Quill, Google Docs and Word state it. */
export function statedLevel(item: PageElement): number {
  if (!item.attributed) return 0;
  const indent = /ql-indent-(\d)/.exec(item.className)?.[1];
  const level = attribute(item, 'aria-level') ?? /mso-list:\s*\w+ level(\d)/.exec(attribute(item, 'style') ?? '')?.[1];
  return Math.min(Math.max(Number(indent ?? Number(level ?? 1) - 1) || 0, 0), DEEPEST);
}

/** How far from the line's start the item's content begins. Undefined where it is not laid out. */
function indentOf(page: Page, item: PageElement): number | undefined {
  const pixels = (value: string) =>
    Number.parseFloat(value) * (value.endsWith('pt') ? 4 / 3 : value.endsWith('em') ? 16 : 1) || 0;
  if (!page.hasLayout) return pixels(inlineStyle(item, 'margin-left')) + pixels(inlineStyle(item, 'padding-left'));
  // A tree indents its items from within.
  const isLabel = ({ children }: PageElement) => children.some(({ text, size }) => text && size > 0);
  const start = (item.role === 'treeitem' && find(page, item, isLabel)) || item;
  const box = boxOf(page, start);
  const edge = box && (styleOf(page, item, 'direction') === 'rtl' ? -box.right : box.left);
  return edge === undefined ? undefined : edge + pixels(styleOf(page, start, 'padding-inline-start'));
}

interface Level {
  list: List;
  item: PageElement;
}

/** The open levels of each list that a later item or list may join, outermost first. */
const openLevels = new WeakMap<Block, Level[]>();

function depthAgainst(page: Page, item: PageElement, other: PageElement): number {
  const stated = statedLevel(item) - statedLevel(other);
  const [box, otherBox] = [boxOf(page, item), boxOf(page, other)];
  // Lists in columns stand side by side.
  if (stated !== 0 || (box && otherBox && box.top < otherBox.bottom - SMALLEST_INDENT_PX)) return stated;
  return Math.trunc(((indentOf(page, item) ?? NaN) - (indentOf(page, other) ?? NaN)) / SMALLEST_INDENT_PX) || 0;
}

const continues = (list: List, next: List): boolean =>
  list.ordered === next.ordered &&
  (!next.ordered || next.start === null || next.start === (list.start ?? 1) + list.children.length);

/** Hangs `list`, whose first item is `item`, on the list that came `last`. False if it has to stand by itself. */
export function join(page: Page, last: Block | undefined, list: List, item: PageElement, isLoose: boolean): boolean {
  const open = (last && openLevels.get(last)) ?? [];
  // Lists in boxes of their own are indented by the layout, not by their level.
  const holderOf = ({ tag, parent }: PageElement) => (tag === 'li' ? parent?.parent : parent);
  const levels = isLoose || (open[0] && holderOf(open[0].item) === holderOf(item)) ? open : [];
  const wasNested = levels.length > 1;
  while (levels.length > 1 && depthAgainst(page, item, (levels.at(-1) as Level).item) < 0) levels.pop();
  const level = levels.at(-1);
  const isDeeper = level !== undefined && levels.length <= DEEPEST && depthAgainst(page, item, level.item) > 0;
  if (level && !isDeeper && (isLoose || wasNested) && continues(level.list, list)) {
    for (const each of list.children) level.list.children.push(each);
    return true;
  }
  if (!isDeeper) levels.pop();
  const holder = levels.at(-1)?.list.children.at(-1);
  holder?.children.push(list);
  if (holder) levels.push({ list, item });
  else openLevels.set(list, [{ list, item }]);
  return holder !== undefined;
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

const isWordItem = (element: PageElement): boolean =>
  element.tag === 'p' && element.attributed && /mso-list:\s*l\d/.test(attribute(element, 'style') ?? '');

/** For a block that is a list item only by its style, or by the marker that it opens with. */
export function looseItem(element: PageElement, context: Context): Handler | undefined {
  const { page } = context;
  const { tag, size, display } = element;
  if (tag === 'li' || tag === 'summary' || element.role === 'listitem') return undefined;
  if (element.role === 'treeitem') return itemWith(markerOf(element, true, context) ?? { sign: '•', place: 'drawn' });
  if (isWordItem(element)) {
    const marker = find(page, element, (part) => /mso-list:\s*ignore/i.test(attribute(part, 'style') ?? ''));
    if (marker) context.taken.add(marker);
    const sign = marker ? rawText(page, marker).trim() : '';
    return itemWith({ sign: /[.)、]$|\d/.test(sign) ? sign : '•', place: 'apart' });
  }
  if (display === 'list-item') {
    const isCounted = /decimal|alpha|roman/.test(styleOf(page, element, 'list-style-type'));
    return itemWith({ sign: isCounted ? '' : '•', place: 'drawn' });
  }
  const mayBeItem =
    (tag === 'div' || tag === 'p' || tag === 'section' || tag === 'label') && size > 1 && size < LONGEST_ITEM;
  const marker = mayBeItem ? markerOf(element, false, context) : undefined;
  // A paragraph that opens with a number reads well as it is.
  if (!marker || (marker.place !== 'apart' && !isBullet(marker.sign) && isTicked(marker.sign) === undefined))
    return undefined;
  const isSection = (part: PageElement) => headingLevel(part) > 0 || (part.tag === 'br' && marker.place === 'text');
  const isInItem = element.parent?.tag === 'li' || element.parent?.role === 'listitem';
  const isLabelled = (other: PageNode | undefined) =>
    other && isElement(other) && other.size < LONGEST_ITEM && markerOf(other, false, context);
  const isStray =
    isAmbiguous(marker.sign) && !isLabelled(previousSibling(page, element)) && !isLabelled(nextSibling(page, element));
  return isInItem || isStray || find(page, element, isSection) ? undefined : itemWith(marker);
}

/** An empty sign stands for the next number. */
const itemWith =
  ({ sign, box }: Marker): Handler =>
  (element, flow: Flow, context) => {
    if (box && box.size === 0) context.taken.add(box);
    const children = context.blocksIn(element, flow.marks);
    if (children.length === 0) return;
    removeSign(children, sign);
    const [start, checked] = [numberOf(sign), isTicked(sign)];
    const ordered = sign === '' || start !== undefined;
    if (!ordered && !isBullet(sign) && checked === undefined) addLabel(children, sign);
    const list: List = {
      type: 'list',
      ordered,
      start: start ?? null,
      children: [{ type: 'listItem', checked, children }],
    };
    if (!join(context.page, flow.blocks.at(-1), list, element, true)) flow.block(list);
  };
