import type { Nodes, RootContent } from 'mdast';
import { divide } from '../split/divide.ts';
import { longestFit } from '../split/longest-fit.ts';

const PROSE = new Set(['paragraph', 'list', 'blockquote']);

/** The longest end of the blocks that fits: whole blocks, then sentences or items. Tables and code are not repeated. */
export function tail(blocks: RootContent[], fits: (blocks: RootContent[]) => boolean): RootContent[] {
  const prose = blocks.slice(blocks.findLastIndex(({ type }) => !PROSE.has(type)) + 1);
  const start = prose.length - longestFit(prose.length, (size) => fits(prose.slice(-size)));
  const whole = prose.slice(start);
  const before = prose[start - 1];
  const end = before && endOf(before, (piece) => fits([piece as RootContent, ...whole]), whole.length === 0);
  return end ? [end as RootContent, ...whole] : whole;
}

/** With `finer`, a last sentence that is too long gives its last words. */
function endOf(node: Nodes, fits: (piece: Nodes) => boolean, finer: boolean): Nodes | undefined {
  const division = divide(node);
  if (!division || division.length < 2) return undefined;
  const last = (size: number) => division.slice(division.length - size, division.length);
  const size = longestFit(division.length, (tried) => fits(last(tried)));
  if (size > 0) return last(size);
  return finer ? endOf(last(1), fits, finer) : undefined;
}
