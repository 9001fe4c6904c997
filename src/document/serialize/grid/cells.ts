import type { Nodes } from 'mdast';
import { joinInlines, paragraph, text } from '../../build.ts';
import { plainText } from '../../text.ts';
import type { Block, Inline } from '../../tree.ts';

export const HAN = /[\u3400-\u9fff]/;

/** A value this short is repeated in every slot it covers; a longer one only up to the total below. */
const SHORT_VALUE = { above: 60, left: 16 };
const MOST_REPEATED_CHARACTERS = 400;
const LONGEST_REPEATED_LABEL = 100;

export function isBlank(node: Nodes): boolean {
  const { type } = node;
  if (type === 'text') return !node.value.trim();
  if (type === 'grid' && node.caption?.length) return false;
  return 'children' in node ? node.children.every(isBlank) : type === 'break';
}

export const isProse = (block: Block): boolean => block.type === 'paragraph' || block.type === 'heading';

/** A cell on one line. Only header cells come here with blocks other than prose. */
export function inlinesOf(blocks: Block[], separator: Inline): Inline[] {
  const only = blocks.length === 1 ? blocks[0] : undefined;
  if (only?.type === 'paragraph') return only.children;
  const parts = blocks.map((block) =>
    block.type === 'paragraph' || block.type === 'heading' ? block.children : [text(plainText(block))],
  );
  return joinInlines(parts, separator);
}

/** For text that is written again: its URLs have been given once. */
function withoutUrls(nodes: Inline[]): Inline[] {
  return nodes.flatMap((node): Inline[] => {
    if (node.type === 'link') return withoutUrls(node.children);
    if (node.type === 'image') return node.alt ? [text(node.alt)] : [node];
    return 'children' in node ? [{ ...node, children: withoutUrls(node.children) }] : [node];
  });
}

/** What stands in the further slots of a merged cell: its value, or a pointer to it if copies would swamp the table. */
export function echoOf(blocks: Block[], copies: number, direction: 'above' | 'left'): Block[] {
  const value = plainText({ type: 'root', children: blocks });
  const isCheap = value.length <= SHORT_VALUE[direction] || value.length * copies <= MOST_REPEATED_CHARACTERS;
  // A nested table has merged cells of its own, and copies of copies would multiply.
  if (isCheap && !blocks.some(holdsTable)) {
    return blocks.map((block) => (block.type === 'paragraph' ? paragraph(withoutUrls(block.children)) : block));
  }
  const chinese = direction === 'above' ? '同上' : '同左';
  return [paragraph([text(HAN.test(value) ? chinese : `(same as ${direction})`)])];
}

function holdsTable(node: Nodes): boolean {
  return node.type === 'grid' || ('children' in node && node.children.some(holdsTable));
}

/** Header text is repeated in every record, so a very long one is given in full only the first time. */
export function shortened(label: Inline[]): Inline[] {
  const value = plainText(paragraph(label));
  return value.length > LONGEST_REPEATED_LABEL
    ? [text(`${value.slice(0, LONGEST_REPEATED_LABEL / 2)}…`)]
    : withoutUrls(label);
}
