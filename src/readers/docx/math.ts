// Word's equations as MathML, which the engine writes as TeX.
import type { Element } from '@xmldom/xmldom';
import { at, attribute, childrenOf, isOn } from './xml.ts';

const tag = (name: string, ...content: string[]) => `<${name}>${content.join('')}</${name}>`;
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const operator = (sign: string) => sign && tag('mo', escaped(sign));

/** MathML has the accents that stand alone, and Word those that combine. */
const ACCENTS: Record<string, string> = {
  '\u0302': '^',
  '\u0303': '~',
  '\u0304': '¯',
  '\u0305': '¯',
  '\u0307': '˙',
  '\u0308': '¨',
  '\u20d7': '→',
};

function tokens(run: Element): string {
  const text = childrenOf(run, 't')
    .map(({ textContent }) => textContent)
    .join('');
  if (isOn(at(run, 'rPr', 'nor'))) return tag('mtext', escaped(text));
  const isUpright = attribute(at(run, 'rPr', 'sty')) === 'p';
  return (text.match(isUpright ? /\d+(?:\.\d+)?|[a-z]+|\S/giu : /\d+(?:\.\d+)?|\S/gu) ?? [])
    .map((token) => (/^\d/.test(token) ? tag('mn', token) : /^\p{L}/u.test(token) ? tag('mi', token) : operator(token)))
    .join('');
}

export function mathmlOf(element: Element | undefined): string {
  if (!element) return tag('mrow');
  const name = element.localName ?? '';
  const parts = (...names: string[]) => names.map((each) => mathmlOf(at(element, each)));
  const setting = (key: string) => attribute(at(element, `${name}Pr`, key));
  const cells = (row: Element) => childrenOf(row, 'e').map(mathmlOf);
  const table = (rows: string[][]) =>
    tag('mtable', ...rows.map((row) => tag('mtr', ...row.map((cell) => tag('mtd', cell)))));
  const marked = (sign: string, isAbove: boolean) =>
    tag(isAbove ? 'mover' : 'munder', ...parts('e'), operator(ACCENTS[sign] ?? sign));
  switch (name) {
    case 'r':
      return tokens(element);
    case 'f':
      return setting('type') === 'noBar'
        ? table(parts('num', 'den').map((part) => [part]))
        : tag('mfrac', ...parts('num', 'den'));
    case 'sSup':
      return tag('msup', ...parts('e', 'sup'));
    case 'sSub':
      return tag('msub', ...parts('e', 'sub'));
    case 'sSubSup':
      return tag('msubsup', ...parts('e', 'sub', 'sup'));
    case 'sPre':
      return tag('mmultiscripts', ...parts('e'), tag('mprescripts'), ...parts('sub', 'sup'));
    case 'limLow':
      return tag('munder', ...parts('e', 'lim'));
    case 'limUpp':
      return tag('mover', ...parts('e', 'lim'));
    case 'rad':
      return at(element, 'deg')?.textContent ? tag('mroot', ...parts('e', 'deg')) : tag('msqrt', ...parts('e'));
    case 'acc':
      return marked(setting('chr') ?? '^', true);
    case 'bar':
      return marked('¯', setting('pos') === 'top');
    case 'groupChr':
      return marked(setting('chr') ?? '⏟', setting('pos') === 'top');
    case 'nary': {
      const limits = ['sub', 'sup'].filter((each) => at(element, each)?.textContent);
      const sign = operator(setting('chr') ?? '∫');
      return (limits.length > 0 ? tag(`m${limits.join('')}`, sign, ...parts(...limits)) : sign) + parts('e');
    }
    case 'd': {
      const inner = cells(element).join(operator(setting('sepChr') ?? '|'));
      return tag('mrow', operator(setting('begChr') ?? '('), inner, operator(setting('endChr') ?? ')'));
    }
    case 'm':
      return table(childrenOf(element, 'mr').map(cells));
    case 'eqArr':
      return table(cells(element).map((line) => [line]));
    default:
      return name.endsWith('Pr') || name === 'del' ? '' : tag('mrow', ...childrenOf(element).map(mathmlOf));
  }
}
