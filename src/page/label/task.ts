// Whether a list item is a task, and whether it is done.
import { attribute } from '../snapshot/dom.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { isTicked } from './marker.ts';

const STATE_ATTRIBUTES = [
  'aria-checked',
  'data-checked',
  'data-list',
  'data-task-state',
  'data-done',
  'data-completed',
];
const DONE = /(?:^|[\s_-])(?<!not.)(?:true|checked|done|completed?)(?:$|\s)/i;
const OPEN = /(?:^|[\s_-])(?:false|unchecked|todo|incomplete|undone|not.(?:done|checked))(?:$|\s)/i;
const TASKS = /(?<![a-z])(?:tasks?|to-?dos?|check-?list)(?![a-z])/i;

const isDone = ({ className }: PageElement, sign: string): boolean => DONE.test(className) || /[✓✔]/.test(sign);

/** A list of features has ticks too, but all alike; so a class counts where the list is named for tasks and some differ. */
export function holdsTasks(list: PageElement, items: PageElement[]): boolean {
  const names = `${list.className} ${items[0]?.className}`;
  if (!TASKS.test(names)) return items.some(({ className }) => /checked/.test(className));
  return (
    items.some(({ className }) => DONE.test(className) || OPEN.test(className)) || /task.?list|to-?do/i.test(names)
  );
}

export function taskState(item: PageElement, sign: string, isInTasks: boolean): boolean | null {
  const stated = (item.attributed && STATE_ATTRIBUTES.map((name) => attribute(item, name)).find(Boolean)) || '';
  if (DONE.test(stated) || OPEN.test(stated)) return DONE.test(stated);
  return isTicked(sign) ?? (isInTasks ? isDone(item, sign) : null);
}
