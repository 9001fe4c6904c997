// Rebuilds MathML from MathJax's SVG or CommonHTML output, for pages that have neither TeX nor assistive MathML.
import { attribute } from '../snapshot/dom.ts';
import { isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { find, findAll } from '../snapshot/query.ts';
import { mathElement, mathToken } from './mathml.ts';

const TOKENS = new Set(['mi', 'mn', 'mo', 'mtext', 'ms']);
const LAYOUTS = new Set(
  'math mrow mstyle texatom mfrac msqrt mroot msub msup msubsup munder mover munderover mtable mtr mtd'.split(' '),
);

function kindOf(element: PageElement): string {
  const kind = element.tag.startsWith('mjx-')
    ? element.tag.slice(4)
    : attribute(element, 'data-mml-node')?.toLowerCase();
  return kind && (TOKENS.has(kind) || LAYOUTS.has(kind)) ? kind : '';
}

/** Glyphs are drawn, and name their character only by its code. */
function characters(node: PageNode): string {
  if (isText(node)) return node.text;
  const code = attribute(node, 'data-c') ?? /mjx-c([\dA-F]{2,5})\b/.exec(node.className)?.[1];
  const point = Number.parseInt(code ?? '', 16);
  return point <= 0x10ffff && node.size === 0 ? String.fromCodePoint(point) : node.children.map(characters).join('');
}

export function mathJaxMathml(page: Page, root: PageElement): string | undefined {
  const parts = (element: PageElement) => findAll(page, element, (part) => kindOf(part) !== '');

  function convert(element: PageElement): string {
    const kind = kindOf(element);
    if (TOKENS.has(kind)) {
      // Italic letters are drawn from the mathematical alphabets.
      return mathToken(
        characters(element).replace(/[\u{1d434}-\u{1d467}\u{1d6e2}-\u{1d714}ℎ]/gu, (letter) =>
          letter.normalize('NFKC'),
        ),
      );
    }
    const isRadical = (part: PageElement) => kindOf(part) === 'mo' && characters(part) === '√';
    const children = parts(element)
      .filter((part) => !isRadical(part))
      .map((part) => convert(part) || '<mrow></mrow>');
    const [first = '', second = '', third = ''] = children;
    const isHtml = element.tag.startsWith('mjx-');
    // Parts come in drawing order, which is not MathML's.
    if (kind === 'msubsup' || (kind === 'munderover' && attribute(element, 'limits') === 'false')) {
      return mathElement('msubsup', first, third, second);
    }
    if (isHtml && kind === 'munderover') {
      const [over, below] = parts(element);
      const [base = '', under = ''] = (below ? parts(below) : []).map(convert);
      return mathElement(kind, base, under, over ? convert(over) : '');
    }
    if (isHtml && (kind === 'mover' || kind === 'mroot')) return mathElement(kind, second, first);
    return mathElement(kind === 'texatom' ? 'mrow' : kind, ...children);
  }

  const math = find(page, root, (element) => kindOf(element) === 'math');
  return math && convert(math);
}
