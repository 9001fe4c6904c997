import type { FeedDocument } from '../document/tree.ts';

const DESCRIPTIONS = {
  contents: 'Table of contents',
  header: 'Running header or footer',
  'page-number': 'Page number',
  repeat: 'Repeated passage',
  hyphen: 'Hyphen at a line end',
  'front-matter': 'Front matter',
  definition: 'Unused link definition',
} as const;

/** Text that the reader took out of a file. */
export interface Removal {
  reason: keyof typeof DESCRIPTIONS;
  description: string;
  /** Where it starts in the file, from 1. */
  line: number;
  /** All of it, as the file had it. */
  text: string;
}

export function removal(reason: Removal['reason'], line: number, text: string): Removal {
  return { reason, description: DESCRIPTIONS[reason], line, text };
}

export interface TextDocument extends FeedDocument {
  /** What the bytes were read as; absent for a string. */
  encoding?: string;
  removed: Removal[];
}
