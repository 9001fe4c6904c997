// Clips and masks that leave nothing of an element.
import { SLIT } from './box.ts';
import { coloursIn, FAINTEST } from './colour.ts';

const LENGTH = /calc\([^)]*\)|-?[\d.]+(?:e[-+]?\d+)?[a-z%]*/g;

/** In pixels; a computed length has only pixels and a percentage. */
function resolve(length: string | undefined, whole: number): number {
  const terms = length?.replace(/([-+]) /g, '$1').match(/[-+]?[\d.]+(?:e[-+]?\d+)?%?/g) ?? [];
  return terms.reduce((sum, term) => sum + Number.parseFloat(term) * (term.endsWith('%') ? whole / 100 : 1), 0);
}

const spread = (values: number[]): number =>
  values.reduce((a, b) => Math.max(a, b), -Infinity) - values.reduce((a, b) => Math.min(a, b), Infinity);

/** For a `clip-path` on a box of this size. */
export function isEmptyShape(value: string, width: number, height: number): boolean {
  const [, shape, settings = ''] = /^(\w+)\((.*)\)/.exec(value) ?? [];
  const lengths = settings.split(/\b(?:round|at)\b/)[0]?.match(LENGTH) ?? [];
  if (shape === 'inset') {
    const [top, right = top, bottom = top, left = right] = lengths;
    const across = width - resolve(left, width) - resolve(right, width);
    return Math.min(across, height - resolve(top, height) - resolve(bottom, height)) <= SLIT;
  }
  if (shape === 'circle' || shape === 'ellipse') return lengths.some((radius) => 2 * resolve(radius, width) <= SLIT);
  // Only a path of straight lines between absolute points is a polygon.
  if (shape !== 'polygon' && !(shape === 'path' && /^"[\sMLZ\d.,-]*"$/.test(settings))) return false;
  const side = (axis: number, whole: number) =>
    spread(lengths.filter((_, at) => at % 2 === axis).map((length) => resolve(length, whole)));
  return Math.min(side(0, width), side(1, height)) <= SLIT;
}

/** For `clip`, which only an element out of the flow has. */
export function isEmptyRect(value: string): boolean {
  const [top, right, bottom, left] = (/^rect\((.*)\)/.exec(value)?.[1] ?? '').split(/[\s,]+/).map(Number.parseFloat);
  return (right as number) - (left || 0) <= SLIT || (bottom as number) - (top || 0) <= SLIT;
}

export const isEmptyMask = (image: string, size: string): boolean =>
  /(?:^| )0(?:px|%)?(?: |$)/.test(size) ||
  (image.includes('gradient(') &&
    !image.includes('url(') &&
    coloursIn(image).every(([, , , alpha]) => alpha < FAINTEST));
