import type { Box } from './page.ts';

export type Matrix = [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** Applies `inner` first. */
export function multiply([a, b, c, d, e, f]: Matrix, inner: ArrayLike<number>): Matrix {
  const m = inner as Matrix;
  return [
    a * m[0] + c * m[1],
    b * m[0] + d * m[1],
    a * m[2] + c * m[3],
    b * m[2] + d * m[3],
    a * m[4] + c * m[5] + e,
    b * m[4] + d * m[5] + f,
  ];
}

/** The box around a transformed rectangle, given by two corners. */
export function boxOf([a, b, c, d, e, f]: Matrix, corners: ArrayLike<number>): Box {
  const [x0, y0, x1, y1] = Array.from(corners) as Matrix;
  return {
    left: Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1) + e,
    right: Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1) + e,
    top: Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1) + f,
    bottom: Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1) + f,
  };
}
