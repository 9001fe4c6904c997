// How a reader tells of what it removed, could not reach, or could not read at all.

import { cleanRemoved } from '../document/clean.ts';

const REMOVALS = {
  header: 'Running header or footer',
  'page-number': 'Page number',
  contents: 'Table of contents',
  hidden: 'Hidden text',
  image: 'Images',
} as const;

/** Text that was taken out of a document. */
export interface PageRemoval {
  reason: keyof typeof REMOVALS;
  description: string;
  /** Where it first stands, from 1. A file without pages is all on its first. */
  page: number;
  text: string;
}

export function pageRemoval(reason: PageRemoval['reason'], page: number, text: string): PageRemoval {
  return { reason, description: REMOVALS[reason], page, text: cleanRemoved(text) };
}

const WARNINGS = {
  'picture-pages': ([pages]) => `These pages are only pictures, and have no text to read: ${pages}`,
  'unreadable-pages': ([pages]) => `The text of these pages could not be read: ${pages}`,
  'missing-part': ([name]) => `A part of the file is missing or could not be read: ${name}`,
  stopped: ([done, total]) => `Reading was stopped after ${done} of ${total} pages or chapters.`,
} satisfies Record<string, (values: string[]) => string>;

export interface FileWarning {
  code: keyof typeof WARNINGS;
  /** In English; a user interface can word it from `code` and `values`. */
  message: string;
  values: string[];
}

export function fileWarning(code: FileWarning['code'], ...facts: (string | number)[]): FileWarning {
  const values = facts.map(String);
  return { code, message: WARNINGS[code](values), values };
}

const ERRORS = {
  'needs-password': () => 'The file is encrypted, and needs its password.',
  'wrong-password': () => 'The password is wrong.',
  protected: () => 'The file is encrypted or copy-protected, and cannot be read.',
  damaged: (format) => `The file is damaged, or is not ${format}.`,
  'bad-range': (range) => `"${range}" is not a page range. Write it like 3, 1-5,9 or 20-.`,
  'past-end': (count) => `The page range starts past the end: the last page is ${count}.`,
} satisfies Record<string, (detail: string) => string>;

/** A file that cannot be read. The message names the cause and is fit to show to a user. */
export class ReadError extends Error {
  override name = 'ReadError';

  constructor(
    readonly code: keyof typeof ERRORS,
    readonly detail = '',
    options?: ErrorOptions,
  ) {
    super(ERRORS[code](detail), options);
  }
}
