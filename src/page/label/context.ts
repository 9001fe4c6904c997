import type { Block } from '../../document/tree.ts';
import type { Constructs } from '../constructs.ts';
import type { Footnotes } from '../footnotes.ts';
import type { Insertions } from '../insertions.ts';
import type { Omission } from '../ledger.ts';
import type { TexOf } from '../math/index.ts';
import type { Side } from '../snapshot/generated.ts';
import type { Look } from '../snapshot/looks.ts';
import type { Page, PageElement, PageNode } from '../snapshot/nodes.ts';
import type { Warning } from '../warnings.ts';
import type { Flow, Mark } from './flow.ts';

/** Which nodes to write. */
export interface Scope {
  /** By node index: 1 for kept content and the elements around it. */
  included: Uint8Array;
  /** A selection's text in the nodes where it starts and ends. Only a selection has it. */
  clipped?: Map<PageNode, string> | undefined;
  /** Blocks of which the user named a part to keep or drop. */
  cutBlocks?: Set<number> | undefined;
  dropped?: Set<PageNode> | undefined;
  /** The scorer or the user chose these nodes, so a post's chrome among them is wanted. */
  isChosen?: boolean;
  /** What `omit` must spare. */
  restored?: Set<PageNode> | undefined;
  insertions?: Insertions | undefined;
}

export interface Sources {
  page: Page;
  constructs: Constructs;
  footnotes: Footnotes;
  baseUrl: string;
  texOf: TexOf | undefined;
}

/** What a handler works with. */
export interface Context extends Sources, Scope {
  warnings: Warning[];
  /** The base URL's, if it is a web address. */
  origin: string | undefined;
  /** Lists a button or icon as removed. False if the user has asked to keep it, so that it is to be written. */
  omit(node: PageNode, reason?: Omission['reason']): boolean;
  /** Whether only a part of this table or listing may be included. */
  isCut(atom: PageElement): boolean;
  /** Elements that another element's handler writes or stands for. */
  taken: Set<PageNode>;
  /** Notes that stand inside a sentence on the page, to be written at the end. */
  endnotes: Block[];
  /** The labels of kept tab panels that have not been written yet. */
  unwrittenLabels: Set<PageElement>;
  rendersTex(): boolean;
  lookOf(element: PageElement): Look;
  /** What a stylesheet writes there, if it is legible and wanted. */
  generated(element: PageElement, side: Side, isWanted: RegExp): string;
  visit(node: PageNode, flow: Flow): void;
  visitChildren(element: PageElement, flow: Flow): void;
  /** The element's content, as blocks of its own. */
  blocksIn(element: PageElement, marks?: Mark[]): Block[];
}

export type Handler = (element: PageElement, flow: Flow, context: Context) => void;
