import type { Block } from '../../document/tree.ts';
import type { Line } from '../lines.ts';
import type { Removal } from '../removal.ts';

/** What the block readers know of the whole file. */
export interface Context {
  /** The column that the file is wrapped at; 0 if it is not. */
  wrapWidth: number;
  /** Whether the file has this word, or hyphenated pair, anywhere within a line. */
  hasWord(word: string): boolean;
  removed: Removal[];
  /** Call before making these many nodes; it throws past the limit. */
  addNodes(count: number): void;
  /** The indentation of prose here. */
  margin: number;
  /** A long run of lines that is no table ends here, and is not tried again from each of its lines. */
  noTableBefore: number;
  /** Reads the lines inside a list item or a quotation, which have lost `columns` of their width. */
  readNested(lines: Line[], columns: number, startsWithText?: boolean): Block[];
}

/** Blocks, and the index of the line after them. */
export type Read = [blocks: Block[], end: number];

/** Reads one construct from a line that is not blank, or declines. */
export type Reader = (lines: Line[], start: number, context: Context) => Read | undefined;
