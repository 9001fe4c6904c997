// Emphasis and the other markup within a line.
import { attribute } from '../snapshot/dom.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { find, textIn } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';
import type { Flow } from './flow.ts';

/** These fonts draw a word such as "content_copy" as an icon. */
const LIGATURE_ICON = /material-(?:icon|symbols)|google-symbols/;

function marking(type: 'strong' | 'emphasis' | 'delete'): Handler {
  return (element, flow, context) => {
    // Word processors wrap a whole document in a `<b>` that is not bold.
    if (element.tag === 'b' && /font-weight:\s*(?:normal|400)/.test(attribute(element, 'style') ?? ''))
      context.visitChildren(element, flow);
    else flow.marked({ type }, () => context.visitChildren(element, flow));
  };
}

export const bold = marking('strong');
export const italic = marking('emphasis');
export const struck = marking('delete');

export const isLigatureIcon = ({ className, size }: PageElement): boolean =>
  className !== '' && size > 0 && size < 40 && LIGATURE_ICON.test(className);

export const span: Handler = (element, flow, context) => {
  if (element.className.includes('editsection') && context.omit(element)) return;
  const rise = element.size > 0 && element.attributed ? context.lookOf(element).rise : undefined;
  if (rise) (rise === 'super' ? superscript : subscript)(element, flow, context);
  // Rich-text editors write emphasis as inline style. A stylesheet's italics are mostly a theme's.
  else if (/font-style:\s*italic/i.test(attribute(element, 'style') ?? '')) italic(element, flow, context);
  else context.visitChildren(element, flow);
};

/** What reads the same on the line: ordinals, signs and bracketed citations. */
const UNRAISED = /^(?:st|nd|rd|th|er|re|e|ème|[®™©℠*†‡°$€£¥]+|TM|\[.*\]|\(.*\))$/;

export const superscript: Handler = (element, flow, context) => {
  const words = textIn(context.page, element);
  const isNote = find(context.page, element, (part) => context.footnotes.references.has(part));
  if (!words || isNote || (UNRAISED.test(words) && (words !== 'e' || /\d/.test(flow.lastCharacter()))))
    context.visitChildren(element, flow);
  else writeScript('^', element, flow, context);
};

export const subscript: Handler = (element, flow, context) => {
  const words = textIn(context.page, element);
  // Chemistry reads best as H₂O; after a digit, only the underscore survives Unicode normalisation.
  if (/^\d+$/.test(words) && /[\p{L})]/u.test(flow.lastCharacter()))
    flow.text(words.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit))));
  else writeScript('_', element, flow, context);
};

function writeScript(sign: string, element: PageElement, flow: Flow, context: Context): void {
  const words = textIn(context.page, element);
  // With nothing before it, it is small print and not a script.
  if (!words || words.length > 30 || (!flow.lastCharacter() && words.length > 3)) {
    context.visitChildren(element, flow);
    return;
  }
  const runsOn = /^[a-z\d]/i.test(context.page.nodes[element.end]?.text ?? '');
  const isSimple = /^[-−+]?(?:\d+|\p{L}+)$|^\d*[-−+]$/u.test(words) && !runsOn;
  flow.text(isSimple ? sign : `${sign}(`);
  context.visitChildren(element, flow);
  if (!isSimple) flow.text(')');
}

function between(open: string, close: string): Handler {
  return (element, flow, context) => {
    if (element.size === 0) return;
    flow.text(open);
    context.visitChildren(element, flow);
    flow.text(close);
  };
}

export const inlineQuote = between('“', '”');
export const rubyText = between('(', ')');
