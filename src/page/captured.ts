// What `capture` hands to `convert`.
import type { Block } from '../document/tree.ts';
import type { Omission } from './ledger.ts';
import type { Warning } from './warnings.ts';

/** Plain data, so that it outlives its elements and can come from another frame. */
export interface Content {
  blocks: Block[];
  /** Of the gaps that are noted in the blocks. */
  warnings: Warning[];
  removed: { reason: Omission['reason']; text: string }[];
}

export type Position = 'before' | 'instead' | 'after';
export type CapturedPart = Partial<Record<Position, Content>>;

/** It holds while its elements stay in the page. */
export interface Captured {
  parts: Map<Element, CapturedPart>;
  /** The elements whose gaps were closed, or are noted in a part. */
  closed: Set<Element>;
}

export const nothingCaptured = (): Captured => ({ parts: new Map(), closed: new Set() });

export const contentOf = (blocks: Block[]): Content => ({ blocks, warnings: [], removed: [] });

export const joinContents = (contents: Content[]): Content => ({
  blocks: contents.flatMap(({ blocks }) => blocks),
  warnings: contents.flatMap(({ warnings }) => warnings),
  removed: contents.flatMap(({ removed }) => removed),
});

/** Adds to whatever is in that position already. */
export function place({ parts }: Captured, element: Element, position: Position, content = contentOf([])): void {
  const part = parts.get(element) ?? {};
  const earlier = part[position];
  parts.set(element, { ...part, [position]: earlier ? joinContents([earlier, content]) : content });
}
