// Tabs whose panels are drawn when chosen: each is chosen in turn, and then the user's again.

import { paragraph, text } from '../document/build.ts';
import { type Content, contentOf, joinContents, place } from '../page/captured.ts';
import { labelOf } from '../page/gaps/folds/controls.ts';
import { CHOSEN_CLASS } from '../page/gaps/folds/tab-bars.ts';
import { tabsIn } from '../page/gaps/folds/tabs.ts';
import type { FoldGap } from '../page/gaps/gap.ts';
import { noted } from '../page/gaps/notes.ts';
import type { Page } from '../page/snapshot/nodes.ts';
import { warning } from '../page/warnings.ts';
import { ancestorsOf, follow, isShown, textOf } from './dom.ts';
import { dismiss, pressAndWatch } from './press.ts';
import { closing, readPart } from './read.ts';
import type { Task } from './task.ts';

const CONTROL = 'a, button, select, [role="tab"]';

function isSelected(tab: Element | undefined): boolean {
  if (!tab) return false;
  if (tab.hasAttribute('aria-selected')) return tab.getAttribute('aria-selected') === 'true';
  const wrappers = ancestorsOf(tab).slice(0, 4);
  return wrappers.some(
    (outer) => CHOSEN_CLASS.test(outer.getAttribute('class') ?? '') && textOf(outer) === textOf(tab),
  );
}

export async function collectTabs({ element }: FoldGap, page: Page, task: Task): Promise<void> {
  const { run, captured } = task;
  const findList = follow(element.dom);
  const tabs = tabsIn(page, element).map((tab) => ({
    find: follow(tab.dom),
    label: labelOf(page, tab),
    isHome: isSelected(tab.dom),
  }));
  const home = tabs.find(({ isHome }) => isHome);
  const contents = new Map<object, Content>();
  /** The elements that have shown a panel. */
  const holders: (() => Element | undefined)[] = [];
  let hasLeft = false;

  async function choose(find: () => Element | undefined): Promise<Element[]> {
    const tab = find();
    // A tab may go on saying that it is selected after another has been pressed.
    if (!tab || (isSelected(tab) && !hasLeft)) return [];
    hasLeft = true;
    const before = textOf(panelsOf(findList(), tabs.map(({ find }) => find()).find(isSelected), [])[0] ?? tab);
    const isDrawn = () =>
      isSelected(find()) &&
      panelsOf(findList(), find(), []).some(
        (panel) => textOf(panel) !== '' && (textOf(panel) !== before || panel.id !== ''),
      );
    const { changed, overlay } = await pressAndWatch(tab, run, isDrawn);
    if (overlay) dismiss(overlay);
    return changed;
  }

  async function readShown(tab: (typeof tabs)[number], changed: Element[]): Promise<void> {
    const panels = isSelected(tab.find()) ? panelsOf(findList(), tab.find(), changed) : [];
    const read: Content[] = [];
    for (const panel of panels) read.push((await task.readWhole(panel)).write(panel));
    if (panels.length > 0 && (!run.isOver || read.some(({ blocks }) => blocks.length > 0)))
      contents.set(tab, joinContents(read));
    holders.push(...panels.map(follow));
  }

  let changed: Element[] = [];
  try {
    for (const [done, tab] of tabs.entries()) {
      if (tab === home || run.isOver) continue;
      run.report({ unit: 'sections', done, total: tabs.length });
      await readShown(tab, await choose(tab.find));
      // If the first does nothing, neither will the rest.
      if (contents.size === 0) break;
    }
  } finally {
    if (home) changed = await choose(home.find);
  }
  const list = findList();
  if (!home || !list || contents.size === 0) return;
  await readShown(home, changed);
  if (!contents.has(home)) return;

  const sections = tabs.map((tab) => {
    const title = contentOf([paragraph([{ type: 'strong', children: [text(tab.label)] }])]);
    return joinContents([title, contents.get(tab) ?? noted([warning('folded-content', '')], task.isChinese)]);
  });
  captured.closed.add(list);
  place(
    captured,
    list,
    'instead',
    joinContents([
      ...captionsIn(
        list,
        tabs.map(({ find }) => find()),
        task,
      ),
      ...sections,
    ]),
  );
  for (const holder of holders.flatMap((find) => find() ?? []))
    if (!holder.contains(list) && isPanelOf(list, holder, home.find())) place(captured, holder, 'instead');
}

/** What else the row of tabs says, such as the type of what they show. */
function captionsIn(list: Element, tabs: (Element | undefined)[], task: Task): Content[] {
  const isCaption = (child: Element) =>
    textOf(child) !== '' &&
    !child.matches(CONTROL) &&
    !child.querySelector(CONTROL) &&
    !tabs.some((tab) => tab && child.contains(tab));
  return Array.from(list.children)
    .filter(isCaption)
    .map((child) => readPart(child, task, closing()).write(child));
}

/** A follower may have found some other element in the place of a panel that has gone. */
const isPanelOf = (list: Element, element: Element, tab: Element | undefined): boolean =>
  !isShown(element) || element.matches('[role="tabpanel"]') || panelsOf(list, tab, [element]).includes(element);

/** By ARIA, or else by what changed beside the row of tabs. */
function panelsOf(list: Element | undefined, tab: Element | undefined, changed: Element[]): Element[] {
  if (!list || !tab) return [];
  const stated = (tab.getRootNode() as Document).getElementById(tab.getAttribute('aria-controls') ?? '');
  if (stated && isShown(stated)) return [stated];
  const line = ancestorsOf(list).slice(0, 6);
  for (const [level, outer] of line.entries()) {
    const beside = Array.from(level > 0 ? outer.children : []).filter(
      (child) => child !== line[level - 1] && isShown(child),
    );
    const marked = beside.flatMap((child) =>
      child.matches('[role="tabpanel"]') ? child : Array.from(child.querySelectorAll('[role="tabpanel"]')),
    );
    const shown = marked.find(
      (panel) =>
        isShown(panel) &&
        panel.getBoundingClientRect().height > 0 &&
        Boolean(list.compareDocumentPosition(panel) & Node.DOCUMENT_POSITION_FOLLOWING),
    );
    const redrawn = beside.filter((child) => changed.some((part) => child.contains(part)));
    if (redrawn.length > 0 && !redrawn.some((child) => shown && child.contains(shown))) return redrawn;
    if (shown) return [shown];
  }
  return [];
}
