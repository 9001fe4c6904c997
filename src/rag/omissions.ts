import type { Paragraph } from 'mdast';
import { excerpt } from '../text/excerpt.ts';

const LABELS = {
  links: 'link URLs',
  images: 'images',
  doubtful: 'doubtful blocks',
  block: 'long blocks where marked',
  rest: 'the rest of this section',
  section: 'opening text',
} as const;

/** Something that a token budget left out. */
export interface Omission {
  kind: keyof typeof LABELS;
  /** A section's title; otherwise the kind in English. */
  label: string;
}

/** Stands where a block was too long to keep. */
export const GAP: Paragraph = { type: 'paragraph', children: [{ type: 'text', value: '(A long block is left out.)' }] };

const LONGEST_TITLE = 48;

export function omission(kind: Omission['kind'], title = ''): Omission {
  return { kind, label: title || LABELS[kind] };
}

/** The closing note. It gives the titles of the first `named` sections, and counts the others. */
export function omissionNote(omitted: Omission[], named: number): Paragraph {
  const parts = omitted.filter(({ kind }) => kind !== 'section').map(({ label }) => label);
  const sections = omitted.filter(({ kind }) => kind === 'section');
  const titles = sections.slice(0, named).map(({ label }) => `"${excerpt(label, LONGEST_TITLE)}"`);
  const noun = sections.length === 1 ? 'section' : 'sections';
  const unnamed = sections.length - titles.length;
  if (titles.length > 0) parts.push(`${noun} ${titles.join(', ')}${unnamed > 0 ? ` and ${unnamed} more` : ''}`);
  else if (unnamed > 0) parts.push(`${unnamed} ${noun}`);
  const value = `Left out to fit the token budget: ${parts.join('; ')}.`;
  return { type: 'paragraph', children: [{ type: 'text', value }] };
}
