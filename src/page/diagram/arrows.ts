// Lines, and the heads at their ends.
import type { Point, Shape } from '../snapshot/shapes.ts';
import { distance, height, least, width } from './plane.ts';

export interface End {
  point: Point;
  /** The names of its arrowhead, which may be blank; undefined if it has none. */
  head: string | undefined;
}

export interface Arrow {
  shape: Shape;
  course: Point[];
  ends: [End, End];
}

/** A head is a marker, or a small shape that is painted just after its line. The other shapes come back too. */
export function arrowsOf(shapes: Shape[], unit: number): { arrows: Arrow[]; rest: Shape[] } {
  const arrows: Arrow[] = [];
  const rest: Shape[] = [];
  let last: Arrow | undefined;
  for (const shape of shapes) {
    const size = Math.max(width(shape.box), height(shape.box));
    const isNamed = /marker|arrowhead/.test(shape.className);
    const end =
      last &&
      (isNamed || (size < 1.2 * unit && !shape.course)) &&
      least(last.ends, ({ point }) => distance(point, shape.box), isNamed ? 2 * unit : unit / 2);
    if (end) end.head = `${end.head ?? ''} ${shape.className}`;
    else if (shape.course) {
      const { course, markers } = shape;
      const endAt = (at: 0 | 1): End => ({ point: course.at(-at) as Point, head: markers[at] || undefined });
      last = { shape, course, ends: [endAt(0), endAt(1)] };
      arrows.push(last);
    } else {
      last = undefined;
      rest.push(shape);
    }
  }
  return { arrows, rest };
}
