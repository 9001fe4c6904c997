import { cleanRemoved } from '../document/clean.ts';
import type { FeedDocument } from '../document/tree.ts';
import type { ReadAs } from './decode.ts';

const DESCRIPTIONS = {
  contents: 'Table of contents',
  header: 'Running header or footer',
  'page-number': 'Page number',
  pattern: 'Match of your pattern',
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
  /** All of it, as the file had it but for secrets in addresses. */
  text: string;
}

export function removal(reason: Removal['reason'], line: number, text: string): Removal {
  return { reason, description: DESCRIPTIONS[reason], line, text: cleanRemoved(text) };
}

export interface TextDocument extends FeedDocument, Partial<ReadAs> {
  removed: Removal[];
}
