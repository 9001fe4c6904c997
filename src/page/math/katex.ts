// Rebuilds MathML from KaTeX's layout spans, for pages that render with `output: 'html'`.
import { inlineStyle } from '../snapshot/dom.ts';
import { isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { childElements, find, findAll, hasClass, rawText } from '../snapshot/query.ts';
import { mathElement, mathToken } from './mathml.ts';

const VARIANTS = Object.entries({ mathbb: 'double-struck', mathbf: 'bold', mathcal: 'script', mathfrak: 'fraktur' });
/** KaTeX draws a stroke over the plain sign. */
const NEGATED = new Map(Object.entries({ '\ue020=': '≠', '\u0338=': '≠', '∈/': '∉' }));
/** KaTeX measures a layer's `top` from a strut; a layer this far above the strut's foot is raised. */
const RAISED_EM = 0.1;

export const isKatexDrawing = ({ className }: PageElement): boolean => className.includes('katex-html');

export function katexMathml(page: Page, html: PageElement): string {
  const named = (element: PageElement, name: string) => hasClass(element, name) || hasClass(element, `katex-${name}`);
  const row = (nodes: PageNode[]): string => mathElement('mrow', ...sequence(nodes));

  /** The layers of the element's vertical stack, bottom first, with how far each sits above the baseline. */
  function layers(element: PageElement): { element: PageElement; lift: number }[] {
    const stack = find(page, element, (part) => named(part, 'vlist'));
    return (stack ? childElements(stack) : []).map((layer) => {
      const strut = childElements(layer)[0];
      const foot = strut ? Number.parseFloat(inlineStyle(strut, 'height')) : 0;
      return { element: layer, lift: -Number.parseFloat(inlineStyle(layer, 'top')) - foot };
    });
  }
  const filled = (element: PageElement) =>
    layers(element).filter((layer) => /[^\s\u200b]/.test(rawText(page, layer.element)));
  const rows = (element: PageElement) => filled(element).map((layer) => row(layer.element.children));

  function sequence(nodes: PageNode[]): string[] {
    const items: string[] = [];
    for (const node of nodes) {
      if (!isText(node) && named(node, 'msupsub')) items.push(scripts(node, items.pop() ?? '<mrow></mrow>'));
      else if (isText(node) || node.size > 0 || named(node, 'mopen') || named(node, 'mclose'))
        items.push(convert(node));
    }
    return items;
  }

  function scripts(element: PageElement, base: string): string {
    const [first] = filled(element);
    const parts = rows(element);
    return mathElement(parts.length > 1 ? 'msubsup' : (first?.lift ?? 0) > RAISED_EM ? 'msup' : 'msub', base, ...parts);
  }

  function limits(element: PageElement): string {
    const parts = rows(element);
    const [low = '', middle = '', high = ''] = parts;
    if (parts.length > 2) return mathElement('munderover', middle, low, high);
    return (filled(element)[0]?.lift ?? 0) < -0.3
      ? mathElement('munder', middle, low)
      : mathElement('mover', low, middle);
  }

  /** Braces, lines and arrows are drawn, with at most a label beside them. */
  function decorated(element: PageElement): string {
    const [low = '', high] = rows(element);
    if (named(element, 'x-arrow')) return mathElement('mover', mathToken('→'), high ?? low);
    if (named(element, 'underline')) return mathElement('munder', low, mathToken('‾'));
    if (named(element, 'munder')) return mathElement('munder', high ?? low, high ? low : mathToken('⏟'));
    return mathElement('mover', low, high ?? mathToken('⏞'));
  }

  function table(element: PageElement): string {
    const columns = findAll(page, element, (part) => part.className.includes('col-align')).map(layers);
    const lines = (columns[0] ?? []).map((_, line) =>
      mathElement('mtr', ...columns.map((column) => mathElement('mtd', row(column[line]?.element.children ?? [])))),
    );
    return mathElement('mtable', ...lines);
  }

  function convert(node: PageNode): string {
    if (isText(node)) return mathToken(node.text.replaceAll('\u200b', '').replace('∣', '|').replace('∥', '‖'));
    const negated = NEGATED.get(node.size <= 3 ? rawText(page, node).replaceAll('\u200b', '') : '');
    if (negated) return mathToken(negated);
    // A delimiter too tall for the font is drawn; only bars are drawn at ordinary heights.
    if (node.size <= 2 && find(page, node, (part) => named(part, 'mult')) && !named(node, 'minner'))
      return mathToken('|');
    if (named(node, 'munder') || named(node, 'mover') || named(node, 'x-arrow') || named(node, 'underline'))
      return decorated(node);
    if (named(node, 'mfrac')) return mathElement('mfrac', ...rows(node).reverse());
    if (named(node, 'op-limits')) return limits(node);
    if (
      named(node, 'mop') &&
      /^[a-z]{2,}$/i.test(rawText(page, node)) &&
      !find(page, node, (part) => named(part, 'vlist'))
    )
      return mathToken(rawText(page, node));
    if (named(node, 'mtable')) return table(node);
    if (named(node, 'text')) return mathElement('mtext', mathToken(rawText(page, node)).replace(/<[^>]*>/g, ''));
    if (named(node, 'sqrt')) {
      const [index, body] = childElements(node);
      const isRoot = index && body && named(index, 'root');
      return isRoot ? mathElement('mroot', ...rows(body), ...rows(index)) : mathElement('msqrt', ...rows(node));
    }
    if (named(node, 'accent') || named(node, 'overline')) {
      const [base = '', mark] = rows(node);
      const drawn = mathToken(
        named(node, 'overline') ? '‾' : find(page, node, (part) => named(part, 'svg-align')) ? '^' : '→',
      );
      return mathElement('mover', base, mark ? mark.replace(/<\/?mrow>/g, '').replace(/mi>/g, 'mo>') : drawn);
    }
    const variant = VARIANTS.find(([name]) => hasClass(node, name))?.[1];
    const content = row(node.children);
    return variant ? content.replaceAll('<mi>', `<mi mathvariant="${variant}">`) : content;
  }

  return mathElement('math', row(html.children));
}
