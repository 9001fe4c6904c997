import type { Nodes, Paragraph } from 'mdast';
import { plainText } from '../text.ts';
import type { Block } from '../tree.ts';

/** Shorter twins are often data: two equal readings, a refrain. */
const SHORTEST_TWIN = 40;
/** Shorter paragraphs recur for a reason, such as the same parameter described under two functions. */
const SHORTEST_ECHO = 200;

function urlsOf(node: Nodes): string {
  return ('url' in node ? node.url : '') + ('children' in node ? node.children.map(urlsOf).join('') : '');
}

/**
 * Drops a paragraph that repeats the one before it, or a long one of the same section, and rules that divide nothing.
 * Under another heading the same words say something about another subject, so they stay.
 */
export function withoutRepeats(blocks: Block[]): Block[] {
  const kept: Block[] = [];
  const section = new Set<string>();
  let previous = '';
  const isRepeat = (block: Paragraph): boolean => {
    const words = plainText(block);
    const urls = urlsOf(block);
    const key = `${words}\n${urls}`;
    const isTwin = key === previous && (words.length >= SHORTEST_TWIN || urls !== '');
    previous = key;
    if (isTwin || words.length < SHORTEST_ECHO) return isTwin;
    return section.size === section.add(key).size;
  };
  for (const block of blocks) {
    if (block.type === 'paragraph' && isRepeat(block)) continue;
    if (block.type !== 'paragraph') {
      previous = '';
      section.clear();
    }
    kept.push(block);
  }
  return kept;
}

/** A rule at either end, after another rule or before a heading divides nothing. */
export function withoutIdleRules(blocks: Block[]): Block[] {
  const first = blocks.findIndex((block) => block.type !== 'thematicBreak');
  return blocks.filter((block, index) => {
    if (block.type !== 'thematicBreak') return true;
    const next = blocks[index + 1]?.type;
    return index > first && next !== undefined && next !== 'thematicBreak' && next !== 'heading';
  });
}
