import { franc } from 'franc-min';
import type { Root } from 'mdast';
import { walk } from '../document/compress/nesting.ts';
import { plainText } from '../document/text.ts';
import { widthOf } from './lines.ts';
import { UNSPACED } from './words.ts';

const SAMPLE_LENGTH = 2000;
const SHORTEST_SAMPLE = 200;
/** Shorter paragraphs are mostly names and labels. */
const SHORTEST_PARAGRAPH = 40;
/** English terms in a Chinese text take far more characters than their share of its words. */
const UNSPACED_SHARE = 0.1;
const NOT_UNSPACED = new RegExp(`[^${UNSPACED}]`, 'gu');

/** The BCP 47 language of the prose, if there is enough of it to tell. */
export function detectLanguage(tree: Root): string | undefined {
  let sample = '';
  walk(tree.children, (node) => {
    if (node.type !== 'paragraph') return sample.length < SAMPLE_LENGTH;
    const text = sample.length < SAMPLE_LENGTH ? plainText(node).slice(0, SAMPLE_LENGTH) : '';
    if (widthOf(text) >= SHORTEST_PARAGRAPH) sample += `${text} `;
    return false;
  });
  const unspaced = sample.replace(NOT_UNSPACED, '');
  const isUnspaced = unspaced.length > sample.length * UNSPACED_SHARE;
  const code = isUnspaced ? franc(unspaced) : franc(sample, { minLength: SHORTEST_SAMPLE });
  return code === 'und' ? undefined : new Intl.Locale(code).language;
}
