// The document tree, where every reader and the writer meet: mdast with GFM and math, plus `grid`.
import type { BlockContent, DefinitionContent, Parent, PhrasingContent, Root } from 'mdast';
import type {} from 'mdast-util-math';

export type Block = BlockContent | DefinitionContent;
export type Inline = PhrasingContent;

export type CalloutKind = 'note' | 'tip' | 'important' | 'warning' | 'caution';

/** A table whose cells hold blocks and may span rows and columns. */
export interface Grid extends Parent {
  type: 'grid';
  caption?: Inline[];
  columns: number;
  /** Leading rows that name the columns; 0 when the table has no header. */
  headerRows: number;
  children: GridRow[];
}

/** Holds the cells that start in this row, in column order. */
export interface GridRow extends Parent {
  type: 'gridRow';
  /** Sums up the whole table, so it belongs to no group of rows. */
  footer?: boolean;
  children: GridCell[];
}

export interface GridCell extends Parent {
  type: 'gridCell';
  column: number;
  /** Spans are at least 1, and never reach past the grid. */
  rowSpan: number;
  colSpan: number;
  /** A header cell; below the header rows it names its row. */
  header: boolean;
  children: Block[];
}

export interface Metadata {
  /** Empty when the source has none. */
  title: string;
  /** Empty when the source has none. */
  url: string;
  author?: string;
  date?: string;
  language?: string;
}

/** What a reader returns. The title lives in `metadata`; the tree does not repeat it. */
export interface FeedDocument {
  tree: Root;
  metadata: Metadata;
}

declare module 'mdast' {
  interface BlockContentMap {
    grid: Grid;
  }
  interface RootContentMap {
    grid: Grid;
    gridRow: GridRow;
    gridCell: GridCell;
  }
  interface Data {
    /** On a page's top-level blocks and images: the id that `elementsOf` and the `drop` option take. */
    source?: number;
    /** On a page's top-level blocks: kept only because the mode keeps what is doubtful. */
    doubtful?: boolean;
    /** On a page's top-level blocks: opens a post or a chat's turn. */
    post?: boolean;
  }
  interface HeadingData {
    /** The fragment that scrolls the page to this heading, without `#`. */
    anchor?: string;
  }
  interface ImageData {
    /** It does not illustrate the text: a thumbnail, a logo, a banner. */
    incidental?: boolean;
    /** The user asked for it back, so it is written whatever the settings. */
    restored?: boolean;
  }
  interface BlockquoteData {
    callout?: CalloutKind;
  }
}
