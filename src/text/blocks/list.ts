import type { List, ListItem } from 'mdast';
import { dedent, endsSentence, endsWithColon, isBlank, type Line, line, skipWhile, widthOf } from '../lines.ts';
import type { Reader } from './context.ts';

interface Marker {
  /** Items of one list share it. */
  kind: string;
  /** Characters to take off the line. A label that Markdown cannot number stays in the text. */
  length: number;
  number?: number;
}

const BULLET = /^(?:[-*+o–]\s+|[•·●○■□▪◦‣◆◇►]\s*)(?=\S)/;
const NUMBER = /^(0|[1-9]\d{0,2})(?:[.)]\s+|[、．）]\s*(?!\d)|[.)](?=\p{sc=Han}))(?=\S)/u;
const LABEL = /^(?:\(?[a-z]\)\s|[a-z]\.\s|\((?:[ivx]{1,4}|[A-Z])\)\s|[(（]\d{1,2}[)）]|[①-⑳])\s*(?=\S)/;

function markerOf({ content, indent }: Line): Marker | undefined {
  const bullet = BULLET.exec(content)?.[0];
  // A lone "o" is a bullet only as RFCs set it, with two spaces, or set in before a capital.
  if (bullet)
    return /^o\s\S/.test(content) && !(indent > 0 && /^o \p{Lu}/u.test(content))
      ? undefined
      : { kind: bullet.charAt(0), length: bullet.length };
  const numbered = NUMBER.exec(content);
  if (numbered) return { kind: 'number', length: numbered[0].length, number: Number(numbered[1]) };
  // "(1) this, and (2) that" is a sentence.
  if (/^\((?:1\).* \(2|a\).* \(b)\)/.test(content)) return undefined;
  return LABEL.test(content) ? { kind: /^.?\d/.test(content) ? 'digit label' : 'label', length: 0 } : undefined;
}

export const isItem = (line: Line): boolean => markerOf(line) !== undefined;

/** Whether a line within a paragraph is an item, and not a dash or number that wrapping put first. */
export function interruptsAsItem(lines: Line[], at: number, wrapWidth: number): boolean {
  const [above, current, below] = [lines[at - 1], lines[at], lines[at + 1]];
  const marker = current && markerOf(current);
  if (!above || !marker) return false;
  const { content } = above;
  if (endsSentence(content) || endsWithColon(content) || /[;；]$|; (?:and|or)$/.test(content)) return true;
  const short = wrapWidth === 0 || above.indent + widthOf(content) < wrapWidth * 0.75;
  return short || current.indent > above.indent || (below !== undefined && markerOf(below)?.kind === marker.kind);
}

export const readList: Reader = (lines, start, { readNested, wrapWidth, addNodes }) => {
  const first = lines[start];
  const opening = first && markerOf(first);
  if (!opening) return undefined;

  const items: ListItem[] = [];
  let end = start;
  for (let at = start; ; at = skipWhile(lines, end, isBlank)) {
    const head = lines[at];
    const marker = head && markerOf(head);
    if (marker?.kind !== opening.kind || !head || head.indent < first.indent - 2) break;
    // Markdown counts for itself, so a gap in the numbers starts another list.
    if (opening.number !== undefined && marker.number !== opening.number + items.length) break;

    end = itemEnd(lines, at, head, wrapWidth);
    const rest = lines.slice(at + 1, end);
    const hanging = head.indent + (marker.length || (LABEL.exec(head.content)?.[0].length ?? 0));
    const margin = Math.min(hanging, rest.find((next) => next.indent > head.indent)?.indent ?? hanging);
    const text = line(head.number, head.content.slice(marker.length));
    const children = readNested([text, ...rest.map((next) => dedent(next, margin))], margin, marker.length === 0);
    addNodes(1);
    items.push({ type: 'listItem', spread: false, children });
  }
  const list: List = { type: 'list', ordered: opening.number !== undefined, spread: false, children: items };
  return [[opening.number === undefined ? list : { ...list, start: opening.number }], end];
};

/** An item holds the lines indented under it, and the unindented ones that its sentence wraps onto. */
function itemEnd(lines: Line[], start: number, head: Line, wrapWidth: number): number {
  let end = start + 1;
  skipWhile(lines, end, (next, at) => {
    if (isBlank(next)) return true;
    const above = lines[at - 1]?.content ?? '';
    const marker = markerOf(next);
    // Numbers may be aligned on their right.
    const isSibling = marker?.number !== undefined && markerOf(head)?.number === marker.number - 1;
    const below = lines[at + 1];
    // After a blank line, an indented first line alone starts a paragraph of the text around the list.
    const opensParagraph = !above && below?.content && below.indent <= head.indent && !markerOf(below);
    const under = next.indent > head.indent + (isSibling ? 1 : 0) && !opensParagraph;
    const full =
      wrapWidth > 0 && head.indent + widthOf(above) + next.content.search(/[\s\p{sc=Han}]|$/u) >= wrapWidth * 0.8;
    const midClause = /，[^。；：！？]{0,40}\p{sc=Han}$/u.test(above.slice(-42));
    const wrapsOn = above && (full || midClause || (/^\p{Ll}/u.test(next.content) && !endsSentence(above)));
    const closed = endsSentence(above) && next.indent === head.indent && (at === start + 1 || /[。！？]$/.test(above));
    const isStray =
      full && /\p{Ll}$/u.test(above) && marker?.kind !== markerOf(head)?.kind && next.indent === head.indent;
    if (!under && ((marker && !isStray) || !wrapsOn || closed)) return false;
    end = at + 1;
    return true;
  });
  return end;
}
