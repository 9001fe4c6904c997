// The bullet, number, label or box that opens a list item, however the page draws it.
import { paragraph, text } from '../../document/build.ts';
import { plainText } from '../../document/text.ts';
import type { Block, Inline } from '../../document/tree.ts';
import { attribute } from '../snapshot/dom.ts';
import { tickOf } from '../snapshot/fields.ts';
import { isElement, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { textIn } from '../snapshot/query.ts';
import type { Context } from './context.ts';

export interface Marker {
  sign: string;
  /** It stands in an element of its own, is drawn by a stylesheet, or opens the item's text. */
  place: 'apart' | 'drawn' | 'text';
  /** The checkbox that it stands for. */
  box?: PageElement;
}

const BULLETS = '•●○◦▪▫■□‣⁃·';
const NUMBER = '\\d{1,3}[.)、]';
const LABEL = `[(（](?:\\d{1,3}|[a-z]{1,2}|[ivxl]{1,6}|[一二三四五六七八九十]{1,3})[)）]|(?:[a-z]|[ivxl]{1,6})[.)]|[一二三四五六七八九十]{1,3}、`;
const DASHES = '–—';
const SIGN = new RegExp(
  `^\\s*(?:[${BULLETS}☐☑☒${DASHES}]|\\d{1,2}(?:\\.\\d{1,2}){1,3}\\.?|${NUMBER}|${LABEL})\\s*$`,
  'i',
);
const OPENING_SIGN = new RegExp(`^\\s*([${BULLETS}☐☑☒]|${NUMBER}(?!\\d)|(?:${LABEL})(?=\\s))`, 'i');
/** A stylesheet writes no content of this shape, so there a bare number or a tick is a marker too. */
const DRAWN_SIGN = new RegExp(`${SIGN.source}|^\\s*(?:\\d{1,3}(?:\\.\\d{1,3})*\\.?|[✓✔])\\s*$`, 'i');
const LONGEST_SIGN = 8;
const DEEPEST = 6;

export const isBullet = (sign: string): boolean => sign !== '' && (BULLETS + DASHES).includes(sign);
/** These may also be a count, a price or a minus, unless the next item has one too. */
export const isAmbiguous = (sign: string): boolean => /^[(（]\d|\d\.\d/.test(sign) || DASHES.includes(sign);
export const numberOf = (sign: string): number | undefined =>
  /^\d+[.)、]?$/.test(sign) ? Number.parseInt(sign, 10) : undefined;
export const isTicked = (sign: string): boolean | undefined =>
  sign === '☐' ? false : /^[☑☒]$/.test(sign) || undefined;

/** Looks only at what comes before the item's first word, and not into a block that could be an item itself. */
export function markerOf(item: PageElement, entersBlocks: boolean, context: Context): Marker | undefined {
  const { page } = context;
  for (let index = item.index; index < item.end && index <= item.index + 3 * DEEPEST; index++) {
    const node = page.nodes[index] as PageNode;
    if (!isElement(node)) {
      if (node.size === 0) continue;
      const sign = OPENING_SIGN.exec(node.text)?.[1];
      return sign ? { sign, place: 'text' } : undefined;
    }
    const tick = tickOf(node);
    if (tick && !tick.isRadio) return { sign: tick.isOn ? '☑' : '☐', place: 'apart', box: node };
    const stated = node.children.some((child) => isElement(child) && tickOf(child))
      ? undefined
      : statedTick(node, item);
    if (stated) return { sign: stated, place: 'drawn' };
    if (node.hidden) index = node.end - 1;
    else if (node !== item && (node.construct || node.tag === 'li' || node.tag === 'code')) return undefined;
    else if (
      node !== item &&
      node.size > 0 &&
      node.size <= LONGEST_SIGN &&
      node.size < item.size &&
      SIGN.test(textIn(page, node)) &&
      // In the line, a dash may be a minus, and 1.2 an amount.
      !(isAmbiguous(textIn(page, node)) && node.display === 'inline' && !/^[(（]/.test(textIn(page, node)))
    )
      return { sign: textIn(page, node), place: 'apart' };
    else if (node !== item && node.breaksLine && node.size > 0 && !entersBlocks) return undefined;
    else if (context.lookOf(node).before) {
      const sign = context.generated(node, '::before', DRAWN_SIGN).trim();
      if (sign) return { sign, place: node.size === 0 ? 'apart' : 'drawn' };
    }
  }
  return undefined;
}

/** A task's state as a block editor keeps it: on the item, or in the class of an empty box. */
function statedTick(part: PageElement, item: PageElement): string | undefined {
  const isBox = part.size === 0 && /check-?box/i.test(part.className);
  const state = isBox ? part.className : part === item ? attribute(item, 'data-checked') : null;
  if (!state) return undefined;
  return /^false$|unchecked|[-_]off\b/.test(state) ? '☐' : /^true$|checked|[-_]on\b/.test(state) ? '☑' : undefined;
}

/** Takes the sign off the start of the blocks, where it was written with their text. */
export function removeSign(blocks: Block[], sign: string): void {
  const [first] = blocks;
  if (!sign || (first?.type !== 'paragraph' && first?.type !== 'heading')) return;
  if (plainText(first).trim() === sign && blocks.length > 1) blocks.shift();
  else {
    let lead: Inline | undefined = first.children[0];
    while (lead && 'children' in lead) lead = lead.children[0];
    if (lead?.type === 'text' && lead.value.startsWith(sign)) lead.value = lead.value.slice(sign.length).trimStart();
  }
}

/** Markdown counts only in digits, and the text refers to "(b)", so such a label becomes the item's first word. */
export function addLabel(blocks: Block[], label: string): void {
  const [first] = blocks;
  const words = text(/[、）]$/.test(label) ? label : `${label} `);
  if (first?.type === 'paragraph' || first?.type === 'heading') first.children.unshift(words);
  else blocks.unshift(paragraph([words]));
}
