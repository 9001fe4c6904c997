/**
 * The largest size from 1 to `limit` that fits, or 0. It doubles before it halves, so the cost follows the answer
 * and not the limit. Any answer but 0 was tried, so it fits even where a longer text has fewer tokens.
 */
export function longestFit(limit: number, fits: (size: number) => boolean): number {
  let good = 0;
  let bad = limit + 1;
  while (bad - good > 1) {
    const size = bad > limit ? Math.min(limit, good * 2 + 1) : (good + bad) >> 1;
    if (fits(size)) good = size;
    else bad = size;
  }
  return good;
}
