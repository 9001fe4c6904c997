import type { Heading } from 'mdast';

/** Puts each heading one level below the heading it belongs to. Under a title the body starts at level 2. */
export function closeLevelGaps(headings: Heading[], hasTitle: boolean): void {
  const top = hasTitle ? 2 : headings.reduce((least, { depth }) => Math.min(least, depth), 6);
  const above: number[] = [];
  for (const heading of headings) {
    while ((above.at(-1) ?? 0) >= heading.depth) above.pop();
    above.push(heading.depth);
    heading.depth = Math.min(6, top + above.length - 1) as Heading['depth'];
  }
}
