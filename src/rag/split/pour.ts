import type { Nodes, Root, RootContent } from 'mdast';
import { type Division, divide, divideChildren } from './divide.ts';
import { longestFit } from './longest-fit.ts';

/** The container being filled. It is asked again after every piece, so its answers follow its contents. */
export interface Room<Piece> {
  /** Beside what the container holds now. */
  fits(piece: Piece): boolean;
  /** In an empty container, where `fits` must give the same answer. */
  fitsAlone(piece: Piece): boolean;
}

/** Asks for the next container. Twice in a row, it asks for one with nothing carried over. */
export const NEXT = Symbol('next');

type Pieces<Piece> = Generator<Piece | typeof NEXT, void>;

/**
 * Yields the blocks in order, in pieces that fill one container after another. A node is cut only if it does not fit
 * in an empty container; one that also cannot be cut gets a container to itself.
 */
export function* pour(blocks: RootContent[], room: Room<RootContent[]>): Pieces<RootContent[]> {
  const root: Root = { type: 'root', children: blocks };
  const blocksOf = (piece: Nodes) => (piece as Root).children;
  for (const piece of fill(root, divideChildren(root), through(room, blocksOf))) {
    yield piece === NEXT ? NEXT : blocksOf(piece);
  }
}

function* cut(node: Nodes, room: Room<Nodes>): Pieces<Nodes> {
  const division = divide(node);
  if (division && division.length > 1) return yield* fill(node, division, room);

  const child = division && 'children' in node && node.children.length === 1 ? node.children[0] : undefined;
  const wrap = (piece: Nodes) => ({ ...node, children: [piece] }) as Nodes;
  // Cutting a link's text is no use when its URL alone fills the container.
  if (child && (node.type !== 'link' || room.fitsAlone(wrap({ type: 'text', value: 'word' })))) {
    for (const piece of cut(child, through(room, wrap))) yield piece === NEXT ? NEXT : wrap(piece);
  } else yield* [NEXT, NEXT, node, NEXT] as const;
}

function* fill(node: Nodes, { length, slice }: Division, room: Room<Nodes>): Pieces<Nodes> {
  let from = 0;
  while (from < length) {
    const size = longestFit(length - from, (tried) => room.fits(slice(from, from + tried)));
    if (size > 0) {
      yield slice(from, from + size);
      from += size;
      // The rest of a paragraph, list or table would read as a second one.
      if (from < length && node.type !== 'root') yield NEXT;
    } else if (room.fitsAlone(slice(from, from + 1))) yield NEXT;
    else yield* cut(slice(from, ++from), room);
  }
}

function through<Outer>(room: Room<Outer>, wrap: (piece: Nodes) => Outer): Room<Nodes> {
  return { fits: (piece) => room.fits(wrap(piece)), fitsAlone: (piece) => room.fitsAlone(wrap(piece)) };
}
