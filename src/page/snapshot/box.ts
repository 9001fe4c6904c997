// Rectangles in the coordinates of the window.
import { type Box, unshadowed } from './dom.ts';
import { isText, type PageNode } from './nodes.ts';

export type Axis = readonly [start: 'left' | 'top', end: 'right' | 'bottom'];
export const ACROSS: Axis = ['left', 'right'];
export const DOWN: Axis = ['top', 'bottom'];

/** Nothing can be read through a slit as narrow as this, in pixels. */
export const SLIT = 3;

let range: Range | undefined;

/** For a text, the box around its letters. */
export function rectOf(node: PageNode): DOMRect {
  if (!isText(node)) return (node.tag === 'form' ? unshadowed(node.dom) : node.dom).getBoundingClientRect();
  range ??= new Range();
  range.selectNodeContents(node.dom);
  return range.getBoundingClientRect();
}

export const extent = (box: Box, axis: Axis): number => box[axis[1]] - box[axis[0]];

/** Negative by the gap, where the two are apart. */
export const overlap = (a: Box, b: Box, axis: Axis): number =>
  Math.min(a[axis[1]], b[axis[1]]) - Math.max(a[axis[0]], b[axis[0]]);

export const meets = (a: Box, b: Box): boolean => overlap(a, b, ACROSS) > 0 && overlap(a, b, DOWN) > 0;

export const isSlit = (box: Box): boolean => extent(box, ACROSS) <= SLIT || extent(box, DOWN) <= SLIT;

/** Letters overhang their line a little, so a tenth may stick out. */
export const liesWithin = (inner: Box, outer: Box): boolean =>
  [ACROSS, DOWN].every((axis) => overlap(inner, outer, axis) >= 0.9 * extent(inner, axis));
