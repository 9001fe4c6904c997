// A gap is a part of the main content that the page has not drawn, or that we cannot read.
import type { PageReading } from '../read.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import type { Warning } from '../warnings.ts';
import { runsScripts } from './scripts.ts';

interface Noted {
  /** What the notes stand beside, and what capture writes in its own way. */
  element: PageElement;
  /** Both are empty where a gap is only suspected. */
  before: Warning[];
  after: Warning[];
}

/** Content that is drawn as it is scrolled to. */
export interface ScrollGap extends Noted {
  kind: 'list' | 'grid' | 'code' | 'unseen';
  /** The parent of the items, rows or lines. */
  track: PageElement;
  /** Items leave the page when they leave the view. Otherwise they only arrive. */
  isWindowed: boolean;
  /** Empty room that fills when it is seen: `element` itself, or a fixed number of its children. */
  awaits?: 'section' | 'series';
  /** The transparent sections that an `unseen` gap stands for. */
  unseen?: PageElement[];
  /** The page's own "Loading…" below the last item. */
  loader?: PageElement | undefined;
}

/** Content that is drawn when `element` is pressed. For tabs, that is the row of them. */
export interface FoldGap extends Noted {
  kind: 'tabs' | 'disclosure' | 'more' | 'deck' | 'tree';
  /** False where a press might do more than reveal text. */
  isSafe: boolean;
}

export interface EmbedGap extends Noted {
  /** `captions` is a recording that has a caption track. */
  kind: 'frame' | 'canvas' | 'captions' | 'pager';
}

export type Gap = ScrollGap | FoldGap | EmbedGap;

export const isScrollGap = (gap: Gap): gap is ScrollGap => 'track' in gap;
export const isFoldGap = (gap: Gap): gap is FoldGap => 'isSafe' in gap;

/** The gaps that `capture` can try to close. The browser loads captions by itself. */
export function capturable(gaps: Gap[], { document }: Page): Gap[] {
  const open = gaps.filter((gap) => isScrollGap(gap) || (isFoldGap(gap) && gap.isSafe) || gap.kind === 'captions');
  return open.length === 0 || runsScripts(document) ? open : open.filter(({ kind }) => kind === 'captions');
}

/** Where to look for gaps. */
export interface Area extends PageReading {
  /** Holds all of the main content. */
  top: PageElement;
  /** Whether the element stands in the main content, though its own words may not be kept. */
  holds(element: PageElement): boolean;
  /** Whether kept text stands in the element, or within so many blocks of it. */
  adjoins(element: PageElement, reach?: number): boolean;
  /** Whether it comes right after kept text, whatever it is itself. */
  follows(element: PageElement): boolean;
}
