// Recognises the lines that name authors.
import type { Line } from '../../locate/outline.ts';
import { hasAuthorClass, marksAuthor } from '../../members.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import { closest } from '../../snapshot/query.ts';

/** An initial that stands for a picture, and the light beside it. */
const AVATAR = /^.$|^(?:. ?)?O(?:ff|n)line$/u;
const RANK = /^(?:等级|级别|来自|rank|location|from) ?[:：]/i;
const LONGEST_NAME = 14;

export function namesAuthor({ index, words, wording, block, box, group, span }: Line): boolean {
  if (words === 0 || words > LONGEST_NAME || span > 1 || block.kind !== 'text' || block.controlSize > 0) return false;
  if (AVATAR.test(block.text)) return false;
  let inline = block.first.parent;
  for (let level = 0; inline && inline.index > block.element.index && level < 4; inline = inline.parent, level++) {
    if (marksAuthor(inline)) return true;
  }
  if (box.start === index && box.elements.some(marksAuthor)) return true;
  // A wrapper may carry the name for several short lines, of which a date or a rank is not the author.
  const isWrapped = wording.digits === 0 && group.words <= 2 * LONGEST_NAME && group.elements.some(hasAuthorClass);
  return isWrapped && !RANK.test(block.text);
}

const isDeclaredAuthor = (element: PageElement): boolean =>
  attribute(element, element.tag === 'a' ? 'rel' : 'itemprop') === 'author';

/** By microdata or a link's relation. Sites put these around a whole profile too, so they do not say which line heads a post. */
export const declaresAuthor = ({ words, block }: Line): boolean =>
  words > 0 &&
  words <= LONGEST_NAME &&
  (closest(block.first.parent, isDeclaredAuthor, 3)?.size ?? Infinity) <= block.size;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

const surnameOf = (name: string): string => wordsOf(name.split(',', 1)[0] as string).at(-1) ?? '';

/** The first lines that have the surnames of these people, some of whom may share one. */
export function linesNaming(names: string[], lines: Line[]): Line[] {
  if (names.length === 0) return [];
  const unnamed = new Map<string, number>();
  for (const surname of names.map(surnameOf)) unnamed.set(surname, (unnamed.get(surname) ?? 0) + 1);
  const found = new Set<Line>();
  for (const line of lines) {
    for (const word of wordsOf(line.block.text)) {
      const count = unnamed.get(word);
      if (!count) continue;
      unnamed.set(word, count - 1);
      found.add(line);
    }
  }
  return [...found];
}
