// Marks the one element that stands for each formula. Renderers keep up to three copies of it side by side.
import { attribute, select } from '../snapshot/dom.ts';
import { hide, isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import { elementsOfKind, find, nextSibling, rawText } from '../snapshot/query.ts';
import { undelimited } from './delimiters.ts';
import { imageTex } from './image.ts';

export const TEX_ATTRIBUTES = ['data-tex', 'data-latex', 'data-formula', 'data-math', 'data-equation', 'data-expr'];
const WITH_TEX_ATTRIBUTE = TEX_ATTRIBUTES.map((name) => `[${name}]`);

const HINT = /math|Math|katex|MJX|tex\b|equation|formula/;
const RENDERED = /(?:^|\s)(?:katex(?:-display|-error)?|mwe-math-element)(?:\s|$)/;
const MATHJAX_2 =
  /(?:^|\s)(?:MathJax(?:_(?:Preview|Display|CHTML|PHTML|MathML|SVG(?:_Display)?))?|MJXc-display)(?:\s|$)/;
const TEX_TAGS = new Set(['math-renderer', 'd-math', 'katex-element', 'tex-math']);
const FORMULA_TAG = /^(?:pre|img|svg|script|mjx-container)$|math|katex/;
const LONGEST_SOURCE = 10_000;

/** Looks at a formula's element and inside it. */
export type Finder = (test: (element: PageElement) => boolean) => PageElement | undefined;

export const isMathml = ({ tag }: PageElement): boolean => tag === 'math' || tag.endsWith(':math');

export function markFormulas(page: Page): void {
  const attributed = new Set(select(page, ...WITH_TEX_ATTRIBUTE).filter((element) => isOnlyFormula(page, element)));
  const candidates = elementsOfKind(
    page,
    ({ tag, className }) => FORMULA_TAG.test(tag) || HINT.test(className),
    attributed.size === 0,
  );
  let skipUntil = 0;
  for (const element of attributed.size > 0
    ? [...candidates, ...attributed].sort((a, b) => a.index - b.index)
    : candidates) {
    if (element.index < skipUntil || element.construct) continue;
    const { tag, className } = element;
    // Highlighters name tokens `math` too, and TeX in a listing is code.
    if (tag === 'pre' && !HINT.test(className)) skipUntil = element.end;
    else if (
      tag !== 'mjx-container' &&
      className.includes('M') &&
      MATHJAX_2.test(className) &&
      !holdsProse(page, element)
    ) {
      skipUntil = markMathJax2(page, element);
    } else if (attributed.has(element) || isFormula(page, element)) {
      element.construct = 'math';
      skipUntil = element.end;
    }
  }
}

function isFormula(page: Page, element: PageElement): boolean {
  const { tag, className } = element;
  if (tag === 'script' || tag === 'mjx-container' || isMathml(element) || TEX_TAGS.has(tag)) return true;
  if (tag === 'img') return imageTex(element) !== undefined;
  if (tag === 'svg') return element.end - element.index > 3 && isMathJaxDrawing(page, element);
  if (className === '' || !HINT.test(className)) return false;
  if (RENDERED.test(className)) return !holdsProse(page, element);
  if (element.size === 0 || element.size > LONGEST_SOURCE || element.children.some(isElement)) return false;
  // Source that no script has rendered yet.
  const source = rawText(page, element);
  return (
    undelimited(source).delimited ||
    (/\bmath\b/.test(className) && tag !== 'code' && tag !== 'pre' && /[\\^_]/.test(source))
  );
}

/** Sites also put a renderer's class on the whole text that it is to scan. */
const holdsProse = (page: Page, element: PageElement): boolean =>
  find(page, element, ({ tag }) => /^(?:h\d|li|p)$/.test(tag)) !== undefined;

function isMathJaxDrawing(page: Page, svg: PageElement): boolean {
  const top = page.nodes.slice(svg.index + 1, Math.min(svg.end, svg.index + 4));
  return top.some((node) => isElement(node) && attribute(node, 'data-mml-node') === 'math');
}

/** These attribute names also hold flags and spreadsheet formulas, on elements with content of their own. */
function isOnlyFormula(page: Page, element: PageElement): boolean {
  const tex = TEX_ATTRIBUTES.map((name) => attribute(element, name)).find(Boolean);
  if (!tex || /^(?:true|false|=.*)$/.test(tex) || ['text', 'td', 'th', 'body', 'a', 'button'].includes(element.tag))
    return false;
  return element.size < 100 + 20 * tex.length && !holdsProse(page, element);
}

/** A preview, a rendering and a script with the source follow each other. Returns where they end. */
function markMathJax2(page: Page, first: PageElement): number {
  const parts = [first];
  for (let part = first; part.tag !== 'script' && parts.length < 3; ) {
    const next = nextSibling(page, part);
    if (!next || !isElement(next)) break;
    if (next.tag !== 'script' && !(part.className.includes('Preview') && MATHJAX_2.test(next.className))) break;
    parts.push(next);
    part = next;
  }
  const last = parts.at(-1) as PageElement;
  const shown = parts.find((part) => !part.className.includes('Preview')) ?? first;
  for (const part of parts) {
    part.construct = 'math';
    if (part !== shown) hide(page, part);
  }
  return last.end;
}
