import { withoutInvisible } from '../../document/invisible.ts';
import { preservesSpace } from '../code/typeface.ts';
import { splitFormulas } from '../math/delimiters.ts';
import type { PageElement, PageText } from '../snapshot/nodes.ts';
import type { Context } from './context.ts';
import type { Flow } from './flow.ts';
import { writeFormula } from './math.ts';

const NEEDS_CARE = /[\t-\r$\\\u00a0\u00ad\u2000-\u200b\u2028\u2029\u2060\ue000-\uf8ff\ufeff]|\udb40| {2}/;
const ICON_GLYPH = /^\s*[\ue000-\uf8ff]\s*$/;
const WRAPPED_CHINESE =
  /([\u3001-\u30ff\u4e00-\u9fff\uff01-\uff5e])[ \t]*\n\s*(?=[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff5e])/g;

export const cleanText = (value: string): string =>
  withoutInvisible(value).replace(/[^\S\u3000]{2,}|[^\S \u3000]/g, ' ');

/** The words of an element that holds nothing else and needs no handler, as most cells do. Otherwise empty. */
export function plainWords(element: PageElement, { included, clipped, lookOf }: Context): string {
  const { children, construct, tag } = element;
  const only =
    children.length === 1 && !construct && !clipped && tag !== 'a' && tag !== 'code' ? children[0] : undefined;
  if (!only?.text || !included[only.index] || only.size !== only.text.length || NEEDS_CARE.test(only.text)) return '';
  const { isBold, isStruck, before, after } = lookOf(element);
  return isBold || isStruck || before || after ? '' : only.text;
}

export function text(node: PageText, flow: Flow, context: Context): void {
  const look = node.size > 0 && node.parent ? context.lookOf(node.parent) : undefined;
  if (!look?.isBold && !look?.isStruck) {
    writeText(node, flow, context);
    return;
  }
  const plain = () => writeText(node, flow, context);
  const bolded = look.isBold ? () => flow.marked({ type: 'strong' }, plain) : plain;
  if (look.isStruck) flow.marked({ type: 'delete' }, bolded);
  else bolded();
}

function writeText(node: PageText, flow: Flow, context: Context): void {
  const value = context.clipped?.get(node) ?? node.text;
  if (!NEEDS_CARE.test(value)) flow.text(node.size === 0 && value ? ' ' : value);
  else if (node.size === 0 && (node.block < 0 || !value.includes('\n'))) flow.space();
  else if (ICON_GLYPH.test(value)) flow.space();
  else if (!/\$.*\$|\\[([]/s.test(value.length > 5000 ? '$$' : value)) prose(value, node, flow, context);
  else {
    for (const part of splitFormulas(value, context.rendersTex)) {
      if (typeof part === 'string') prose(part, node, flow, context);
      else writeFormula(part, flow);
    }
  }
}

function prose(value: string, node: PageText, flow: Flow, { page }: Context): void {
  const { parent } = node;
  if (!value.includes('\n')) flow.text(cleanText(value));
  else if (parent && (parent.tag === 'pre' || parent.tag === 'textarea' || preservesSpace(page, parent))) {
    value.split('\n').forEach((line, index) => {
      if (index > 0) flow.lineBreak();
      flow.text(cleanText(line));
    });
  } else flow.text(cleanText(value.replace(WRAPPED_CHINESE, '$1')));
}
