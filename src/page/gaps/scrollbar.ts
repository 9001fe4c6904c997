// Scroll bars that a widget draws for itself, the only sign that a terminal holds more than its screen.

export const WIDEST_BAR_PX = 24;
const SHORTEST_BAR_PX = 80;

export interface Thumb {
  /** From the top of its bar. */
  offset: number;
  height: number;
  barHeight: number;
}

/** Undefined unless the element is drawn as the thumb of an upright bar. */
export function thumbOf(element: Element): Thumb | undefined {
  const own = element.getBoundingClientRect();
  if (own.width === 0 || own.width > WIDEST_BAR_PX || own.height < 8) return undefined;
  const bar = element.parentElement?.getBoundingClientRect();
  if (!bar || bar.width > WIDEST_BAR_PX || bar.height < Math.max(SHORTEST_BAR_PX, own.height + 2)) return undefined;
  return { offset: own.top - bar.top, height: own.height, barHeight: bar.height };
}
