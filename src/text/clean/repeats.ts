import type { RootContent } from 'mdast';
import { plainText } from '../../document/text.ts';
import { endsWithColon, widthOf } from '../lines.ts';
import { type Removal, removal } from '../removal.ts';

/** A shorter paragraph, such as "Returns nothing.", says something new under each heading. */
const SHORTEST_PASSAGE = 80;

/** Keeps the first copy of each long paragraph, and any copy that is all its section has. */
export function withoutRepeats(blocks: RootContent[], removed: Removal[]): RootContent[] {
  const seen = new Set<string>();
  const isEdge = (block?: RootContent) => !block || block.type === 'heading';
  return blocks.filter((block, at) => {
    const text = block.type === 'paragraph' ? plainText(block) : '';
    if (widthOf(text) < SHORTEST_PASSAGE || endsWithColon(text)) return true;
    const repeated = seen.has(text) && !(isEdge(blocks[at - 1]) && isEdge(blocks[at + 1]));
    seen.add(text);
    if (repeated) removed.push(removal('repeat', block.position?.start.line ?? 1, text));
    return !repeated;
  });
}
