// What a conversation is made of.
import type { Page, PageElement, PageNode } from '../snapshot/nodes.ts';

/** What a node is to its post. `extra` is beside the body but may be the author's: a subject, an attachment, a poll. */
export const Part = { none: 0, chrome: 1, head: 2, extra: 3, body: 4 } as const;

export type Role = 'user' | 'assistant' | 'system' | 'tool' | 'right' | 'left';

export interface Post {
  /** Siblings, in order: old forums give a post several rows. Replies may lie inside them. */
  elements: PageElement[];
  /** As the page shows them; empty where it does not. */
  author: string;
  date: string;
  score: string;
  accepted: boolean;
  /** Whom its head says that it answers. */
  to: string;
  /** What stands for the author of a chat's turn that has no name. */
  role?: Role | undefined;
  /** 0 unless it answers another post. */
  depth: number;
  parent?: Post;
  /** The nodes that the author, date, score and mark were read from. */
  head: PageNode[];
  sources: Partial<Record<'author' | 'date' | 'score' | 'to', PageNode | undefined>>;
  body: PageNode[];
}

export interface Thread {
  kind: 'chat' | 'posts';
  /** The smallest element around the posts. */
  element: PageElement;
  /** In reading order, replies included. */
  posts: Post[];
}

export interface Threads {
  all: Thread[];
  /** A `Part` for each node, by its index. Empty on a page without threads. */
  parts: Uint8Array;
  /** By each of their elements. */
  posts: Map<PageElement, Post>;
  /** The lists and rows that only arrange posts. */
  frames: Set<PageElement>;
}

/** Only one element was read, such as a window on a longer list. */
export const isPartOfPage = ({ root }: Page): boolean => root.children[0]?.dom === root.dom;

export const rootOf = ({ elements }: Post): PageElement => elements[0] as PageElement;

/** A `Part` for each block: the greatest of its content's, since a name often shares its line with buttons. */
export function blockParts({ nodes }: Page, { parts }: Threads, blocks: number): Uint8Array {
  const found = new Uint8Array(blocks);
  parts.forEach((part, index) => {
    const { block, size, tag } = nodes[index] as PageNode;
    if (block >= 0 && (size > 0 || tag === 'img') && part > (found[block] as number)) found[block] = part;
  });
  return found;
}
