// Constructors for the nodes that the writer and the compressor make themselves.
import type { Paragraph, Text } from 'mdast';
import type { Inline } from './tree.ts';

export const text = (value: string): Text => ({ type: 'text', value });
export const paragraph = (children: Inline[]): Paragraph => ({ type: 'paragraph', children });

export function joinInlines(parts: Inline[][], separator: Inline): Inline[] {
  if (parts.length === 1) return parts[0] as Inline[];
  return parts.flatMap((part, index) => (index > 0 ? [separator, ...part] : part));
}
