// What every reader is given, and what it returns.
import type { OutputOptions } from '../document/options.ts';
import type { FeedDocument } from '../document/tree.ts';
import type { Region } from '../page/ledger.ts';
import type { Warning } from '../page/warnings.ts';
import type { ReadAs } from '../text/decode.ts';
import type { Fallback, Model, Removal, TextOptions } from '../text/index.ts';
import type { FileWarning, PageRemoval } from './report.ts';

/** A file's bytes, with what is known about them. */
export interface FileSource {
  bytes: Uint8Array;
  /** Its name or path. */
  name?: string | undefined;
  /** Its media type, as a server gave it. */
  type?: string | undefined;
  url?: string | undefined;
  /** A label such as `gbk`, in place of detection. */
  encoding?: string | undefined;
}

/** What Node and a browser do differently. */
export interface Host {
  /** A file of `pdfjs-dist/cmaps/`, such as `UniGB-UCS2-H.bcmap`. */
  readCmap(file: string): Promise<Uint8Array>;
}

export interface ReadOptions extends OutputOptions {
  /** For a saved page: `page` writes all of it, with no noise removal. */
  scope?: 'main' | 'page' | undefined;
  /** For plain text and Markdown. */
  text?: Omit<TextOptions, keyof FileSource | 'declared'> | undefined;
  /** Gives plain text its structure, in place of the rules. */
  model?: Model | undefined;
  /** The pages of a PDF to read, counted from 1: `3`, `1-5,9`, `20-`. */
  pages?: string | undefined;
  password?: string | undefined;
  /** Called after each page of a PDF or chapter of a book. */
  onProgress?: ((done: number, total: number) => void) | undefined;
  /** Ends a PDF or a book early. The result holds what was read, and says where it stops. */
  signal?: AbortSignal | undefined;
}

export interface Reading extends FeedDocument, Partial<ReadAs> {
  removed: (Region | Removal | PageRemoval)[];
  warnings: (Warning | FileWarning)[];
  /** The lines that a model failed on. */
  fallbacks?: Fallback[];
  /** The number of pages in a PDF, read or not. */
  pageCount?: number;
}

/** The tree that it returns is compressed for the options, and ready to be serialized or chunked. */
export type Reader = (file: FileSource, host: Host, options: ReadOptions) => Reading | Promise<Reading>;

declare module 'mdast' {
  interface Data {
    /** On a PDF's top-level blocks, list items and table rows: the first and last page, counted from 1. */
    pages?: [first: number, last: number];
  }
}
