// Reads an engine's Markdown back as a consumer would, so that every engine is judged on meaning, not on spelling.
import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { walk } from '../src/document/compress/nesting.ts';
import { plainText } from '../src/document/text.ts';
import { wordsIn } from '../train/labels.ts';

export interface Reading {
  tree: Root;
  /** The printed words: no markup, link targets or alt text. */
  words: string[];
  has(snippet: string): boolean;
}

/** Text without the case, spaces and punctuation in which faithful copies may differ. */
export const lettersOf = (text: string): string => wordsIn(text).join('');

export function read(markdown: string, sourceUrl: string): Reading {
  const tree = fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  walk([tree], (node) => {
    if (node.type === 'image') node.alt = ' ';
    if (node.type === 'html') node.value = node.value.replace(/<[^<>]*>/g, ' ');
    return true;
  });
  // Citing the source is neither content nor noise.
  const words = wordsIn(plainText(tree).replace(sourceUrl, ''));
  const letters = words.join('');
  return { tree, words, has: (snippet) => letters.includes(lettersOf(snippet)) };
}

export function nodesOf<Type extends Nodes['type']>(tree: Nodes, type: Type): Extract<Nodes, { type: Type }>[] {
  const found: Nodes[] = [];
  walk([tree], (node) => {
    if (node.type === type) found.push(node);
    return true;
  });
  return found as Extract<Nodes, { type: Type }>[];
}

/** The overlap of two bags of words, as WCXB measures it. */
export function overlap(found: string[], wanted: string[]): { f1: number; recall: number } {
  if (wanted.length === 0) return { f1: Number(found.length === 0), recall: 1 };
  const unmatched = new Map<string, number>();
  for (const word of wanted) unmatched.set(word, (unmatched.get(word) ?? 0) + 1);
  let shared = 0;
  for (const word of found) {
    const left = unmatched.get(word) ?? 0;
    unmatched.set(word, left - 1);
    if (left > 0) shared++;
  }
  return { f1: (2 * shared) / (found.length + wanted.length), recall: shared / wanted.length };
}
