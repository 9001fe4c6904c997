import type { Nodes } from 'mdast';
import type { Draft } from './draft.ts';

/** The first and last page of a chunk's text, where its reader knows pages. */
export function pagesOf(draft: Draft): [first: number, last: number] | undefined {
  const nodes = draft.flatMap<Nodes>(({ path, blocks }) =>
    blocks.length > 0 ? blocks : path.slice(-1).map(({ heading }) => heading),
  );
  const pages = nodes.flatMap(pagesIn).sort((a, b) => a - b);
  return pages[0] === undefined ? undefined : [pages[0], pages.at(-1) ?? pages[0]];
}

/** A piece of a list or table lies on the pages of its own items or rows, not on those of the whole. */
function pagesIn(node: Nodes): number[] {
  const parts = node.type === 'grid' ? node.children.slice(node.headerRows) : node.type === 'list' ? node.children : [];
  const own = parts.flatMap(({ data }) => data?.pages ?? []);
  return own.length > 0 ? own : (node.data?.pages ?? []);
}
