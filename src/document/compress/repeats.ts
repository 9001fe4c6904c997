import type { Nodes } from 'mdast';
import { plainText } from '../text.ts';
import type { Block } from '../tree.ts';
import { walk } from './nesting.ts';

/** Shorter twins are often data: two equal readings, a refrain. An image's or link's URL counts towards it. */
const SHORTEST_TWIN = 40;
const LONGEST_TWIN_RUN = 48;
/** A shorter paragraph may be a name or a term, which gives the text after it another subject. */
const SHORTEST_PROSE = 200;
const NEVER_REDUNDANT = new Set<Nodes['type']>(['code', 'math', 'grid', 'table']);

interface Fingerprint {
  /** Equal only for blocks that would be written alike. Empty for those that must stay even then. */
  key: string;
  size: number;
}

function fingerprintOf(block: Block): Fingerprint {
  let key = '';
  let size = 0;
  let mustStay = false;
  walk([block], (node) => {
    mustStay ||= NEVER_REDUNDANT.has(node.type);
    const content =
      'value' in node ? node.value : 'url' in node ? node.url : 'identifier' in node ? node.identifier : '';
    key += `${node.type} ${'children' in node ? node.children.length : 'alt' in node ? node.alt : ''} ${content}\n`;
    key += 'checked' in node ? node.checked : 'start' in node ? node.start : '';
    size += content.length;
    return !mustStay;
  });
  return { key: mustStay ? '' : key, size };
}

/**
 * Drops a run of blocks that directly repeats the run before it (a page's wide and narrow layouts, a looping carousel),
 * and a long paragraph that was already said in the same stretch of prose. The same words under another heading, term
 * or author are about something else, and stay.
 */
export function withoutRepeats(blocks: Block[]): Block[] {
  const fingerprints = new Map<Block, Fingerprint>();
  const fingerprint = (block: Block): Fingerprint => {
    const known = fingerprints.get(block) ?? fingerprintOf(block);
    fingerprints.set(block, known);
    return known;
  };
  const isTwin = (first: number, second: number): boolean => {
    let size = 0;
    for (let offset = 0; first + offset < second; offset++) {
      const [original, copy] = [blocks[first + offset], blocks[second + offset]];
      if (!original || !copy || original.type !== copy.type) return false;
      const { key, size: added } = fingerprint(original);
      if (!key || key !== fingerprint(copy).key) return false;
      size += added;
    }
    return size >= SHORTEST_TWIN;
  };

  const lastSeen = new Map<string, number>();
  let proseStart = 0;
  let twinEnd = 0;
  return blocks.filter((block, index) => {
    const words = block.type === 'paragraph' || block.type === 'heading' ? plainText(block) : undefined;
    if (block.type !== 'paragraph' || (words?.length ?? 0) < SHORTEST_PROSE) proseStart = index + 1;
    if (words === undefined) return index >= twinEnd;
    const earlier = lastSeen.get(words);
    lastSeen.set(words, index);
    if (earlier === undefined || index < twinEnd) return index >= twinEnd;
    if (index - earlier <= LONGEST_TWIN_RUN && isTwin(earlier, index)) twinEnd = 2 * index - earlier;
    const isEcho = earlier >= proseStart && fingerprint(blocks[earlier] ?? block).key === fingerprint(block).key;
    return index >= twinEnd && !isEcho;
  });
}

const OWN_DIVISION = new Set<Nodes['type']>(['thematicBreak', 'heading', 'footnoteDefinition']);

/** A rule at either end, or before another rule, a heading or the footnotes, divides nothing. */
export function withoutIdleRules(blocks: Block[]): Block[] {
  const first = blocks.findIndex((block) => block.type !== 'thematicBreak');
  return blocks.filter((block, index) => {
    if (block.type !== 'thematicBreak') return true;
    const next = blocks[index + 1]?.type;
    return index > first && next !== undefined && !OWN_DIVISION.has(next);
  });
}
