import { ReadError } from '../report.ts';

/** The pages that a range such as `1-5,9,20-` names, in order. What lies past the end is passed over. */
export function pagesIn(range: string | undefined, count: number): number[] {
  const all = Array.from({ length: count }, (_, index) => index + 1);
  if (!range?.trim()) return all;
  const parts = range
    .normalize('NFKC')
    .replace(/\s*[-–—~]\s*/g, '-')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  const spans = parts.map((part) => {
    const [, from, dash, to] = /^(\d*)(-?)(\d*)$/.exec(part) ?? [];
    const [first, last] = [Number(from || 1), Number(dash ? to || Infinity : from)];
    if (!(from || to) || first < 1 || last < first) throw new ReadError('bad-range', range);
    return { first, last };
  });
  const pages = all.filter((page) => spans.some(({ first, last }) => page >= first && page <= last));
  if (pages.length === 0) throw new ReadError('past-end', String(count));
  return pages;
}

/** The reverse of `pagesIn`. */
export function rangeOf(pages: number[]): string {
  return pages
    .map((page, index) => {
      if (pages[index - 1] !== page - 1) return `${index > 0 ? ', ' : ''}${page}`;
      return pages[index + 1] === page + 1 ? '' : `-${page}`;
    })
    .join('');
}
