// Lists what a post shows, piece by piece.
import { isAtom, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { squash } from '../snapshot/query.ts';
import { shapeOf } from './boxes.ts';
import type { Post } from './post.ts';

/** A text, a picture, a player, or a whole listing, table or formula. */
export interface Leaf {
  node: PageNode;
  text: string;
  /** The link or button around it. */
  control: PageElement | undefined;
  signature: PageElement | undefined;
  /** It is in the line that opens a post with the name and the first words of the one that it answers. */
  preview: boolean;
  /** Another post has the same words in the same place, numbers aside. */
  isRepeated: boolean;
  /** Most posts have. */
  isStock: boolean;
}

export interface Parted {
  beside: Leaf[];
  within: Leaf[];
}

/** A post, with its leaves beside and within its body. */
export interface Reading extends Parted {
  post: Post;
}

const MEDIA = /^(?:img|video|audio|iframe)$/;
const PREVIEW_CLASS = /replied|replying|reply[-_]?(?:to|preview|context)/i;
const LONGEST_PREVIEW = 300;
const SIGNATURE_CLASS = /signature|(?:^|[\s_-])sig(?:n|line)?(?:[\s_-]|$)/i;

/** `isForeign` tells the elements of other posts, which may lie inside this one. */
export function leavesOf({ nodes }: Page, root: PageElement, isForeign?: (element: PageElement) => boolean): Leaf[] {
  const leaves: Leaf[] = [];
  let control: PageElement | undefined;
  let signature: PageElement | undefined;
  let previewEnd = 0;
  for (let index = root.index; index < root.end; index++) {
    const node = nodes[index] as PageNode;
    if (control && index >= control.end) control = undefined;
    if (signature && index >= signature.end) signature = undefined;
    if (node.hidden || (!isText(node) && node !== root && isForeign?.(node))) index = node.end - 1;
    else if (isText(node) ? node.size > 0 : MEDIA.test(node.tag) || isAtom(node)) {
      leaves.push({
        node,
        text: squash(node.text ?? ''),
        control,
        signature,
        preview: index < previewEnd,
        isRepeated: false,
        isStock: false,
      });
      index = node.end - 1;
    } else if (!isText(node)) {
      if (node.tag === 'a' || node.tag === 'button' || node.role === 'button') control ??= node;
      const opensPost = node.size < root.size && node.size <= LONGEST_PREVIEW && leaves.every(({ text }) => !text);
      if (opensPost && PREVIEW_CLASS.test(node.className)) previewEnd = Math.max(previewEnd, node.end);
      // A class such as `has-signature` may be on the whole post.
      if (node.size < root.size && SIGNATURE_CLASS.test(node.className)) signature ??= node;
    }
  }
  return leaves;
}

/** Sets `isRepeated` and `isStock`, given each post's leaves. */
export function markRepeats(posts: Leaf[][]): void {
  const users = new Map<string, Set<Leaf[]>>();
  const keyed = posts.flatMap((post) =>
    post.flatMap((leaf) => {
      const key = shapeOf(leaf.node.parent as PageElement) + leaf.text.replace(/\d[\d,.]*/g, '0');
      users.set(key, (users.get(key) ?? new Set()).add(post));
      return leaf.text ? { leaf, key } : [];
    }),
  );
  for (const { leaf, key } of keyed) {
    const count = users.get(key)?.size ?? 0;
    leaf.isRepeated = count > 1;
    leaf.isStock = count > 1 && 2 * count > posts.length;
  }
}

export function partLeaves(leaves: Leaf[], body: PageNode[]): Parted {
  const [start, end] = [(body[0] as PageNode).index, (body.at(-1) as PageNode).end];
  const isWithin = ({ node }: Leaf) => start <= node.index && node.index < end;
  return { beside: leaves.filter((leaf) => !isWithin(leaf)), within: leaves.filter(isWithin) };
}
