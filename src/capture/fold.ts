// Accordions and "show more": opened, read, and closed again where the page allows it.
import { paragraph } from '../document/build.ts';
import type { GridCell } from '../document/tree.ts';
import { type Content, joinContents, type Position, place } from '../page/captured.ts';
import type { FoldGap } from '../page/gaps/gap.ts';
import { inlinesOf } from '../page/label/flow.ts';
import { ancestorsOf, follow, isShown, textOf } from './dom.ts';
import { dismiss, endMotion, press, pressAndWatch } from './press.ts';
import type { Part } from './read.ts';
import type { Run } from './run.ts';
import type { Task } from './task.ts';

const SHOWS_LESS = /^\W{0,3}(?:(?:show|see|view|read) (?:less|fewer)|less|hide|collapse)\b|^\W{0,3}(?:收起|折叠|隐藏)/i;
/** Controls of one kind that may do nothing before the rest are left alone. */
const MOST_DUDS = 2;
/** How far from its control a panel may be. */
const LEVELS = 8;
/** The most text to read around a panel, so that a reply is known for one. */
const CONTEXT_SIZE = 20_000;
const CLOSE_MS = 600;

type Find = () => Element | undefined;
type Reading = [Find, Position, Content?];

const saysOpen = (control: Element | undefined): boolean =>
  control !== undefined &&
  (control.getAttribute('aria-expanded') === 'true' ||
    control.matches('details[open] > summary') ||
    SHOWS_LESS.test(control.getAttribute('aria-label') ?? textOf(control)));

/** True if the control can be pressed again for still more. */
export async function collectFold({ element, kind }: FoldGap, task: Task): Promise<boolean> {
  const { run, captured, duds } = task;
  const family = `${kind} ${element.tag} ${element.className}`;
  if ((duds.get(family) ?? 0) >= MOST_DUDS) return false;
  const closed = describe(element.dom);
  const { findControl } = closed;
  const findSibling = openSiblingOf(element.dom);

  const { changed, overlay } = await pressAndWatch(element.dom, run);
  const isUnstated = kind === 'disclosure' && !element.dom.matches('[aria-expanded], details > summary');
  const isOpen = () =>
    saysOpen(findControl()) || (isUnstated && changed.some((part) => part.isConnected && isShown(part)));
  let readings: Reading[] = [];
  try {
    if (overlay || (kind === 'more' ? changed.length === 0 : changed.every(floats))) {
      if (overlay) dismiss(overlay);
      duds.set(family, (duds.get(family) ?? 0) + (overlay ? MOST_DUDS : 1));
      return false;
    }
    // What cannot be closed stays in the page, and is read with the rest of it.
    if (!isOpen()) return element.dom.isConnected && closed.hasGrown();
    readings = await readOpened(closed, changed, kind, task);
  } finally {
    await toggle(findControl, () => !isOpen(), run);
    // In some accordions, opening one section closes the one that the user had open.
    await toggle(findSibling, () => findSibling()?.getAttribute('aria-expanded') !== 'false', run);
  }
  for (const [find, position, content] of readings) {
    const target = find();
    if (target) place(captured, target, position, content);
  }
  captured.closed.add(findControl() ?? element.dom);
  return false;
}

/** A list of choices or a popover lies over the page; a panel takes room in it. */
const floats = (element: Element): boolean => /absolute|fixed/.test(getComputedStyle(element).position);

async function toggle(find: Find, isDone: () => boolean, run: Run): Promise<void> {
  const control = find();
  if (!control || isDone()) return;
  press(control);
  await run.until(isDone, CLOSE_MS);
  await endMotion(
    ancestorsOf(find() ?? control)
      .slice(0, 4)
      .at(-1) as Element,
    run,
  );
}

/** What is needed later of the page as it was before the press. */
function describe(control: Element) {
  const line = ancestorsOf(control).slice(0, LEVELS);
  const outermost = line.at(-1) as Element;
  const size = textOf(outermost).length;
  const filled = new Set(
    line.flatMap((outer) => Array.from(outer.children).filter((child) => isShown(child) && textOf(child))),
  );
  const followers = line.map(follow);
  return {
    findControl: followers[0] as Find,
    followers,
    label: textOf(control),
    wasFilled: (element: Element) => filled.has(element),
    hasGrown: () => textOf(outermost).length > size,
  };
}

/** Where each piece of what has opened is to be written, once it is closed again. */
async function readOpened(
  closed: ReturnType<typeof describe>,
  changed: Element[],
  kind: FoldGap['kind'],
  task: Task,
): Promise<Reading[]> {
  const control = closed.findControl() as Element;
  const line = ancestorsOf(control).slice(0, LEVELS);
  const { level, panels } = panelsAround(line, changed);
  const context = line
    .slice(level)
    .findLast((outer, at) => at === 0 || (kind === 'more' && at < 3 && textOf(outer).length < CONTEXT_SIZE));
  const part = await task.readWhole(
    context as Element,
    ({ element: { dom } }) => ancestorsOf(dom).some((outer) => panels.includes(outer)),
    control,
  );
  const findHolder = closed.followers[level - 1] ?? closed.findControl;

  const readings = panels.flatMap((panel): Reading[] => {
    const content = panel.matches('tr, [role="row"]') ? rowContent(panel, line[level - 1], part) : part.write(panel);
    if (panel.contains(control) || closed.wasFilled(panel)) return [[follow(panel), 'instead', content]];
    const isAbove = Boolean(panel.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
    // A panel may linger in the page, hidden or fading out.
    return [
      [findHolder, isAbove ? 'before' : 'after', content],
      [() => (panel.isConnected ? panel : undefined), 'instead'],
    ];
  });
  if (kind === 'more') return [...readings, [closed.findControl, 'instead']];
  const title = titleOf(control, part, closed.label);
  return title ? [...readings, [closed.findControl, 'instead', title]] : readings;
}

/** A row with the same cells as the one that opened it is a row of the table. Any other holds details. */
function rowContent(row: Element, opener: Element | undefined, part: Part): Content {
  const cells = Array.from(row.children, part.write);
  const content = joinContents(cells);
  if (cells.length < 2 || cells.length !== opener?.children.length) return content;
  const children = cells.map(
    ({ blocks }, column): GridCell => ({
      type: 'gridCell',
      column,
      rowSpan: 1,
      colSpan: 1,
      header: false,
      children: blocks,
    }),
  );
  return {
    ...content,
    blocks: [{ type: 'grid', columns: cells.length, headerRows: 0, children: [{ type: 'gridRow', children }] }],
  };
}

/** As it reads when open, and on one line: an operation's method, path and summary are often three boxes. */
function titleOf(control: Element, part: Part, closedLabel: string): Content | undefined {
  const content = part.write(control);
  const { inlines, rest } = inlinesOf(content.blocks);
  if (rest.length > 0 || (content.blocks.length < 2 && textOf(control) === closedLabel)) return undefined;
  const isTitle = content.blocks.length > 1;
  return {
    ...content,
    blocks: inlines.length > 0 ? [paragraph(isTitle ? [{ type: 'strong', children: inlines }] : inlines)] : [],
  };
}

/** Going outwards from the control, the level at which most has appeared, and the elements there that hold it. */
function panelsAround(line: Element[], changed: Element[]): { level: number; panels: Element[] } {
  const redrawn = line.findLastIndex((outer) => changed.includes(outer));
  if (redrawn >= 0) return { level: redrawn, panels: [line[redrawn] as Element] };
  const levels = line.map((outer, level) => {
    const inside =
      level === 0 ? [] : changed.filter((part) => outer.contains(part) && !line[level - 1]?.contains(part));
    const panels = Array.from(outer.children).filter((child) => inside.some((part) => child.contains(part)));
    return { level, panels, size: inside.reduce((sum, part) => sum + textOf(part).length + 1, 0) };
  });
  return levels.reduce((best, each) => (each.size > best.size ? each : best));
}

function openSiblingOf(control: Element): Find {
  for (const outer of ancestorsOf(control).slice(1, 5)) {
    const open = Array.from(outer.querySelectorAll(`${control.localName}[aria-expanded="true"]`));
    const sibling = open.find((other) => other.classList[0] === control.classList[0]);
    if (sibling) return follow(sibling);
  }
  return () => undefined;
}
