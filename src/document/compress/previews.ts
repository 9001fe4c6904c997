// A "read more" control leaves a text on the page twice: cut short, and then whole.
import { plainText } from '../text.ts';
import type { Block } from '../tree.ts';
import { walk } from './nesting.ts';

const COMPARED_LENGTH = 20;
const SHORTEST_PREVIEW = 40;
const LONGEST_RUN = 12;
/** The dots of a cut, and the control's label in brackets after them. */
const CUT = /(?:\.{3}|…+)(?: ?[(（[【][^)）\]】]{1,12}[)）\]】])?$/;
const LONGEST_CUT = 20;
/** Without dots, only so long a text is surely cut, rather than a line that the next one builds on. */
const SHORTEST_UNMARKED = 200;

/** The paragraphs from `first` up to `second` are the start of those that follow them, and no more. */
function isPreview(texts: string[], first: number, second: number): boolean {
  const run = texts.slice(first, second);
  const last = run.pop() as string;
  if (!last || run.some((text, at) => !text || text !== texts[second + at])) return false;
  const start = (last.slice(0, -LONGEST_CUT) + last.slice(-LONGEST_CUT).replace(CUT, '')).trimEnd();
  const whole = texts[second + run.length] ?? '';
  const size = run.join('').length + start.length;
  return size >= (start === last ? SHORTEST_UNMARKED : SHORTEST_PREVIEW) && whole !== last && whole.startsWith(start);
}

/** `texts` has the words of each block that is a paragraph, and '' for the others. */
function findPreviews(texts: string[]): Set<number> {
  const previews = new Set<number>();
  const lastSeen = new Map<string, number>();
  for (let index = 0; index < texts.length; index++) {
    const text = texts[index] as string;
    if (text.length < COMPARED_LENGTH) continue;
    const opening = text.slice(0, COMPARED_LENGTH);
    const earlier = lastSeen.get(opening) ?? -Infinity;
    lastSeen.set(opening, index);
    if (index - earlier > LONGEST_RUN || !isPreview(texts, earlier, index)) continue;
    for (let at = earlier; at < index; at++) previews.add(at);
  }
  return previews;
}

/** Only words were compared, so the whole text may lack a preview's link, picture or note. */
function isOnlyWords(block: Block): boolean {
  let isWords = true;
  walk([block], (node) => {
    isWords &&= !('url' in node || 'identifier' in node);
    return isWords;
  });
  return isWords;
}

export function withoutPreviews(blocks: Block[]): Block[] {
  const previews = findPreviews(blocks.map((block) => (block.type === 'paragraph' ? plainText(block) : '')));
  return previews.size > 0 ? blocks.filter((block, index) => !previews.has(index) || !isOnlyWords(block)) : blocks;
}
