import type { Root } from 'mdast';
import type { Metadata } from '../document/tree.ts';
import type { Region } from '../page/ledger.ts';
import type { Warning } from '../page/warnings.ts';
import type { FileWarning } from '../readers/report.ts';
import type { Removal as TextRemoval } from '../text/index.ts';

/** A region of a page, or a passage of a text file, that was left out. */
export interface Removal extends Omit<Region, 'reason' | 'description'> {
  reason: Region['reason'] | `text-${TextRemoval['reason']}`;
}

/** One of the engine's warnings, or one that only the extension can give. */
export interface ClipWarning extends Pick<Warning, 'values'> {
  code: Warning['code'] | FileWarning['code'] | 'encoding' | 'loading' | 'text-only' | 'ruled-out';
}

const CUT_SHORT = /^(?:endless-feed|partial-(?:table|list|code)|open-table|(?:earlier|later)-content)$/;

/** More time might close this gap. */
export const isCutShort = ({ code }: ClipWarning): boolean => CUT_SHORT.test(code);

/** A converted page, selection or file. It never holds HTML. */
export interface Clip {
  markdown: string;
  metadata: Metadata;
  removed: Removal[];
  warnings: ClipWarning[];
  /** All the text that the copy was chosen from, which a saving is measured against. A selection has none. */
  pageText?: string;
  /** The clipboard was left alone, because the user may have copied something else meanwhile. */
  isHeld?: boolean;
  /** It has content that was collected for it, which is still in the page for another mode to use. */
  isCollected?: boolean;
}

/** Chunks and the review panel need the Markdown's tree too. */
export interface TreeClip extends Clip {
  tree: Root;
  /** A PDF's, whether or not all were read. */
  pageCount?: number;
}

export interface LiveClip extends Clip {
  treeKey: number;
  /** The page may hold more than it has drawn. */
  isUnfinished: boolean;
  /** Where its frames from other origins are, if the copy lacks any. */
  frames: string[];
}

/** A page's tree is several times the size of its Markdown, so it stays in the page until it is asked for. */
export type PageClip = TreeClip | LiveClip;
