// The panel cannot hold elements, so it holds numbered marks for the parts that the user chose.
import { nameOf, selectorOf } from './selector.ts';

export interface Mark {
  key: number;
  /** A few words that name the part. */
  label: string;
}

/** Earlier drops that a restored part undoes: marks, and selectors of site rules. */
export interface Drops {
  keys: number[];
  selectors: string[];
}

const marks: { elements: Element[]; isExact: boolean }[] = [];

/** A mark is not exact if its elements hold more than the part, as a container does of a run of bare text. */
export function markElements(elements: Element[], isExact = true): Mark {
  return { key: marks.push({ elements, isExact }) - 1, label: elements[0] ? nameOf(elements[0]) : '' };
}

export function markedElements(key: number): Element[] {
  const mark = marks[key];
  return mark?.isExact ? mark.elements.filter(({ isConnected }) => isConnected) : [];
}

export function selectorsOf(key: number): { selectors: string[]; positional: boolean } {
  const elements = markedElements(key);
  const found = elements.map((element) => selectorOf(element, elements));
  return {
    selectors: [...new Set(found.map(({ selector }) => selector))],
    positional: found.some(({ positional }) => positional),
  };
}

function touches(element: Element, selector: string): boolean {
  try {
    return Boolean(element.closest(selector) ?? element.querySelector(selector));
  } catch {
    return false;
  }
}

export function dropsOver({ key, drops }: { key: number; drops: Drops }): Drops {
  const elements = marks[key]?.elements ?? [];
  const overlaps = (other: Element) => elements.some((own) => own.contains(other) || other.contains(own));
  return {
    keys: drops.keys.filter((dropped) => marks[dropped]?.elements.some(overlaps)),
    selectors: drops.selectors.filter((selector) => elements.some((element) => touches(element, selector))),
  };
}
