// Sorts what a page paints into rules, dots, and the areas that text may stand on.
import { boxOf, type Matrix } from './matrix.ts';
import type { Box } from './page.ts';

/** The steps of a path in pdf.js, and how many numbers follow each. */
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const OPERANDS = [2, 2, 6, 4, 0];
const THICKEST_RULE = 2.5;
const LARGEST_DOT = 8;
/** More are a chart or a map. The limit keeps the search for tables quick. */
const MOST_SHAPES = 4000;

export class Shapes {
  readonly rules: Box[] = [];
  readonly dots: Box[] = [];
  readonly backdrops: Box[] = [];
  readonly pictures: Box[] = [];
  curves = 0;

  path(steps: ArrayLike<number>, matrix: Matrix, paint: { fills: boolean; strokes: boolean }): void {
    let points: number[] = [];
    let edges: number[][] = [];
    const finish = () => {
      if (points.length > 2) this.subpath(points, edges, matrix, paint);
      [points, edges] = [[], []];
    };
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as number;
      index += OPERANDS[step] ?? 0;
      const to = step === CLOSE ? points.slice(0, 2) : [steps[index - 1] as number, steps[index] as number];
      if (step === MOVE) finish();
      else if (step === LINE || step === CLOSE) edges.push([...points.slice(-2), ...to]);
      else this.curves++;
      points.push(...to);
    }
    finish();
  }

  private subpath(points: number[], edges: number[][], matrix: Matrix, paint: { fills: boolean; strokes: boolean }) {
    const bounds = [Infinity, Infinity, -Infinity, -Infinity];
    points.forEach((value, index) => {
      bounds[index % 2] = Math.min(bounds[index % 2] as number, value);
      bounds[2 + (index % 2)] = Math.max(bounds[2 + (index % 2)] as number, value);
    });
    const box = boxOf(matrix, bounds);
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const add = (list: Box[], shape: Box) => list.length < MOST_SHAPES && list.push(shape);
    if (width > 1.5 && width <= LARGEST_DOT && Math.abs(width - height) < width / 5) add(this.dots, box);
    else if (isRule(box)) add(this.rules, box);
    else {
      if (paint.fills) add(this.backdrops, box);
      if (!paint.strokes) return;
      for (const edge of edges.map((each) => boxOf(matrix, each))) if (isRule(edge)) add(this.rules, edge);
    }
  }

  /** Whether pale text here may be seen. */
  isOnBackdrop(covers: (box: Box) => boolean): boolean {
    return this.backdrops.length >= MOST_SHAPES || this.backdrops.some(covers) || this.pictures.some(covers);
  }
}

function isRule({ left, right, top, bottom }: Box): boolean {
  const sides = [right - left, bottom - top];
  return Math.min(...sides) <= THICKEST_RULE && Math.max(...sides) > THICKEST_RULE;
}
