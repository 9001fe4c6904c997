import type { Inline } from '../../tree.ts';
import { enclose } from '../syntax.ts';
import { insertMarkers } from './emphasis.ts';
import { escapeLine } from './escape.ts';
import { Flat } from './flat.ts';
import { AUTOLINK, CELL_BREAK, CODE, HARD_BREAK, LINK_START, MATH, type Place, SLOTS, STAR, TILDE } from './slots.ts';

/** Words and harmless punctuation, which need no further look. Most cells and headings are like this. */
const PLAIN = /^(?!\d+[.)](?: |$))[a-zA-Z\d\u4e00-\u9fff][\w ,.:;'"?%/()+=\u3001-\u9fff\uff01-\uff5e-]*$/;
const SLOT = new RegExp(`${CODE}+|[${SLOTS}\\r]`, 'g');
const BARE_SAFE = /^https?:\/\/[a-z\d][a-z\d.-]*(?::\d+)?(?:[/?#][\w#%&+./:=?@~-]*)?(?<=[a-z\d/])$/i;
const URL_END = /[.,;:!?]*(?:\s|$)/y;

function fillSlots(line: string, markup: string[], place: Place): string {
  let next = 0;
  // GFM does not link a bare URL after an open bracket.
  const allowsBareUrls = !line.includes('[');
  const fill = (slot: string, at: number): string => {
    if (slot[0] === CODE) {
      // Two code spans cannot touch, so neighbours become one.
      const values = markup.slice(next, next + slot.length).map((code) => code.slice(1));
      next += slot.length;
      return enclose(values.join(''), '`');
    }
    const piece = markup[next++] ?? '';
    if (slot === MATH && line[at - 1] === MATH) return ` ${piece}`;
    if (slot !== AUTOLINK) return piece;
    const url = piece.slice(1, -1);
    URL_END.lastIndex = at + 1;
    return allowsBareUrls && /\s/.test(line[at - 1] ?? ' ') && URL_END.test(line) && BARE_SAFE.test(url) ? url : piece;
  };
  return line.replace(SLOT, (slot, at: number) => {
    if (slot === STAR) return '*';
    if (slot === TILDE) return '~';
    if (slot === LINK_START) return '[';
    if (slot === HARD_BREAK) return '  \n';
    if (slot === CELL_BREAK) return '<br>';
    return place === 'cell' ? fill(slot, at).replaceAll('|', '\\|') : fill(slot, at);
  });
}

export function writeInlines(nodes: Inline[], place: Place): string {
  const first = nodes[0];
  if (
    nodes.length === 1 &&
    first?.type === 'text' &&
    PLAIN.test(first.value) &&
    !(first.value.includes('_') && /\b_|_\b/.test(first.value))
  ) {
    return first.value.trimEnd();
  }
  const flat = new Flat(place);
  flat.addAll(nodes);
  const marked = flat.marked ? insertMarkers(flat.line, flat.marked) : flat.line;
  const line = place === 'cell' ? marked.replaceAll(HARD_BREAK, CELL_BREAK) : marked;
  return fillSlots(escapeLine(line, flat.markup, place), flat.markup, place);
}
