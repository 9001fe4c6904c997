// Reads a formula: the page's own TeX where it has it, else its MathML, else its rendering.
import { attribute } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest, find, nextSibling, rawText, squash } from '../snapshot/query.ts';
import { type Formula, undelimited } from './delimiters.ts';
import { type Finder, isMathml, TEX_ATTRIBUTES } from './find.ts';
import { imageTex } from './image.ts';
import { isKatexDrawing, katexMathml } from './katex.ts';
import { mathJaxMathml } from './mathjax.ts';
import { mathmlMarkup, mathmlToTex } from './mathml.ts';
import { renderingThatLacks } from './undrawn.ts';

/** The source that a renderer keeps outside the DOM. */
export type TexOf = (element: Element) => string | undefined;

/** `mathml` stands in where it could not be converted. */
export type ReadFormula = Formula & { mathml?: string };

export function readFormula(page: Page, root: PageElement, texOf?: TexOf): ReadFormula {
  const within: Finder = (test) => (test(root) ? root : find(page, root, test));
  const sibling = nextSibling(page, root);
  const script =
    within(({ tag }) => tag === 'script') ??
    (sibling && isElement(sibling) && sibling.tag === 'script' && sibling.hidden ? sibling : undefined);
  const display = isDisplay(root, within, script);

  const source = ownTex(page, within, script, texOf);
  const rendering = source === undefined ? undefined : renderingThatLacks(source, page, within);
  if (source !== undefined && !rendering) return tidy(source, display);
  const mathml = rendering ?? mathmlOf(page, root, within, script);
  if (mathml === undefined) return tidy(attribute(root, 'data-content') ?? rawText(page, root), display);
  const tex = mathmlToTex(mathml);
  if (tex) return { tex, display };
  // Only markup that was rebuilt from the page's elements is safe to write as it is.
  const math = within(isMathml);
  return math ? { tex, display, mathml: squash(mathmlMarkup(math)) } : tidy(rawText(page, root), display);
}

function ownTex(page: Page, within: Finder, script?: PageElement, texOf?: TexOf): string | undefined {
  const sourceOf = (element: PageElement): string | undefined => {
    const { tag } = element;
    const declared = TEX_ATTRIBUTES.map((name) => attribute(element, name)).find(Boolean);
    if (declared) return declared;
    if (tag === 'mjx-container') return texOf?.(element.dom);
    if (tag === 'img') return imageTex(element);
    if (!isMathml(element)) return undefined;
    const annotation = find(
      page,
      element,
      (part) => part.tag.endsWith('annotation') && /tex/i.test(attribute(part, 'encoding') ?? ''),
    );
    if (annotation) return rawText(page, annotation);
    // Publishers also put speech in `alttext`.
    const alt = attribute(element, 'alttext') ?? '';
    return /[\\^_]/.test(alt) || element.className.includes('ltx_') ? alt : undefined;
  };
  if (script && attribute(script, 'type')?.startsWith('math/tex')) return rawText(page, script);
  let source: string | undefined;
  within((element) => {
    source = sourceOf(element)?.trim() || undefined;
    return source !== undefined;
  });
  return source;
}

function mathmlOf(page: Page, root: PageElement, within: Finder, script?: PageElement): string | undefined {
  const math = within(isMathml);
  if (math) return mathmlMarkup(math);
  if (script && attribute(script, 'type')?.startsWith('math/mml')) return rawText(page, script);
  const holder = within((element) => attribute(element, 'data-mathml') !== null);
  if (holder) return attribute(holder, 'data-mathml') ?? undefined;
  const katex = within(isKatexDrawing);
  return katex ? katexMathml(page, katex) : mathJaxMathml(page, root);
}

const DISPLAY_CLASS =
  /[-_]display(?:\s|$)|(?:^|\s)display(?:\s|$|[-_]?math)|(?:math|katex|equation|formula|element)[-_]+block|Dsp/i;

function isDisplay(root: PageElement, within: Finder, script?: PageElement): boolean {
  if (script && attribute(script, 'type')?.includes('mode=display')) return true;
  const declares = (element: PageElement) =>
    DISPLAY_CLASS.test(element.className) ||
    ((isMathml(element) || element.tag === 'mjx-container') &&
      /^(?:block|true)$/.test(attribute(element, 'display') ?? ''));
  if (within(declares)) return true;
  if (within((element) => element.tag === 'mjx-container' || isMathml(element) || element.className === 'katex')) {
    return false;
  }
  if (root.breaksLine && root.tag !== 'img') return true;
  const line = closest(root.parent, (element) => element.breaksLine, 2);
  const standsAlone = line && line.size === root.size && line.children.filter(isElement).length === 1;
  return Boolean(standsAlone && (line.tag === 'p' || line.tag === 'div' || line.tag === 'center'));
}

function tidy(source: string, display: boolean): Formula {
  const formula = undelimited(source.replace(/^\s*%\s*<!\[CDATA\[|%\]\]>\s*$/g, ''));
  const unstyled = /^\{\\(?:display|text)style\b(.*)\}$/s.exec(formula.tex)?.[1] ?? formula.tex;
  // A comment would swallow the rest of the formula once it is on one line.
  const tex = unstyled.replace(/(?<!\\)%[^\n]*\n/g, '').replace(/^\s*\\displaystyle\b/, '');
  return { tex: tex.trim(), display: formula.delimited ? formula.display : display };
}
