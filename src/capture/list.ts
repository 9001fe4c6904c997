// Lists, chats, feeds and pages that mount when seen: each item becomes blocks of its own.

import type { List } from 'mdast';
import { type Content, joinContents, place } from '../page/captured.ts';
import { type Gap, isFoldGap, type ScrollGap } from '../page/gaps/gap.ts';
import { noted } from '../page/gaps/notes.ts';
import { addAtLevel } from '../page/label/flat-list.ts';
import { contains } from '../page/snapshot/nodes.ts';
import { warning } from '../page/warnings.ts';
import { ancestorsOf, isLoading, textOf } from './dom.ts';
import { type DrawnItem, settler } from './drawn.ts';
import { closing, readPart } from './read.ts';
import { type Sighting, sweep } from './sweep.ts';
import type { Task } from './task.ts';
import { endNotes, type Live, withWidget } from './widget.ts';

type Item = DrawnItem & Sighting;

const TREE_ITEM = '[role="treeitem"]';
const MOUNT_MS = 1200;
const SLOW_MOUNT_MS = 4000;

export function collectList(gap: ScrollGap, task: Task): Promise<void> {
  return withWidget(gap, task.run, (live) =>
    gap.awaits === 'section' ? awaitSection(live, task) : collectItems(gap, live, task),
  );
}

/** One empty section fills in the page, and stays. */
async function awaitSection({ root, changes }: Live, { run, captured }: Task): Promise<void> {
  root().scrollIntoView({ block: 'nearest', behavior: 'instant' });
  await run.until(
    () => textOf(root()).length >= 16,
    () => (isLoading(root()) ? SLOW_MOUNT_MS : MOUNT_MS),
  );
  await changes.quiet(run);
  captured.closed.add(root());
}

async function collectItems(gap: ScrollGap, live: Live, task: Task): Promise<void> {
  const { run, captured } = task;
  const { track, scroller, changes } = live;
  const settle = settler(track, scroller, changes, run);
  const sized = track().querySelector('[aria-setsize]');
  const total = Number(sized?.getAttribute('aria-setsize'));
  /** By the content of each item of a tree. */
  const levels = new Map<Content, number | undefined>();

  async function read(items: Item[]): Promise<Content[]> {
    if (items.length === 0) return [];
    const part = readPart(track(), task, closing(track()));
    const contents = items.map(({ element }) => part.write(element));
    // An item that stays in the page is opened later, with the rest of the page.
    for (const [at, { element, text }] of gap.isWindowed ? items.entries() : []) {
      const item = part.elementOf(element);
      const isInside = (inner: Gap) =>
        item !== undefined && contains(item, inner.element) && isFoldGap(inner) && inner.isSafe;
      if (!part.gaps.some(isInside) || !element.isConnected || textOf(element) !== text) continue;
      const whole = await task.readWhole(
        track(),
        (inner) => isFoldGap(inner) && ancestorsOf(inner.element.dom).includes(element),
        track(),
      );
      if (element.isConnected && textOf(element).startsWith(text.slice(0, 20))) contents[at] = whole.write(element);
    }
    for (const [at, { element }] of items.entries()) levels.set(contents[at] as Content, levelOf(element));
    return contents;
  }

  const swept = await sweep<Item, Content>(
    {
      ...live,
      unit: 'items',
      total: total > 0 ? total : undefined,
      mayGrow: gap.awaits !== 'series',
      look: async (hasMoved) =>
        (await settle(hasMoved)).map((item) => ({ ...item, signature: item.text, weight: item.text.length })),
      read,
    },
    run,
  );
  const { entries } = swept;
  if (entries.length === 0) return;

  const notes = endNotes(swept);
  if (total > entries.length && swept.end === 'cut') notes.after = [warning('partial-list', entries.length, total)];
  const element = live.root();
  captured.closed.add(element);
  place(captured, element, 'before', noted(notes.before, task.isChinese));
  place(captured, element, 'after', noted(notes.after, task.isChinese));
  if (gap.loader?.dom.isConnected) place(captured, gap.loader.dom, 'instead');
  // What has stayed in the page is better judged with the rest of it.
  const kept = new Set(Array.from(track().children, textOf));
  const hasAll = entries.length <= track().children.length && entries.every(({ signature }) => kept.has(signature));
  if (hasAll && isInDrawnOrder(track())) return;

  const contents = entries.flatMap(({ value, followsHole }) => [
    ...(followsHole ? [noted([warning('missing-content')], task.isChinese)] : []),
    value as Content,
  ]);
  place(captured, element, 'instead', listOf(track(), contents, levels) ?? joinContents(contents));
}

/** A reversed column has its newest item first in the markup. */
const isInDrawnOrder = (track: Element): boolean => getComputedStyle(track).flexDirection !== 'column-reverse';

/** From 0. Undefined unless the element is, or holds, the item of a tree. */
function levelOf(element: Element): number | undefined {
  const item = element.matches(TREE_ITEM) ? element : element.querySelector(TREE_ITEM);
  return item ? Math.max(Number(item.getAttribute('aria-level')) - 1, 0) : undefined;
}

/** The items as one list, if each is a line of a list or the item of a tree. */
function listOf(track: Element, contents: Content[], levels: Map<Content, number | undefined>): Content | undefined {
  const isList = track.matches('ul, ol, [role="list"]');
  const list: List = { type: 'list', ordered: false, children: [] };
  for (const content of contents) {
    const [level, [block, second]] = [levels.get(content), content.blocks];
    if (!block) continue;
    if (second) return undefined;
    if (isList && block.type === 'paragraph') list.children.push({ type: 'listItem', children: [block] });
    else if (level !== undefined && block.type === 'list')
      for (const item of block.children) addAtLevel(list, level, false, item);
    else return undefined;
  }
  return { ...joinContents(contents), blocks: [list] };
}
