// What a page declares to search engines as its content is content, even in a sidebar or a drawer.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { Decision } from '../verdict.ts';

const COMPARED_LENGTH = 24;
/** Outside a list, a shorter line could be a statement by chance. */
const SHORTEST_ALONE = 12;
const LONGEST_READ = 120;
/** A statement may hold several of the page's lines, with or without their markup. */
const LINE_ENDS = /<\/?(?:p|li|br|div|h\d)\b[^<>]*>|\n|[.!?:] |[。！？：]/;
/** The two copies often differ in markup, entities, spacing and kinds of quotation mark. */
const UNCOMPARED = /<[^<>]*>|&#?\w+;|[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]/g;
const NEVER_CONTENT = Mark.nav | Mark.cookie | Mark.contents;

const openingOf = (text: string): string =>
  text.slice(0, LONGEST_READ).toLowerCase().replace(UNCOMPARED, '').slice(0, COMPARED_LENGTH);

/** The first line that shows each statement, unless a kept line does. */
export function findDeclared({ lines, claims }: Location, decisions: Decision[]): Line[] {
  const pieces = claims.statements.flatMap((text) => [text, ...text.split(LINE_ENDS)]);
  const unshown = new Set(pieces.map(openingOf));
  unshown.delete('');
  if (unshown.size === 0) return [];
  for (const { index, block } of lines) if (decisions[index] === 'keep') unshown.delete(openingOf(block.text));
  return lines.filter(({ block, zone, span }) => {
    const isSiteFooter = zone & Mark.contentinfo && !(zone & Mark.article);
    if (zone & NEVER_CONTENT || isSiteFooter || span > 1) return false;
    const opening = openingOf(block.text);
    return (opening.length >= SHORTEST_ALONE || zone & Mark.item) && unshown.delete(opening);
  });
}
