// The panel cannot hold elements, so it holds numbered marks for the parts that the user chose.
import type { Page } from '../../page/snapshot/nodes.ts';
import type { Locator } from '../storage/site-rules.ts';
import { locatorOf, relocate } from './locator.ts';
import { nameOf } from './selector.ts';

export interface Mark {
  key: number;
  /** A few words that name the part. */
  label: string;
}

interface Marked {
  members: { element: Element; locator: Locator }[];
  /** The text of the row or block that was chosen; a picked element has none. */
  text?: string;
  /** Its elements hold more than the part, as a container does of a run of bare text. */
  hasSurplus?: boolean;
}

const marks: Marked[] = [];

export function markElements(elements: Element[], about: Omit<Marked, 'members'> = {}): Mark {
  const members = elements.map((element) => ({ element, locator: locatorOf(element) }));
  return { key: marks.push({ members, ...about }) - 1, label: elements[0] ? nameOf(elements[0]) : '' };
}

/** A marked part as the page now has it. */
export function findMarked(page: Page, key: number) {
  const { members = [], ...about } = marks[key] ?? {};
  return { ...about, elements: members.flatMap(({ element, locator }) => relocate(page, locator, element) ?? []) };
}
