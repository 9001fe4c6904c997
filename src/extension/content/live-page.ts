// What only the live page can tell: closed shadow roots, and the TeX behind MathJax's output.
import type { Options } from '../../convert.ts';
import { MATHJAX_OUTPUT, type TexSources } from '../mathjax.ts';
import { isOverlay } from './overlay.ts';

export function shadowRootOf(element: Element): ShadowRoot | null {
  if (isOverlay(element)) return null;
  if (import.meta.env.MODE === 'firefox') {
    return (element as Element & { openOrClosedShadowRoot?: ShadowRoot }).openOrClosedShadowRoot ?? null;
  }
  try {
    return element.shadowRoot ?? chrome.dom.openOrClosedShadowRoot(element as HTMLElement);
  } catch {
    // The browser throws for anything but an HTML element.
    return null;
  }
}

export function liveOptions(sources: TexSources = []): Pick<Options, 'shadowRootOf' | 'texOf'> {
  const formulas = sources.length > 0 ? [...document.querySelectorAll(MATHJAX_OUTPUT)] : [];
  // If the page typeset more in the meantime, positions no longer match, and the engine reads the MathML.
  const tex = new Map(formulas.length === sources.length ? formulas.map((node, at) => [node, sources[at]]) : []);
  return { shadowRootOf, texOf: (element) => tex.get(element) ?? undefined };
}
