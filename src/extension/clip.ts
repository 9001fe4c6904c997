import type { Root } from 'mdast';
import type { Metadata } from '../document/tree.ts';
import type { Region } from '../page/ledger.ts';
import type { Warning } from '../page/warnings.ts';
import type { Removal as TextRemoval } from '../text/index.ts';

/** A region of a page, or a passage of a text file, that was left out. */
export interface Removal extends Omit<Region, 'reason' | 'description'> {
  reason: Region['reason'] | `text-${TextRemoval['reason']}`;
}

/** A converted page, selection or file. It never holds HTML. */
export interface Clip {
  markdown: string;
  metadata: Metadata;
  removed: Removal[];
  warnings: Warning[];
  /** The selection's structure could not be read. */
  textOnly?: boolean;
}

/** Chunks and the review panel need the Markdown's tree too. */
export interface TreeClip extends Clip {
  tree: Root;
}

export type CostedRemoval = Removal & { text: string };

export interface Review extends Omit<TreeClip, 'removed'> {
  removed: CostedRemoval[];
  doubtful: CostedRemoval[];
}

export const withoutTree = ({ markdown, metadata, removed, warnings }: Clip): Clip => ({
  markdown,
  metadata,
  removed,
  warnings,
});
