// Words, signs and counters that a stylesheet writes before or after an element.

import { attribute } from '../snapshot/dom.ts';
import { isText, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest, hasWords } from '../snapshot/query.ts';
import { isSeen } from '../snapshot/seen.ts';
import type { Context } from './context.ts';
import type { Flow } from './flow.ts';
import { cleanText } from './text.ts';

/** Words and numbers, and the signs that change what they say. Bullets, arrows and quotation marks only decorate. */
const MEANINGFUL = /[a-z\d\u00c0-\u1fff\u3040-\ud7ff]|^\s*[$¢£¥€₹%‰°±+−×≈≤≥✓✔✗✘,;:，、：()（）[\]]\s*$/i;
const SIGNED_NUMBER = /^[-–]$/;
/** More in a cell is its column's name, which a narrow layout repeats there. */
const LONGEST_IN_CELL = 3;

export function writeGenerated(element: PageElement, side: '::before' | '::after', flow: Flow, context: Context): void {
  const { page, included } = context;
  const edge = edgeOf(element, side, context);
  if (!included[edge.index] || (context.clipped?.get(edge) ?? edge.text) !== edge.text) return;
  const isAmount = side === '::before' && !element.breaksLine && /^[$£¥€]?\d/.test(edge.text ?? '');
  const words =
    context.generated(element, side, MEANINGFUL) || (isAmount ? context.generated(element, side, SIGNED_NUMBER) : '');
  if (!words || (element.size === 0 && (isEditable(element) || !isSeen(page, element)))) return;
  // An outline or a shadow is often the element's own words, drawn again.
  if (words.trim().length > 1 && words.trim() === edge.text?.trim()) return;
  const isCell = element.tag === 'td' || element.tag === 'th' || element.role.endsWith('cell');
  if (isCell && element.size > 0 && words.trim().length > LONGEST_IN_CELL) return;
  // On a button or a line that opens a section, a lone sign is an icon.
  const isWord = hasWords(words.replace('×', ''));
  if (!isWord && (element.size === 0 || /^[+−×]$/.test(words.trim())) && !isAmount) return;

  // A badge or a number is set off by its margin, a currency or a unit is not.
  const isApart =
    element.size > 0 && isWord && (side === '::before' || !/\d$/.test(edge.text ?? '') || /^\d/.test(words));
  if (isApart && side === '::after' && !/^[,;:.)]/.test(words)) flow.space();
  flow.text(cleanText(words));
  if (isApart && side === '::before' && !/[$£¥€(（]$/.test(words)) flow.space();
}

/** What is drawn in an empty editor is its prompt. */
const isEditable = (element: PageElement): boolean =>
  closest(element, (outer) => attribute(outer, 'contenteditable') !== null, 2) !== undefined;

/** The text that the drawn words stand next to, or the element if it has none. */
function edgeOf(element: PageElement, side: string, { page }: Context): PageNode {
  const step = side === '::before' ? 1 : -1;
  for (let at = step > 0 ? element.index : element.end - 1; at >= element.index && at < element.end; at += step) {
    const node = page.nodes[at] as PageNode;
    if (isText(node) && node.size > 0 && !node.hidden) return node;
  }
  return element;
}
