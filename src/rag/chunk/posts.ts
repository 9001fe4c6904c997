import type { RootContent } from 'mdast';
import type { Block } from '../../document/tree.ts';

export interface Post {
  /** The line that names its author; empty for text that is no post, and for a reply that stays in one piece. */
  head: RootContent[];
  blocks: RootContent[];
}

/** Divides a section's blocks before each post of a thread. */
export function postsOf(blocks: RootContent[], fitsAlone: (block: RootContent) => boolean): Post[] {
  const posts: Post[] = [];
  for (const block of blocks) {
    const isPost = block.data?.post;
    if (isPost && (block.type === 'paragraph' || !fitsAlone(block))) posts.push(parted(block));
    else if (isPost || posts.length === 0) posts.push({ head: [], blocks: [block] });
    else posts.at(-1)?.blocks.push(block);
  }
  return posts;
}

/** A reply has its head inside as many quotations as it is deep. */
function parted(block: RootContent): Post {
  if (block.type === 'paragraph') return { head: [block], blocks: [] };
  const [first, ...rest] = block.type === 'blockquote' ? block.children : [];
  if (block.type !== 'blockquote' || !first) return { head: [], blocks: [block] };
  const quoted = (children: RootContent[]) =>
    children.length > 0 ? [{ ...block, children: children as Block[] }] : [];
  const { head, blocks } = parted(first);
  return { head: quoted(head), blocks: quoted([...blocks, ...rest]) };
}
