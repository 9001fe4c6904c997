// Distances on the screen.
import type { Box } from '../snapshot/dom.ts';
import type { Point } from '../snapshot/shapes.ts';

export const centre = ({ left, right, top, bottom }: Box): Point => ({ x: (left + right) / 2, y: (top + bottom) / 2 });
export const width = ({ left, right }: Box): number => right - left;
export const height = ({ top, bottom }: Box): number => bottom - top;
export const area = (box: Box): number => width(box) * height(box);

/** Zero inside the box. */
export const distance = ({ x, y }: Point, { left, right, top, bottom }: Box): number =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

export const encloses = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left + 2 &&
  outer.right >= inner.right - 2 &&
  outer.top <= inner.top + 2 &&
  outer.bottom >= inner.bottom - 2;

/** The item with the lowest measure, if that is within the limit. */
export function least<T>(items: readonly T[], measure: (item: T) => number, limit = Number.MAX_VALUE): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value < lowest && value <= limit) [best, lowest] = [item, value];
  }
  return best;
}

/** From the box to the nearest point of the line. */
export function distanceToLine(course: Point[], box: Box): number {
  const { x, y } = centre(box);
  let nearest = Infinity;
  for (let at = 1; at < course.length; at++) {
    const [from, to] = [course[at - 1] as Point, course[at] as Point];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
    const point = { x: from.x + share * dx, y: from.y + share * dy };
    // Of two lines that touch the box, the one through its middle is nearer.
    nearest = Math.min(nearest, distance(point, box) + Math.hypot(point.x - x, point.y - y) / 100);
  }
  return nearest;
}
