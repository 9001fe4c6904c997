import type { RootContent } from 'mdast';
import { NEXT, pour } from '../split/pour.ts';
import { type Draft, hasText, type Part } from './draft.ts';
import { postsOf } from './posts.ts';

export interface Packing {
  maxTokens: number;
  /** The deepest heading that must start a chunk. */
  level: number | undefined;
  /** Tokens of the chunk as written. */
  measure(draft: Draft): number;
  /** The end of a chunk's blocks, to repeat in the next chunk of the same section. */
  carry(blocks: RootContent[]): RootContent[];
}

/** A chunk below both of these says too little to be found. */
const TINY_TOKENS = 64;
const TINY_SHARE = 1 / 4;
/** Headings in a row that may wait for some text to follow them. */
const WAITING_HEADINGS = 32;

/** Gives each section its own chunks, but merges tiny ones with their neighbours. */
export function pack(parts: Part[], { maxTokens, level, measure, carry }: Packing): Draft[] {
  const drafts: Draft[] = [];
  let current: Draft = [];
  const fits = (draft: Draft) => measure(draft) <= maxTokens;
  const isTiny = (draft: Draft) => !hasText(draft) || measure(draft) < Math.min(TINY_TOKENS, maxTokens * TINY_SHARE);

  function joinPrevious(): boolean {
    const joined = [...(drafts.at(-1) ?? []), ...current];
    if (drafts.length === 0 || !fits(joined)) return false;
    drafts[drafts.length - 1] = joined;
    current = [];
    return true;
  }

  function close(): void {
    // A section's later pieces are apart because they did not fit, and may repeat an overlap.
    const continues = current[0]?.path === drafts.at(-1)?.at(-1)?.path;
    const mayJoin = !continues && (level === undefined || !hasText(current));
    if (current.length === 0 || (mayJoin && isTiny(current) && joinPrevious())) return;
    drafts.push(current);
    current = [];
  }

  function waitsFor(next: Part): boolean {
    if (level !== undefined && hasText(current)) {
      const opened = next.path.slice(next.path.length - next.opens);
      return opened.every(({ heading }) => heading.depth > level) && fits([...current, next]);
    }
    const [first] = current;
    if (!first || first.path === drafts.at(-1)?.at(-1)?.path) return false;
    if (!isTiny(current) || current.length >= WAITING_HEADINGS) return false;
    // The last of its siblings belongs with them, not with the next topic.
    if (next.path.length - next.opens < first.path.length - 1 && joinPrevious()) return false;
    return fits([...current, next]) || (hasText([next]) && (!hasText(current) || !fits([next])));
  }

  function split(part: Part): void {
    let { opens } = part;
    let carried: RootContent[] = [];
    let held: RootContent[] = [];
    const holding = (...blocks: RootContent[][]): Part => ({ path: part.path, opens, blocks: blocks.flat() });
    const fitsHere = (piece: RootContent[]) => fits([...current, holding(carried, held, piece)]);
    function next(): void {
      if (held.length > 0) {
        current.push(holding(carried, held));
        opens = 0;
      }
      close();
      carried = carry(held);
      held = [];
    }

    for (const { head, blocks } of postsOf(part.blocks, (block) => fits([holding([block])]))) {
      if (head.length > 0 && !fitsHere([...head, ...blocks])) {
        if (held.length > 0) next();
        carried = [];
      }
      // Every piece of a post says whose it is, if its head leaves room.
      const repeated = head.length > 0 && blocks.length > 0 && measure([holding(head)]) <= maxTokens / 2 ? head : [];
      const headed = (piece: RootContent[]) =>
        held.includes(repeated[0] as RootContent) ? piece : [...repeated, ...piece];
      const pieces = pour(repeated.length > 0 ? blocks : [...head, ...blocks], {
        fits: (piece) => fitsHere(headed(piece)),
        fitsAlone: (piece) => fits([holding(repeated, piece)]),
      });
      for (const piece of pieces) {
        if (piece !== NEXT) held = [...held, ...headed(piece)];
        else {
          next();
          if (head.length > 0) carried = [];
        }
      }
    }
    if (held.length > 0) current.push(holding(carried, held));
  }

  for (const part of parts) {
    if (!waitsFor(part)) close();
    if (!hasText([part]) || fits([...current, part])) current.push(part);
    else split(part);
  }
  close();
  return drafts;
}
